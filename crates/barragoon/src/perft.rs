//! Counting action sequences, which tests and times the generator.

#![allow(clippy::inline_always, reason = "lane code must be inlined into its kernel")]

use std::iter::successors;

use crate::ending::REPETITIONS;
use crate::history::History;
use crate::lanes::{Kernel, Lanes, dispatch};
use crate::movegen::moves;
use crate::offsets::Origins;
use crate::{Action, Barragoon, Face, Moves, Position};

/// The keys of the positions between the root and a node, nearest first.
struct Trail<'a> {
    key: u64,
    before: Option<&'a Trail<'a>>,
}

/// Counts the sequences of `depth` actions, at least one, from a position.
#[derive(Clone, Copy)]
pub(crate) struct Perft<'a> {
    position: &'a Position,
    depth: u32,
    history: &'a History,
    trail: Option<&'a Trail<'a>>,
    /// The actions since the root, which the history has already counted.
    ply: u32,
}

impl<'a> Perft<'a> {
    pub(crate) fn root(game: &'a Barragoon, depth: u32) -> Self {
        Self { position: game.board(), depth, history: &game.history, trail: None, ply: 0 }
    }

    #[inline(always)]
    fn is_repetition(&self) -> bool {
        // A position takes at least four actions to come back, which spares most nodes the look.
        if self.ply.div_ceil(4) + self.history.most() < REPETITIONS {
            return false;
        }
        let key = self.position.key();
        let earlier = successors(self.trail, |trail| trail.before).filter(|trail| trail.key == key).count() as u32;
        earlier + u32::from(self.ply > 0) + self.history.times(key) >= REPETITIONS
    }

    /// The moves of a position with no placement due, unless the game ends there.
    #[inline(always)]
    fn moves<L: Lanes>(&self) -> Option<Origins<L>> {
        let position = self.position;
        let moves = moves(position, &Origins::open(position, position.empty()), position.turn());
        (position.ending_given(moves.union()).is_none() && !self.is_repetition()).then_some(moves)
    }

    #[inline(always)]
    fn last_ply<L: Lanes>(&self) -> u64 {
        if self.position.is_placing() {
            return u64::from(self.position.empty().len()) * Face::all().count() as u64;
        }
        let Some(moves) = self.moves::<L>() else { return 0 };
        moves.count().into()
    }

    #[inline(always)]
    fn after<L: Lanes>(&self, action: Action) -> u64 {
        let here = Trail { key: self.position.key(), before: self.trail };
        let (position, trail) = (&self.position.after(action), (self.ply > 0).then_some(&here));
        let next = Perft { position, depth: self.depth - 1, history: self.history, trail, ply: self.ply + 1 };
        if next.depth == 1 { next.last_ply::<L>() } else { dispatch(next) }
    }
}

impl Kernel for Perft<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        if self.depth == 1 {
            return self.last_ply::<L>();
        }
        let mut count = 0;
        if self.position.is_placing() {
            for square in self.position.empty().iter() {
                for face in Face::all() {
                    count += self.after::<L>(Action::Place(square, face));
                }
            }
        } else if let Some(moves) = self.moves::<L>() {
            for step in Moves::new(&moves) {
                count += self.after::<L>(Action::Move(step));
            }
        }
        count
    }
}
