//! Telling a log from one that has lost its latest entries, as in a failover, and may have grown again since.

/// Enough of an entry for the millisecond in which it was decided, and the start of its fact.
const MARK: usize = 96;

/// The last entry of a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Tip {
    pub event: u64,
    /// How it begins, since the whole may hold a long record. It is ASCII, which both databases measure alike.
    pub(super) mark: String,
}

impl Tip {
    pub fn new(event: u64, body: &str) -> Self {
        Self { event, mark: body.chars().take(MARK).take_while(char::is_ascii).collect() }
    }

    /// Whether it is among `entries`, of which the first is the event `from`.
    pub fn is_among(&self, entries: &[String], from: u64) -> bool {
        let entry = self.event.checked_sub(from).and_then(|index| entries.get(index as usize));
        entry.is_some_and(|body| body.starts_with(&self.mark))
    }
}
