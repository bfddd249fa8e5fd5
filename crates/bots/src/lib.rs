//! Parlour's engines: how to play each game at each level, with its yardsticks and its opening book.
//!
//! The games' own modules are public only for the coach and for training, and are left out of these pages.
//!
//! ```
//! use parlour_bots::Level;
//!
//! assert_eq!(Level::new(8), Some(Level::TOP));
//! assert_eq!(Level::new(9), None);
//! ```

#[doc(hidden)]
pub mod barragoon;
mod book;
#[doc(hidden)]
pub mod chinese_checkers;
mod engine;
mod has_bots;
#[doc(hidden)]
pub mod kings_duel;
mod ladder;
mod level;
mod margins;
#[doc(hidden)]
pub mod network;
mod random;
mod sight;
#[doc(hidden)]
pub mod trained;
mod trial;
mod two_seats;

pub use book::{Book, BookAction, BookError, BookFault, Opening, Openings, Reading, Recipe, with_book};
pub use engine::{Engine, Question, Settings};
pub use has_bots::{Baseline, HasBots};
pub use ladder::{Ladder, Length};
pub use level::Level;
pub use random::Random;
pub use sight::Sight;
pub use trial::{NotANetwork, Trial};
