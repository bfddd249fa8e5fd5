//! What a run of results says about a bot's strength.
//!
//! Games come in sets that share an opening, so they are not independent. Every figure but a [`Field`]'s takes the set as its
//! sample, which for two seats is the pentanomial model.

mod field;
mod sprt;

use std::collections::BTreeMap;

use serde::Serialize;

pub use field::{Anchor, Field};
pub use sprt::{Sprt, SprtState, Verdict};

/// A game's one point, in parts that any number of seats can share evenly.
pub const POINT: u32 = 840;

/// The normal quantile that leaves 2.5% on each side.
const Z95: f64 = 1.959_963_984_540_054;

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// The mean of two or more independent `samples`, with Student's interval.
    pub fn mean(samples: &[f64]) -> Option<Self> {
        const STUDENT: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
        let count = samples.len() as f64;
        // Past the table, the first term of the quantile's expansion is within 2%.
        let expanded = Z95 + (Z95.powi(3) + Z95) / (4.0 * (count - 1.0));
        let quantile = STUDENT.get(samples.len().checked_sub(2)?).copied().unwrap_or(expanded);
        let value = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
        let reach = quantile * (variance / count).sqrt();
        Some(Self { value, low: value - reach, high: value + reach })
    }

    /// This score as Elo over the other seats, for a bot whose `fair` share of the points is its share of the seats.
    #[must_use]
    pub fn elo(self, fair: f64) -> Self {
        let elo = |score| 400.0 * (odds(score) / odds(fair)).log10();
        Self { value: elo(self.value), low: elo(self.low), high: elo(self.high) }
    }
}

fn odds(score: f64) -> f64 {
    score / (1.0 - score)
}

/// The score to expect from a bot that is `elo` stronger than the other seats.
fn expected_score(elo: f64, fair: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0) / odds(fair))
}

/// One bot's results in the games of one opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set {
    /// How many games there were.
    pub games: u32,
    /// What it earned in them, in parts of a [`POINT`].
    pub parts: u32,
}

impl Set {
    fn points(self) -> f64 {
        f64::from(self.parts) / f64::from(POINT)
    }
}

/// How often a bot had each result of a set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<Set, u64>);

impl Tally {
    /// Counts one more set, unless it has no games.
    pub fn add(&mut self, set: Set) {
        if set.games > 0 {
            *self.0.entry(set).or_default() += 1;
        }
    }

    fn sum(&self, of: impl Fn(Set) -> f64) -> f64 {
        self.0.iter().map(|(&set, &count)| of(set) * count as f64).sum()
    }

    /// The points earned.
    pub fn points(&self) -> f64 {
        self.sum(Set::points)
    }

    /// The points per game, if there were games.
    ///
    /// The interval is Wilson's, which stays honest near 0 and 1, on the number of independent games that the sets
    /// are worth.
    pub fn score(&self) -> Option<Estimate> {
        let games = Some(self.sum(|set| set.games.into())).filter(|&games| games > 0.0)?;
        let value = self.points() / games;
        let worth = games / self.design_effect(value, games);
        let pull = Z95 * Z95 / worth;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let reach = Z95 * (value * (1.0 - value) / worth + pull / worth / 4.0).sqrt() / (1.0 + pull);
        let low = if value > 0.0 { (centre - reach).max(0.0) } else { 0.0 };
        let high = if value < 1.0 { (centre + reach).min(1.0) } else { 1.0 };
        Some(Estimate { value, low, high })
    }

    /// The variance seen between sets, over that of as many independent games without draws.
    fn design_effect(&self, score: f64, games: f64) -> f64 {
        /// A few sets that happen to agree prove little, so this many are imagined that behave like independent games.
        const DOUBT: f64 = 4.0;
        let independent = games * score * (1.0 - score);
        if independent <= 0.0 {
            return 1.0;
        }
        let sets = self.sum(|_| 1.0);
        let seen = self.sum(|set| (set.points() - score * f64::from(set.games)).powi(2)) / independent;
        (seen * sets + DOUBT) / (sets - 1.0 + DOUBT)
    }

    /// How many pairs of games gave 0, 1/2, 1, 3/2 and 2 points.
    pub fn pentanomial(&self) -> [u64; 5] {
        [0, 1, 2, 3, 4].map(|halves| self.0.get(&Set { games: 2, parts: halves * POINT / 2 }).copied().unwrap_or(0))
    }
}
