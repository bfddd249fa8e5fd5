//! The one place that maps a name to a game.

use parlour_core::text::{excerpt, mend, tidy};

use crate::{Entry, Error};

/// Every game, in the order that people are offered them.
pub static GAMES: &[Entry] = &[
    Entry::of::<parlour_chinese_checkers::ChineseCheckers>(),
    Entry::of::<parlour_barragoon::Barragoon>(),
    Entry::of::<parlour_kings_duel::KingsDuel>(),
];

/// The game called `name`, by its name or its title, in any case.
pub fn find(name: &str) -> Result<&'static Entry, Error> {
    let letters = |name: &str| tidy(name).replace(|letter: char| !letter.is_alphanumeric(), "");
    GAMES.iter().find(|game| letters(game.info.name) == letters(name)).ok_or_else(|| {
        let names: Vec<&str> = GAMES.iter().map(|game| game.info.name).collect();
        Error::UnknownGame { name: excerpt(name), mend: mend(name, &names) }
    })
}
