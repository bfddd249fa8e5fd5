//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a stored value says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Transposition {
    pub(super) code: Option<u16>,
    pub(super) value: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

// Bits:  0-15 move code | 16-31 value | 32-39 depth | 40-47 bound (0: empty) | 48-55 age
impl Transposition {
    fn pack(self, age: u8) -> u64 {
        u64::from(self.code.unwrap_or(u16::MAX))
            | u64::from(self.value as u16) << 16
            | u64::from(self.depth as u8) << 32
            | (self.bound as u64) << 40
            | u64::from(age) << 48
    }

    fn unpack(data: u64) -> Option<Self> {
        let bound = match (data >> 40) as u8 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let code = Some(data as u16).filter(|&code| code != u16::MAX);
        Some(Self { code, value: i32::from((data >> 16) as i16), depth: i32::from((data >> 32) as u8), bound })
    }
}

/// `check` is the key XOR the data, so a slot that two threads tore between them matches no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

const FEWEST_BUCKETS: usize = 64;

/// Positions that have been searched, and what came of it.
pub struct Table {
    buckets: Box<[Bucket]>,
    age: u8,
}

impl Table {
    /// A table of `megabytes`, or a smaller one if a search of at most `nodes` nodes could not fill that, or
    /// the system refuses it.
    pub fn new(megabytes: usize, nodes: Option<u64>) -> Self {
        let asked = megabytes.saturating_mul((1 << 20) / size_of::<Bucket>());
        let useful = nodes.and_then(|nodes| usize::try_from(nodes / 2).ok()).unwrap_or(usize::MAX);
        let (mut buckets, mut count) = (Vec::new(), asked.min(useful).max(FEWEST_BUCKETS));
        while buckets.try_reserve_exact(count).is_err() && count > FEWEST_BUCKETS {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets: buckets.into(), age: 0 }
    }

    /// Marks what is stored so far as first to be replaced.
    pub(super) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts fetching the bucket of `key` from memory.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        let bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(bucket.cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = bucket;
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Transposition> {
        self.bucket(key).0.iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == key).then_some(data).and_then(Transposition::unpack)
        })
    }

    /// Stores over the position's own slot, or else over the oldest and shallowest.
    #[inline]
    pub(super) fn store(&self, key: u64, entry: Transposition) {
        let worth = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            let staleness = self.age.wrapping_sub((data >> 48) as u8);
            let own = slot.check.load(Relaxed) ^ data == key;
            if own { i32::MIN } else { i32::from((data >> 32) as u8) - 4 * i32::from(staleness) }
        };
        if let Some(slot) = self.bucket(key).0.iter().min_by_key(worth) {
            let data = entry.pack(self.age);
            slot.check.store(key ^ data, Relaxed);
            slot.data.store(data, Relaxed);
        }
    }
}
