//! A built-in bot, as its callers see it.

use parlour_bots::{Question, Settings, Trial};
use parlour_search::Report;

use crate::any_engine::{AnyEngine, Progress};
use crate::{BotName, Entry, Error, Sight};

/// A bot for one game. It sees only the [`Sight`] that it is handed.
pub struct Bot(Box<dyn AnyEngine>);

impl Bot {
    /// The bot called `name` for `game`.
    pub fn new(game: &Entry, name: &BotName, settings: Settings) -> Result<Self, Error> {
        Self::on_trial(game, name, settings, &Trial::default())
    }

    /// The same, but a level searches with the network and the margins of `trial`.
    #[doc(hidden)]
    pub fn on_trial(game: &Entry, name: &BotName, settings: Settings, trial: &Trial) -> Result<Self, Error> {
        (game.engine)(name, settings, trial).map(Self)
    }

    /// Chooses an action for the sight's seat, telling `progress` of each better answer on the way.
    ///
    /// A seat that is waited for always gets an action. Any other gets one only if it wants to play a joker now.
    pub fn think(
        &mut self,
        sight: &Sight,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Error> {
        self.0.think(sight, question, progress)
    }
}
