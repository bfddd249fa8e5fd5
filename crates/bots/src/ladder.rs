//! What a person needs to know to choose an opponent and a game.

use crate::Level;

/// The levels that can be told apart in one game.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    /// Whether the quarters are among them. If not, each plays as the whole level below it.
    pub has_quarters: bool,
    /// Roughly the Elo from each to the next.
    pub step: u32,
}

impl Ladder {
    /// Each level with its rough Elo over the first, weakest first.
    pub fn rungs(self) -> impl Iterator<Item = (Level, u32)> {
        Level::all().filter(move |level| self.has_quarters || level.is_whole()).zip((0..).step_by(self.step as usize))
    }
}

/// How long a game takes under some options.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    /// How many play.
    pub players: usize,
    /// What it is called beside the others for as many players.
    pub label: &'static str,
    /// The option and the value that choose it.
    pub option: (&'static str, &'static str),
    /// The median between equal bots of the middle levels.
    pub rounds: u32,
}
