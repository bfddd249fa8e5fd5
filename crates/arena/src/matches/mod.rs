//! Matches between bots.
//!
//! Games come in sets. The games of a set share an opening and a deal, and the bots move on one seat for each. A game
//! depends only on the [`Plan`] and its number, so under node budgets a match repeats on any number of threads.

pub(crate) mod budget;
mod game;
mod journal;
mod plan;
mod run;
mod standings;
pub(crate) mod stopwatch;

use std::io;
use std::path::PathBuf;

pub use budget::Budget;
pub use game::{Effort, Forfeit, Played, Side};
pub use journal::Journal;
pub use plan::{Entrant, Plan};
pub use run::{Hire, Run};
pub use standings::{Standing, Standings};

/// Why a match cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] parlour_catalog::Error),
    #[error("a match takes 2 to {most} bots, not {0}", most = Plan::MOST_ENTRANTS)]
    Entrants(usize),
    #[error("a sequential test compares two bots, not {0}")]
    SprtEntrants(usize),
    #[error("the game is over before the bots have an action")]
    Over,
    #[error("each set has its own deal, so the same actions cannot open them all: start from a position instead")]
    ActionsBeforeDeal,
    #[error("opening {0} is of another game than the match, or has other options: give the match the same with --set")]
    ForeignOpening(usize),
    #[error("opening {0} is a finished game: keep only its start with --plies")]
    FinishedOpening(usize),
    #[error("{0}")]
    Player(String),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{}: {cause}; name another file", path.display())]
    Resume { path: PathBuf, cause: String },
}
