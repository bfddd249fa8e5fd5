//! `parlour serve` as a process of its own, on a free port of loopback.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

/// Is killed when dropped, with no chance to tidy up.
pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
}

pub fn parlour(database: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(arguments).args(["--database", database]);
    command
}

impl Process {
    pub fn start(database: &str, flags: &[&str]) -> Self {
        Self::of(parlour(database, &["serve", "--port", "0", "--no-open"]).args(flags))
    }

    pub fn of(command: &mut Command) -> Self {
        Self::try_of(command).unwrap()
    }

    /// The server that `command` starts, or what it said in place of starting.
    pub fn try_of(command: &mut Command) -> Result<Self, String> {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        match line.trim().rsplit_once("http://") {
            Some((_, address)) => Ok(Self { child, address: address.parse().unwrap() }),
            None => Err(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr).into_owned()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
