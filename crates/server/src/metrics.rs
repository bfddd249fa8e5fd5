//! Counts for the operator, in Prometheus's text format. None depends on a hidden card.

use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{HistogramOpts, IntCounter, IntGauge, Registry, TextEncoder};

/// The upper bounds of a histogram's buckets, in seconds.
const BOUNDS: [f64; 10] = [0.000_25, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];

/// Its clones count together.
#[derive(Clone)]
pub struct Counter(IntCounter);

impl Counter {
    pub fn add(&self, count: u64) {
        self.0.inc_by(count);
    }

    #[cfg(test)]
    pub fn get(&self) -> u64 {
        self.0.get()
    }
}

#[cfg(test)]
impl Default for Counter {
    fn default() -> Self {
        Metrics::default().limited
    }
}

pub struct Histogram(prometheus::Histogram);

impl Histogram {
    pub fn observe(&self, duration: Duration) {
        self.0.observe(duration.as_secs_f64());
    }

    #[cfg(test)]
    pub fn count(&self) -> u64 {
        self.0.get_sample_count()
    }
}

pub struct Metrics {
    pub tables_made: Counter,
    pub actions: Counter,
    pub entries: Counter,
    pub limited: Counter,
    pub slow_readers: Counter,
    pub database_errors: Counter,
    pub commits: Histogram,
    pub loads: Histogram,
    tables: IntGauge,
    sockets: IntGauge,
    searches_queued: IntGauge,
    registry: Registry,
}

/// What is counted at the moment of asking.
pub struct Gauges {
    pub tables: usize,
    pub sockets: usize,
    pub searches_queued: usize,
}

impl Default for Metrics {
    fn default() -> Self {
        let registry = Registry::new_custom(Some("parlour".to_owned()), None).expect("the prefix is not empty");
        let counter = |name, help| Counter(register(&registry, IntCounter::new(name, help)));
        let gauge = |name, help| register(&registry, IntGauge::new(name, help));
        let histogram = |name, help| {
            let options = HistogramOpts::new(name, help).buckets(BOUNDS.to_vec());
            Histogram(register(&registry, prometheus::Histogram::with_opts(options)))
        };
        Self {
            tables_made: counter("tables_made_total", "Tables made."),
            actions: counter("actions_total", "Actions acknowledged."),
            entries: counter("entries_total", "Log entries of any kind written."),
            limited: counter("limited_total", "Requests refused by a limit."),
            slow_readers: counter("slow_readers_total", "Sockets dropped for not reading."),
            database_errors: counter("database_errors_total", "Reads and writes that failed."),
            commits: histogram("commit_seconds", "Time to commit a group of entries, which is the disk's sync."),
            loads: histogram("load_seconds", "Time to read and replay a table that was not in memory."),
            tables: gauge("tables_in_memory", "Tables in this process's memory."),
            sockets: gauge("sockets", "Open WebSockets."),
            searches_queued: gauge("searches_queued", "Searches that wait for a thread."),
            registry,
        }
    }
}

fn register<M: Collector + Clone + 'static>(registry: &Registry, metric: prometheus::Result<M>) -> M {
    let metric = metric.expect("the name and the buckets are well-formed");
    registry.register(Box::new(metric.clone())).expect("the name is used once");
    metric
}

impl Metrics {
    pub fn text(&self, gauges: &Gauges) -> String {
        self.tables.set(gauges.tables as i64);
        self.sockets.set(gauges.sockets as i64);
        self.searches_queued.set(gauges.searches_queued as i64);
        TextEncoder.encode_to_string(&self.registry.gather()).expect("every metric has a name and a value")
    }
}
