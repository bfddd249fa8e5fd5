//! Reading the server's own figures.

use std::fs;
use std::net::SocketAddr;
use std::process::Child;
use std::time::Duration;

use crate::http::request;

/// The flags of a server that is measured: all its clients have one address.
pub const NO_LIMITS: [&str; 8] =
    ["--max-tables", "0", "--max-connections", "0", "--max-actions", "0", "--backups", "0"];

pub struct Usage {
    pub cpu_seconds: f64,
    pub peak_kilobytes: u64,
}

impl Usage {
    /// Known only where there is a `/proc`.
    pub fn of(process: &Child) -> Option<Self> {
        const TICKS_A_SECOND: f64 = 100.0;
        let read = |name| fs::read_to_string(format!("/proc/{}/{name}", process.id())).ok();
        let (stat, status) = (read("stat")?, read("status")?);
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        let ticks: f64 = user_and_system.filter_map(|ticks| ticks.parse::<f64>().ok()).sum();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
        Some(Self { cpu_seconds: ticks / TICKS_A_SECOND, peak_kilobytes: peak.parse().ok()? })
    }
}

pub fn metric(address: SocketAddr, name: &str) -> f64 {
    let (text, name) = (request(address, "GET /metrics", &[], b"").unwrap().text(), format!("parlour_{name} "));
    text.lines().find_map(|line| line.strip_prefix(&name)).unwrap().parse().unwrap()
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    format!("p50 {:.1} ms, p99 {:.1} ms, most {:.1} ms", at(50), at(99), at(100))
}
