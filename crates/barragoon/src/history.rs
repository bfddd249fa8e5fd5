//! The positions that may yet stand again.

use rpds::HashTrieMapSync;

/// How often each position has stood since a tile was last captured, by its key.
///
/// A barragoon can be put back, so only a tile's capture shortens it, and without a limit on quiet turns it has no
/// bound. It is therefore a persistent map: copying a game shares it, and adding to it copies one path.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    times: HashTrieMapSync<u64, u32>,
    most: u32,
}

impl History {
    /// Counts one more time for `key`, and returns the new count.
    pub(crate) fn add(&mut self, key: u64) -> u32 {
        let times = self.times(key) + 1;
        self.times.insert_mut(key, times);
        self.most = self.most.max(times);
        times
    }

    pub(crate) fn times(&self, key: u64) -> u32 {
        self.times.get(&key).copied().unwrap_or(0)
    }

    /// The highest count of any position.
    #[inline]
    pub(crate) fn most(&self) -> u32 {
        self.most
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u64, u32)> {
        self.times.iter().map(|(&key, &times)| (key, times))
    }
}
