//! An action at the root of a search that deepens.

use crate::value::score;
use crate::{Line, Score};

/// A root action, what best follows it, and its latest value. Below the best few, that value is not exact.
pub(crate) struct Choice<M> {
    line: Vec<M>,
    pub(crate) value: i32,
}

impl<M: Copy> Choice<M> {
    pub(crate) fn new(action: M, value: i32) -> Self {
        Self { line: vec![action], value }
    }

    pub(crate) fn action(&self) -> M {
        self.line[0]
    }

    /// Takes down what a search of the action has found.
    pub(crate) fn update(&mut self, value: i32, continuation: &[M]) {
        self.value = value;
        self.line.truncate(1);
        self.line.extend_from_slice(continuation);
    }

    /// Its line in a report. `chance_of` gives the share of the game that so many points promise.
    pub(crate) fn to_line(&self, chance_of: impl FnOnce(i32) -> f32) -> Line<M> {
        let score = score(self.value);
        let chance = match score {
            Score::Points(points) => chance_of(points),
            Score::WinIn(_) => 1.0,
            Score::LossIn(_) => 0.0,
        };
        Line { actions: self.line.clone(), score, chance }
    }
}
