//! A game in progress.

use crate::ending::REPETITIONS;
use crate::history::History;
use crate::{Action, Dots, Ending, Position, Side};

/// A game of Barragoon: a position, and what the rules need of how it came about.
#[derive(Clone, Debug)]
pub struct Barragoon {
    pub(crate) position: Position,
    pub(crate) history: History,
    /// How many tiles of each kind each side has lost.
    lost: [[u8; 3]; 2],
    pub(crate) round: u32,
    pub(crate) ending: Option<Ending>,
}

impl Barragoon {
    pub(crate) fn new(position: Position) -> Self {
        let mut game = Self { position, history: History::default(), lost: [[0; 3]; 2], round: 1, ending: None };
        game.judge();
        game
    }

    /// The position as it stands.
    pub fn board(&self) -> &Position {
        &self.position
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The [key](Position::key) of each position that may stand again, this one included, and how often it has stood.
    pub fn stood(&self) -> impl Iterator<Item = (u64, u32)> {
        self.history.iter()
    }

    /// How often this position has stood. One between placements never counts as standing again.
    pub fn repetitions(&self) -> u32 {
        self.history.times(self.position.key()).max(1)
    }

    /// The tiles that `side` has lost, fewest dots first.
    pub(crate) fn lost(&self, side: Side) -> Vec<Dots> {
        let counts = Dots::ALL.into_iter().zip(self.lost[side as usize]);
        counts.flat_map(|(dots, count)| std::iter::repeat_n(dots, count.into())).collect()
    }

    /// Plays `action`, which must be legal.
    pub(crate) fn play(&mut self, action: Action) {
        if let Action::Move(step) = action
            && let Some(victim) = self.position.tile(step.to)
        {
            self.lost[victim.side as usize][victim.dots as usize] += 1;
            self.history = History::default();
        }
        let mover = self.position.turn();
        self.position.play_unchecked(action);
        self.round += u32::from(mover == Side::Brown && self.position.turn() == Side::White);
        self.judge();
    }

    fn judge(&mut self) {
        if self.position.is_placing() {
            return;
        }
        let is_repetition = self.history.add(self.position.key()) >= REPETITIONS;
        self.ending = match self.position.ending() {
            None | Some(Ending::Quiet) if is_repetition => Some(Ending::Repetition),
            ending => ending,
        };
    }
}
