//! The terms that the yardsticks weigh, and their weights as text.

use std::sync::LazyLock;

use crate::kings_duel::stages::Role;

/// How many cases each term tells apart.
const BUCKETS: usize = 16;
/// How many terms there are.
const ROWS: usize = SpaceTerm::Friends.row(Role::Arrive) + 1;

/// What can be said of a card play. A weights file has a row for each, in this order.
#[derive(Clone, Copy)]
pub enum Term {
    StealFromHandOf,
    StealFromNeighbour,
    AttackRank,
    AttackHandOf,
    AttackCard,
    AttackStake,
    AttackStakeByOdds,
    AttackReserve,
    AttackToEnemyKing,
    DefendRank,
    DefendNumberedRank,
    DefendCard,
    DefendAgainstNumber,
    DefendStakeWithHighest,
    DefendReserve,
    PairRankFromHand,
    PairSource,
    PairHandLeft,
    PairKnights,
    PairWeakensHand,
}

/// What can be said of a space. Their rows follow those of [`Term`], once for each [`Role`].
#[derive(Clone, Copy)]
pub enum SpaceTerm {
    ToEnemyKing,
    Siege,
    ToFreeKing,
    ToOwnKing,
    Green,
    Contact,
    Friends,
}

impl SpaceTerm {
    pub const fn row(self, role: Role) -> usize {
        Term::PairWeakensHand as usize + 1 + role as usize * (Self::Friends as usize + 1) + self as usize
    }
}

/// Takes down the terms of a choice.
pub trait Terms {
    /// Counts `amount` of the weight at `index` of a [`Sheet`].
    fn take(&mut self, index: usize, amount: f32);

    #[inline]
    fn add(&mut self, row: usize, bucket: usize, amount: f32) {
        self.take(row * BUCKETS + bucket.min(BUCKETS - 1), amount);
    }

    #[inline]
    fn note(&mut self, term: Term, bucket: usize) {
        self.add(term as usize, bucket, 1.0);
    }
}

impl<F: FnMut(usize, f32)> Terms for F {
    #[inline]
    fn take(&mut self, index: usize, amount: f32) {
        self(index, amount);
    }
}

/// A weight for each bucket of each term.
pub type Sheet = [f32; ROWS * BUCKETS];

/// One sheet for when two seats are left, and one for more.
#[derive(Clone)]
pub struct Weights(pub [Sheet; 2]);

pub static UNTUNED: LazyLock<Weights> = LazyLock::new(|| Weights::parse(include_str!("untuned.txt")));
pub static TUNED: LazyLock<Weights> = LazyLock::new(|| Weights::parse(include_str!("heuristic.txt")));

impl Weights {
    /// Reads rows of a label and weights, where those left out are zero. One sheet's worth of rows serves for both.
    fn parse(text: &str) -> Self {
        let mut sheets = [[0.0; ROWS * BUCKETS]; 2];
        for (row, line) in sheets.as_flattened_mut().chunks_mut(BUCKETS).zip(text.lines().cycle()) {
            for (weight, word) in row.iter_mut().zip(line.split_whitespace().skip(1)) {
                *weight = word.parse().expect("the embedded weights are numbers");
            }
        }
        Self(sheets)
    }
}
