//! The sequential probability ratio test, which ends a match as soon as its answer is known.

use std::str::FromStr;

use serde::Serialize;

use super::{Set, Tally, expected_score};

/// A test of "the bot is `elo0` stronger" against "it is `elo1` stronger", which errs either way at most 1 time in 20.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// What a test has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The higher bound fits.
    Passed,
    /// The lower bound fits.
    Failed,
    /// It needs more games.
    Undecided,
}

/// How a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SprtState {
    /// The test.
    #[serde(flatten)]
    pub test: Sprt,
    /// The logarithm of how much likelier the results are under the higher bound.
    pub llr: f64,
    /// The test ends when `llr` is this far from 0.
    pub bound: f64,
    /// What that means.
    pub verdict: Verdict,
}

impl Sprt {
    const ERROR_RATE: f64 = 0.05;

    /// The test between two differences in logistic Elo, if they rise and lie within 2000 of 0.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        (-2000.0 <= elo0 && elo0 < elo1 && elo1 <= 2000.0).then_some(Self { elo0, elo1 })
    }

    /// Its lower and higher difference.
    pub fn bounds(self) -> (f64, f64) {
        (self.elo0, self.elo1)
    }

    /// How it stands after the whole sets of `tally`, for a bot that holds the share `fair` of the seats.
    pub fn judge(self, tally: &Tally, fair: f64) -> SprtState {
        let misfit = |elo| misfit(tally, expected_score(elo, fair));
        let llr = misfit(self.elo0) - misfit(self.elo1);
        let bound = ((1.0 - Self::ERROR_RATE) / Self::ERROR_RATE).ln();
        let verdict = match llr {
            _ if llr >= bound => Verdict::Passed,
            _ if llr <= -bound => Verdict::Failed,
            _ => Verdict::Undecided,
        };
        SprtState { test: self, llr, bound, verdict }
    }
}

/// The log-likelihood that is lost by insisting that the results have this `mean`.
///
/// The likeliest distribution with that mean divides the frequency of each score `a` by `1 + tilt * (a - mean)`. The
/// tilt maximises the sum of those terms' logarithms, which is concave, so bisection on its slope finds it. The range
/// keeps the terms of scores 0 and 1 positive: they are possible even if they have not been seen.
fn misfit(tally: &Tally, mean: f64) -> f64 {
    let gap = |set: Set| set.points() / f64::from(set.games) - mean;
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..48 {
        let tilt = f64::midpoint(low, high);
        if tally.sum(|set| gap(set) / (1.0 + tilt * gap(set))) > 0.0 {
            low = tilt;
        } else {
            high = tilt;
        }
    }
    tally.sum(|set| (f64::midpoint(low, high) * gap(set)).ln_1p())
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok();
        let sprt = text.split_once(',').and_then(|(low, high)| Self::new(elo(low)?, elo(high)?));
        sprt.ok_or("give two rising Elo differences, such as 0,20")
    }
}
