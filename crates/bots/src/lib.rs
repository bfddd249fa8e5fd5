//! What Parlour's bots know about each game: how to play it at each level, and how to explain it.
//!
//! ```
//! use parlour_bots::Level;
//!
//! assert_eq!(Level::new(8), Some(Level::TOP));
//! assert_eq!(Level::new(9), None);
//! ```

pub mod barragoon;
mod book;
pub mod chinese_checkers;
mod encoding;
mod engine;
mod flags;
pub mod kings_duel;
mod knowledge;
mod ladder;
mod level;
mod margins;
mod network;
mod numbers;
mod puzzle;
mod random;
mod sight;
#[cfg(any(test, feature = "tuning"))]
pub mod training;
mod trial;
mod two_seats;
mod verdict;

pub use book::{Book, BookError, BookFault, Listed, Opening, Openings, Reading, Recipe, with_book};
pub use encoding::{Encoding, Features, Sizes};
pub use engine::{Engine, Question, Settings};
pub use knowledge::{Baseline, Coach, Draws, HasBots};
pub use ladder::{Ladder, Length};
pub use level::Level;
pub use numbers::Numbers;
pub use puzzle::{Answer, Deed, Refutation, Solution, Theme};
pub use random::Random;
pub use sight::Sight;
pub use trial::{NotANetwork, Trial};
pub use verdict::{Fault, Grade, Reason, Verdict};
