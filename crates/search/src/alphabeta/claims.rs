//! How threads share out a node's actions: each leaves for later those that another is searching, and by then finds
//! their values in the table.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::traits::{Move, Rank};

const SLOT_BITS: u32 = 12;
/// An action that finds this many left for later is searched at once.
const MOST_LEFT: usize = 8;

/// The actions that are being searched at this moment. A claim that is lost or false only costs time.
pub(super) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub(super) fn new() -> Self {
        Self((0..1 << SLOT_BITS).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, claim: u64) -> &AtomicU64 {
        &self.0[(claim >> (u64::BITS - SLOT_BITS)) as usize]
    }
}

/// One thread's way through one node's actions. It holds a claim on the last that it gave out.
pub(super) struct Share<'a, M> {
    claims: Option<&'a Claims>,
    key: u64,
    /// How many actions have come up, those left for later included.
    count: usize,
    left: ArrayVec<(M, Rank), MOST_LEFT>,
    held: Option<&'a AtomicU64>,
}

impl<'a, M: Move> Share<'a, M> {
    /// For the node with `key`, where `tried` actions are done with. Without `claims` the actions keep their order.
    #[inline]
    pub(super) fn new(claims: Option<&'a Claims>, key: u64, tried: usize) -> Self {
        Self { claims, key, count: tried, left: ArrayVec::new(), held: None }
    }

    /// The action to search now, and its rank. `source` is told how many have come up, and gives the next with its gap.
    #[inline(always)]
    pub(super) fn next(&mut self, mut source: impl FnMut(usize) -> Option<(M, i32)>) -> Option<(M, Rank)> {
        self.release();
        let key = self.key;
        let claim = |action: M| (key ^ u64::from(action.code())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let is_claimed = |claims: &Claims, action| claims.slot(claim(action)).load(Relaxed) == claim(action);
        // One that is free again has a value, which may end the node.
        if let Some(claims) = self.claims
            && let Some(index) = self.left.iter().position(|&(action, _)| !is_claimed(claims, action))
        {
            return Some(self.left.remove(index));
        }
        while let Some((action, gap)) = source(self.count) {
            let turn = (action, Rank { before: self.count, gap });
            self.count += 1;
            // Every thread searches the first, since its value sets the window for the rest.
            let Some(claims) = self.claims.filter(|_| turn.1.before > 0) else { return Some(turn) };
            if !is_claimed(claims, action) || self.left.try_push(turn).is_err() {
                self.held.insert(claims.slot(claim(action))).store(claim(action), Relaxed);
                return Some(turn);
            }
        }
        self.left.pop_at(0)
    }
}

impl<M> Share<'_, M> {
    #[inline]
    fn release(&mut self) {
        if let Some(slot) = self.held.take() {
            slot.store(0, Relaxed);
        }
    }
}

impl<M> Drop for Share<'_, M> {
    #[inline]
    fn drop(&mut self) {
        self.release();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Numbered(u16);

    impl Move for Numbered {
        fn code(self) -> u16 {
            self.0
        }

        fn from_code(code: u16) -> Self {
            Self(code)
        }
    }

    /// The next of four actions, each numbered by its place in the order.
    fn next(share: &mut Share<'_, Numbered>) -> Option<usize> {
        let (action, Rank { before, .. }) = share.next(|count| (count < 4).then_some((Numbered(count as u16), 0)))?;
        assert_eq!(usize::from(action.0), before);
        Some(before)
    }

    fn rest(mut share: Share<'_, Numbered>) -> Vec<usize> {
        std::iter::from_fn(|| next(&mut share)).collect()
    }

    #[test]
    fn an_action_that_another_thread_holds_comes_last_and_only_at_that_node() {
        let claims = Claims::new();
        let share = |key| Share::new(Some(&claims), key, 0);
        let mut holder = share(7);
        assert_eq!(next(&mut holder), Some(0));
        assert_eq!(rest(share(7)), [0, 1, 2, 3]);
        assert_eq!(next(&mut holder), Some(1));
        assert_eq!(rest(share(7)), [0, 2, 3, 1]);
        assert_eq!(rest(share(1 << 40)), [0, 1, 2, 3]);
        drop(holder);
        assert_eq!(rest(share(7)), [0, 1, 2, 3]);
    }

    #[test]
    fn an_action_left_for_later_comes_as_soon_as_it_is_free() {
        let claims = Claims::new();
        let [mut holder, mut other] = [(); 2].map(|()| Share::new(Some(&claims), 7, 1));
        assert_eq!([next(&mut holder), next(&mut other)], [Some(1), Some(2)]);
        drop(holder);
        assert_eq!(rest(other), [1, 3]);
    }
}
