//! The one place that maps a name to a game.

use std::sync::{PoisonError, RwLock};

use parlour_bots::HasBots;
use parlour_coach::Coach;
use parlour_core::text::{excerpt, mend, tidy};
use parlour_encoding::Encoding;

use crate::{Entry, Error};

/// Every game, in the order that people are offered them.
pub static GAMES: &[Entry] = &[
    complete::<parlour_chinese_checkers::ChineseCheckers>(),
    complete::<parlour_barragoon::Barragoon>(),
    complete::<parlour_kings_duel::KingsDuel>(),
];

const fn complete<G: HasBots + Coach + Encoding>() -> Entry {
    Entry::of::<G>().with_coach::<G>().with_encoding::<G>()
}

static ADMITTED: RwLock<Vec<&'static Entry>> = RwLock::new(Vec::new());

/// Adds a game from another crate to [`games`], and so to records, matches and the server.
pub fn admit(game: &'static Entry) {
    ADMITTED.write().unwrap_or_else(PoisonError::into_inner).push(game);
}

/// [`GAMES`], and then those that have been [admitted](admit).
pub fn games() -> Vec<&'static Entry> {
    GAMES.iter().chain(ADMITTED.read().unwrap_or_else(PoisonError::into_inner).iter().copied()).collect()
}

/// The game called `name`, by its name or its title, in any case.
pub fn find(name: &str) -> Result<&'static Entry, Error> {
    let letters = |name: &str| tidy(name).replace(|letter: char| !letter.is_alphanumeric(), "");
    let games = games();
    games.iter().copied().find(|game| letters(game.info.name) == letters(name)).ok_or_else(|| {
        let names: Vec<&str> = games.iter().map(|game| game.info.name).collect();
        Error::UnknownGame { name: excerpt(name), mend: mend(name, &names).into() }
    })
}
