//! Labelled positions from self-play, as `crates/training` reads them.

use parlour_core::chance::Seeded;
use serde::Serialize;

use super::{Input, Network};

/// What the trainer needs to know of a game's network.
#[derive(Debug, Serialize)]
pub struct Shape {
    /// Hidden units for each side.
    pub width: usize,
    /// Counts in a sample.
    pub counts: usize,
    /// The most pieces in a sample.
    pub pieces: usize,
    /// The points that multiply the odds of a sample's target by e.
    pub scale: f64,
    /// For each input, the same piece as the other side sees it.
    pub turned: Vec<u16>,
    /// For each input, its image in a mirror, which changes nothing about a position's worth.
    pub mirrored: Vec<u16>,
}

/// A position as its mover sees it, and what it turned out to be worth.
#[derive(Debug)]
pub struct Sample {
    /// From 0 to 1, on the logistic curve of [`Shape::scale`].
    pub(crate) target: f64,
    /// The hand-written evaluation.
    pub(crate) points: i32,
    pub(crate) counts: Vec<i16>,
    pub(crate) mover: usize,
    pub(crate) pieces: Vec<Input>,
}

impl Sample {
    /// Little-endian 16-bit numbers: the target in 32,767ths, the points, the counts, and the pieces filled up with -1.
    pub fn bytes(&self, shape: &Shape) -> Vec<u8> {
        let pieces = self.pieces.iter().map(|piece| piece[self.mover] as i16).chain(std::iter::repeat(-1));
        let head = [(self.target * f64::from(i16::MAX)).round() as i16, self.points as i16];
        let numbers = head.into_iter().chain(self.counts.iter().copied()).chain(pieces.take(shape.pieces));
        numbers.flat_map(i16::to_le_bytes).collect()
    }
}

/// A game whose network learns from self-play.
pub trait Student {
    /// The shape of its network.
    fn shape() -> Shape;

    /// Gives the samples of one more game at each call, searching `nodes` an action with the network in `weights`, or
    /// with the hand-written evaluation alone.
    fn self_play(weights: Option<&[u8]>, nodes: u64) -> Result<impl FnMut(&mut Seeded) -> Vec<Sample>, Misshapen>;
}

/// Weights that do not fit a game's network.
#[derive(Debug, thiserror::Error)]
#[error("the weights are not those of this game's network")]
pub struct Misshapen;

impl<const WIDTH: usize, const COUNTS: usize> Network<WIDTH, COUNTS> {
    /// The network in `weights`, if any are given, kept for as long as the program runs.
    pub(crate) fn on_trial(weights: Option<&[u8]>, inputs: usize) -> Result<Option<&'static Self>, Misshapen> {
        weights.map(|bytes| Ok(&*Box::leak(Box::new(Self::read(bytes, inputs).ok_or(Misshapen)?)))).transpose()
    }
}

/// The chance that has these log odds.
pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// One search of a game of self-play.
pub(crate) struct Opinion {
    /// What it found the position to be worth to the first seat.
    pub(crate) worth: f64,
    /// Whether its action was played, so that what came later says something about it.
    pub(crate) was_followed: bool,
}

/// Mends each opinion by those that followed it, back from the game's `end`: `foresight` of it comes from the next.
pub(crate) fn with_hindsight(opinions: &[Opinion], end: Option<f64>, foresight: f64) -> Vec<f64> {
    let mend = |later: &mut Option<f64>, &Opinion { worth, was_followed }: &Opinion| {
        *later = Some(later.filter(|_| was_followed).map_or(worth, |later| worth + foresight * (later - worth)));
        *later
    };
    let mut labels: Vec<f64> = opinions.iter().rev().scan(end, mend).collect();
    labels.reverse();
    labels
}
