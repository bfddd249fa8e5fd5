//! An imagined game together with the luck that is to come, so that two lines of play can meet the same luck.

use parlour_core::Game;
use parlour_core::chance::{Seeded, seeded};
use parlour_kings_duel::{Action, KingsDuel};
use rand::RngExt;

use super::instinct;

/// Its random numbers come from streams that start afresh each turn, so that a duel in one line does not shift the draws
/// and the choices that follow.
#[derive(Clone)]
pub struct World {
    pub game: KingsDuel,
    /// For the choices of those who play by their odds.
    pub whims: Seeded,
    /// For the cards that are won or stolen in the course of the turn.
    spoils: Seeded,
    /// Seeds the next turn's draw and streams.
    later: Seeded,
}

impl World {
    pub fn new(game: KingsDuel, rng: &mut Seeded) -> Self {
        let [whims, spoils, later] = streams(rng);
        Self { game, whims, spoils, later }
    }

    /// Plays `action`, and returns whether that ended a turn or the game.
    pub fn play(&mut self, action: Action) -> bool {
        if matches!(action, Action::Move { .. } | Action::Pass) {
            let [whims, spoils, mut draw] = streams(&mut self.later);
            (self.whims, self.spoils) = (whims, spoils);
            self.game.play_unseen(action, &mut draw);
            return true;
        }
        let turn = self.game.table().turn();
        self.game.play_unseen(action, &mut self.spoils);
        self.game.table().turn() != turn || self.game.outcome().is_some()
    }

    /// Lets the seats that would steal out of turn now do so.
    pub fn allow_thefts(&mut self) {
        while let Some(theft) = instinct::ambush(&self.game) {
            self.game.play_unseen(theft, &mut self.spoils);
        }
    }
}

fn streams(rng: &mut Seeded) -> [Seeded; 3] {
    std::array::from_fn(|_| seeded(rng.random()))
}
