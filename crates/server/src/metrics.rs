//! Counts for the operator, in Prometheus's text format. None depends on a hidden card.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Its clones count together.
#[derive(Clone, Default)]
pub struct Counter(Arc<AtomicU64>);

impl Counter {
    pub fn add(&self, count: u64) {
        self.0.fetch_add(count, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// The upper bounds of a histogram's buckets, in microseconds.
const BOUNDS: [u64; 10] = [250, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 500_000, 2_500_000];

#[derive(Default)]
pub struct Histogram {
    buckets: [Counter; BOUNDS.len() + 1],
    micros: Counter,
}

impl Histogram {
    pub fn observe(&self, duration: Duration) {
        let micros = duration.as_micros() as u64;
        self.buckets[BOUNDS.partition_point(|&bound| bound < micros)].add(1);
        self.micros.add(micros);
    }

    fn write(&self, text: &mut String, name: &str) {
        let bounds = BOUNDS.iter().map(|&micros| (micros as f64 / 1e6).to_string()).chain(["+Inf".to_owned()]);
        let mut count = 0;
        for (bound, bucket) in bounds.zip(&self.buckets) {
            count += bucket.get();
            _ = writeln!(text, "parlour_{name}_bucket{{le=\"{bound}\"}} {count}");
        }
        _ = writeln!(text, "parlour_{name}_sum {}\nparlour_{name}_count {count}", self.micros.get() as f64 / 1e6);
    }
}

#[derive(Default)]
pub struct Metrics {
    pub tables_made: Counter,
    pub actions: Counter,
    pub entries: Counter,
    pub limited: Counter,
    pub slow_readers: Counter,
    pub database_errors: Counter,
    pub commits: Histogram,
    pub loads: Histogram,
}

/// What is counted at the moment of asking.
pub struct Gauges {
    pub tables: usize,
    pub sockets: usize,
    pub searches_queued: usize,
}

impl Metrics {
    pub fn text(&self, gauges: &Gauges) -> String {
        let mut text = String::new();
        let head = |text: &mut String, name: &str, kind: &str, help: &str| {
            _ = writeln!(text, "# HELP parlour_{name} {help}\n# TYPE parlour_{name} {kind}");
        };
        for (name, value, help) in [
            ("tables_in_memory", gauges.tables as u64, "Tables in this process's memory."),
            ("sockets", gauges.sockets as u64, "Open WebSockets."),
            ("searches_queued", gauges.searches_queued as u64, "Searches that wait for a thread."),
            ("tables_made_total", self.tables_made.get(), "Tables made."),
            ("actions_total", self.actions.get(), "Actions acknowledged."),
            ("entries_total", self.entries.get(), "Log entries of any kind written."),
            ("limited_total", self.limited.get(), "Requests refused by a limit."),
            ("slow_readers_total", self.slow_readers.get(), "Sockets dropped for not reading."),
            ("database_errors_total", self.database_errors.get(), "Reads and writes that failed."),
        ] {
            head(&mut text, name, if name.ends_with("_total") { "counter" } else { "gauge" }, help);
            _ = writeln!(text, "parlour_{name} {value}");
        }
        for (name, histogram, help) in [
            ("commit_seconds", &self.commits, "Time to commit a group of entries, which is the disk's sync."),
            ("load_seconds", &self.loads, "Time to read and replay a table that was not in memory."),
        ] {
            head(&mut text, name, "histogram", help);
            histogram.write(&mut text, name);
        }
        text
    }
}
