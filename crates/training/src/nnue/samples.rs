//! Positions as the trainer sees them, packed end to end.

use std::ops::Range;

/// A position, what it turned out to be worth, and the actions that its search chose among.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    pub(super) inputs: Range<usize>,
    /// The hand-written evaluation, which the value is added to, and the target from 0 to 1.
    pub(super) value: Option<(f32, f32)>,
    /// The first was chosen.
    pub(super) actions: Range<usize>,
}

/// What an action's logit is the sum of.
#[derive(Clone, Debug)]
pub(super) struct Logit {
    pub(super) outputs: Range<u32>,
    pub(super) terms: Range<u32>,
}

/// The samples of some games.
#[derive(Debug, Default)]
pub struct Samples {
    pub(super) positions: Vec<Sample>,
    pub(super) actions: Vec<Logit>,
    /// What the ranges of inputs, outputs and terms point into.
    pub(super) numbers: Vec<u16>,
}

impl Samples {
    /// Adds a position with these `inputs` on. A `value` is the hand-written evaluation's points and the target.
    pub(crate) fn position(&mut self, inputs: impl IntoIterator<Item = u16>, value: Option<(i32, f32)>) {
        let (start, actions) = (self.numbers.len(), self.actions.len());
        self.numbers.extend(inputs);
        let value = value.map(|(points, target)| (points as f32, target));
        self.positions.push(Sample { inputs: start..self.numbers.len(), value, actions: actions..actions });
    }

    /// Adds an action to the last position.
    pub(crate) fn action(&mut self, outputs: &[usize], terms: &[usize], was_chosen: bool) {
        let mut push = |numbers: &[usize]| {
            let start = self.numbers.len() as u32;
            self.numbers.extend(numbers.iter().map(|&number| number as u16));
            start..self.numbers.len() as u32
        };
        let logit = Logit { outputs: push(outputs), terms: push(terms) };
        self.actions.push(logit);
        let actions = &mut self.positions.last_mut().expect("a position comes before its actions").actions;
        if was_chosen {
            self.actions.swap(actions.start, actions.end);
        }
        actions.end += 1;
    }

    pub(super) fn numbers(&self, range: &Range<u32>) -> impl Iterator<Item = usize> {
        self.numbers[range.start as usize..range.end as usize].iter().map(|&number| number.into())
    }

    pub(super) fn clear(&mut self) {
        self.positions.clear();
        self.actions.clear();
        self.numbers.clear();
    }
}
