//! The one place that maps a name to a game.

use std::sync::{PoisonError, RwLock};

use parlour_core::text::{excerpt, mend, tidy};

use crate::{Entry, Error};

/// Every game, in the order that people are offered them.
pub static GAMES: &[Entry] = &[
    Entry::of::<parlour_chinese_checkers::ChineseCheckers>(),
    Entry::of::<parlour_barragoon::Barragoon>(),
    Entry::of::<parlour_kings_duel::KingsDuel>(),
];

static GUESTS: RwLock<Vec<&'static Entry>> = RwLock::new(Vec::new());

/// Makes [`find`] know a game from another crate, and with it records, matches and the server's tables.
pub fn admit(game: &'static Entry) {
    GUESTS.write().unwrap_or_else(PoisonError::into_inner).push(game);
}

/// The game called `name`, by its name or its title, in any case.
pub fn find(name: &str) -> Result<&'static Entry, Error> {
    let letters = |name: &str| tidy(name).replace(|letter: char| !letter.is_alphanumeric(), "");
    let guests = GUESTS.read().unwrap_or_else(PoisonError::into_inner);
    let all = || GAMES.iter().chain(guests.iter().copied());
    all().find(|game| letters(game.info.name) == letters(name)).ok_or_else(|| {
        let names: Vec<&str> = all().map(|game| game.info.name).collect();
        Error::UnknownGame { name: excerpt(name), mend: mend(name, &names).into() }
    })
}
