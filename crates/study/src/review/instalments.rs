//! A review that is shown while it is being made.

use parlour_catalog::{Error, Play};
use serde::Serialize;
use ts_rs::TS;

use super::{Judgement, Review, SeatSummary};

/// Each instalment repeats the whole summary, so a long game has several judgements in each.
const MOST_INSTALMENTS: usize = 100;

/// The next part of a review.
#[derive(Serialize, TS)]
pub struct Instalment {
    /// The judgements since the last one, in the order played.
    actions: Vec<Judgement>,
    /// How each seat has played so far, with its winning chances before the first action and after each.
    seats: Vec<SeatSummary>,
    /// The indices of the gravest mistakes so far.
    turning_points: Vec<usize>,
    /// Whether this is the last.
    pub done: bool,
}

/// Gathers a game's judgements, which come in the order played, into instalments.
pub struct Instalments<'a> {
    play: &'a Play,
    so_far: Play,
    judgements: Vec<Judgement>,
}

impl<'a> Instalments<'a> {
    /// Before the first judgement of `play`.
    pub fn of(play: &'a Play) -> Self {
        let mut so_far = play.clone();
        so_far.truncate(0);
        Self { play, so_far, judgements: Vec::new() }
    }

    /// How many judgements the next instalment takes.
    pub fn wanted(&self) -> usize {
        let length = self.play.steps().len();
        length.div_ceil(MOST_INSTALMENTS).min(length - self.judgements.len())
    }

    /// The instalment that has the next `actions`.
    pub fn add(&mut self, actions: Vec<Judgement>) -> Result<Instalment, Error> {
        for step in self.play.steps()[self.judgements.len()..].iter().take(actions.len()) {
            self.so_far.redo(&step.action, &step.cards)?;
        }
        self.judgements.extend_from_slice(&actions);
        let Review { seats, turning_points, .. } = Review::new(&self.so_far, self.judgements.clone());
        Ok(Instalment { actions, seats, turning_points, done: self.judgements.len() == self.play.steps().len() })
    }
}
