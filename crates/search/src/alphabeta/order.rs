//! The order in which a node's actions are tried.

use super::MAX_PLY;
use super::traits::{Move, Tuning};

/// A history entry's bound, either way.
const FULL: i32 = 1 << 14;

/// The action lists of the nodes on the current line, end to end, and what cut-offs have taught.
pub(super) struct Order {
    tuning: Tuning,
    /// Each is an order in the high half and a code in the low half, so the greatest is the next to try.
    stack: Vec<i32>,
    killers: [[u16; 2]; MAX_PLY + 1],
    /// By side, then code.
    history: Box<[i16]>,
}

impl Order {
    pub(super) fn new(tuning: Tuning) -> Self {
        let history = vec![0; 2 << 16].into_boxed_slice();
        Self { tuning, stack: Vec::with_capacity(1 << 13), killers: [[u16::MAX; 2]; MAX_PLY + 1], history }
    }

    /// Where the next list will start.
    #[inline]
    pub(super) fn top(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub(super) fn drop_from(&mut self, start: usize) {
        self.stack.truncate(start);
    }

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it is called for every action of a list")]
    pub(super) fn push(&mut self, side: usize, ply: usize, action: impl Move, order: i32) {
        let code = action.code();
        let history = i32::from(self.history[side << 16 | usize::from(code)]) * self.tuning.history / FULL;
        let killer = if self.killers[ply].contains(&code) { self.tuning.killer } else { 0 };
        self.stack.push((order + history + killer).clamp(i16::MIN.into(), i16::MAX.into()) << 16 | i32::from(code));
    }

    #[inline]
    pub(super) fn get<M: Move>(&self, place: usize) -> M {
        M::from_code(self.stack[place] as u16)
    }

    /// Brings the best of the actions from `place` on to `place`, and gives it with its order. Most nodes cut off
    /// early, so nothing is sorted.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it takes the search's vector instructions")]
    pub(super) fn select<M: Move>(&mut self, place: usize) -> Option<(M, i32)> {
        let rest = &mut self.stack[place..];
        let best = rest.iter().copied().reduce(i32::max)?;
        rest.swap(0, rest.iter().position(|&packed| packed == best)?);
        Some((M::from_code(best as u16), best >> 16))
    }

    /// Learns that `action` cut off after those in `failed` did not.
    pub(super) fn reward(
        &mut self,
        side: usize,
        ply: usize,
        depth: i32,
        action: impl Move,
        failed: std::ops::Range<usize>,
    ) {
        let code = action.code();
        if self.killers[ply][0] != code {
            self.killers[ply] = [code, self.killers[ply][0]];
        }
        let bonus = (32 * depth * depth).min(FULL / 8);
        let others = self.stack[failed].iter().map(|&packed| packed as u16).filter(|&other| other != code);
        for (code, change) in others.map(|other| (other, -bonus)).chain([(code, bonus)]) {
            let entry = &mut self.history[side << 16 | usize::from(code)];
            *entry += (change - i32::from(*entry) * bonus / FULL) as i16;
        }
    }
}
