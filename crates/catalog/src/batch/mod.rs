//! Many games stepped together, as numbers: the whole loop behind the Python package's batched environment.

mod course;
mod games;
mod plan;
mod slot;
mod story;
mod workers;

use std::sync::Arc;

use parlour_core::chance::split;
use serde::{Deserialize, Serialize};

use crate::{Error, Play};
use games::Games;
pub(crate) use games::start;
pub use plan::{Plan, Seating, Thinker};
use slot::Stories;
pub use story::Dealer;
use story::Story;
use workers::Workers;

/// Why a step has failed.
#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    /// An action was refused, and no game has changed.
    #[error(transparent)]
    Refused(#[from] Error),
    /// The game at this index never comes to the caller. Other games have gone on.
    #[error("game {0} of the batch: position: the opponent ends the game before you have an action")]
    NoAction(usize),
}

/// The action numbers of a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actions<'a> {
    /// One for each game. With none, only bots play.
    pub numbers: Option<&'a [i64]>,
    /// Whether each game's number counts. With none, all do.
    pub only: Option<&'a [bool]>,
}

impl Actions<'_> {
    fn lengths(self) -> impl Iterator<Item = usize> {
        self.numbers.map(<[_]>::len).into_iter().chain(self.only.map(<[_]>::len))
    }

    #[inline]
    fn of(self, index: usize) -> Option<i64> {
        self.numbers.filter(|_| self.only.is_none_or(|only| only[index])).map(|numbers| numbers[index])
    }
}

/// Where a step writes its results, game after game.
#[derive(Debug)]
pub struct Arrays<'a> {
    /// What the seat to act sees: [`Sizes::observation`](crate::Sizes::observation) bytes a game.
    pub observations: &'a mut [u8],
    /// Which action numbers are legal: [`Sizes::actions`](crate::Sizes::actions) a game.
    pub masks: &'a mut [bool],
    /// The seat to act: one a game.
    pub seats: &'a mut [u8],
    /// Each seat's [reward], written only where the step ends a game.
    pub rewards: &'a mut [f32],
    /// Set where the step ends a game, so that the rest is about a new one.
    pub ended: &'a mut [bool],
}

/// The reward of a seat that earned `share` of a game's point: 1 for a win, and all `seats` sum to 0.
pub fn reward(share: f32, seats: usize) -> f32 {
    (share * seats as f32 - 1.0) / (seats as f32 - 1.0)
}

/// What a bot makes of a position.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// The number of its action.
    pub number: i64,
    /// The share of the game's point that it expects.
    pub chance: f32,
}

/// One of the two games that each place of a batch keeps.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    /// The one being played.
    Current,
    /// The one before it.
    Last,
}

/// The games of a batch, which with its [`Plan`] fix all that it will do. *Secret.*
#[derive(Serialize, Deserialize)]
pub struct Saved(Vec<Stories>);

impl Saved {
    /// A new game for each of `positions`, where none is the set-up. The games that follow it start there too.
    pub fn fresh(positions: impl IntoIterator<Item = Option<Arc<str>>>, seed: u64) -> Self {
        let stories = |(home, index): (Option<Arc<str>>, u64)| {
            let game = Story::new(split(seed, index), home.clone());
            Stories { home, game, last: None }
        };
        Self(positions.into_iter().zip(0..).map(stories).collect())
    }
}

/// Games that restart as they end, with the same results on any number of threads. A clone goes on identically.
///
/// A game that has just been started, or [restarted](Batch::restart), needs a step with no action for it first.
pub struct Batch {
    games: Box<dyn Games>,
    workers: Workers,
}

impl Batch {
    /// Plays `actions` and the bot's answers, and writes how the games then stand into `out`, which must have room for
    /// them all. A game that ends before the caller has had an action in it is passed over.
    pub fn step(&mut self, actions: Actions<'_>, out: Arrays<'_>) -> Result<(), BatchError> {
        self.games.step(actions, out, self.workers.pool())
    }

    /// Whether each game waits for a seat that is not the caller's, which it does only if the plan has no bot.
    pub fn waiting(&self) -> Vec<bool> {
        self.games.waiting()
    }

    /// Breaks off the game at `index`, which must exist, for the next. That one alone may have a `position` of its own.
    pub fn restart(&mut self, index: usize, seed: Option<u64>, position: Option<&str>) -> Result<(), Error> {
        self.games.restart(index, seed, position)
    }

    /// A legal action number for each game, drawn from `seed`.
    pub fn sample(&self, seed: u64) -> Vec<i64> {
        self.games.sample(seed)
    }

    /// What `bot` would play in each game, from the sight of the seat that is waited for.
    pub fn label(&mut self, bot: &Thinker, seed: u64) -> Result<Vec<Label>, Error> {
        self.games.label(bot, seed, self.workers.pool())
    }

    /// A game at `index`, if there is one, and the seed from which a [`Dealer`] draws its cards. *Secret.*
    pub fn game(&self, index: usize, which: Which) -> Result<Option<(Play, u64)>, Error> {
        self.games.game(index, which)
    }

    /// The end of the last game at `index`, as the seat of the caller's last action saw it.
    pub fn final_observation(&self, index: usize) -> Option<Vec<u8>> {
        self.games.final_observation(index)
    }

    /// Its games, from which [`Entry::batch`](crate::Entry::batch) makes it again. *Secret.*
    pub fn save(&self) -> Saved {
        self.games.save()
    }
}

impl Clone for Batch {
    fn clone(&self) -> Self {
        Self { games: self.games.duplicate(), workers: self.workers.clone() }
    }
}
