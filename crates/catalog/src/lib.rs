//! Parlour's games and bots by name, behind one object-safe face.
//!
//! ```
//! use parlour_catalog::{Bot, BotName, Limits, Play, Question, Settings, find};
//! use parlour_core::chance::seeded;
//!
//! let mut chance = seeded(1);
//! let mut play = Play::new(find("barragoon")?, [("setup", "open")], None, &mut chance)?;
//! play.act(None, "d2-d5", &mut chance)?;
//!
//! let mut bot = Bot::new(play.game(), &"level:3".parse::<BotName>()?, Settings::default())?;
//! let seat = play.to_act().unwrap();
//! let report = bot.think(&play.sight(seat), &Question::new(Limits::nodes(1000), 7), &mut |_| {})?;
//! assert!(play.legal(seat).contains(report.action().unwrap()));
//! # Ok::<(), parlour_catalog::Error>(())
//! ```

mod any_engine;
pub mod batch;
mod bench;
mod book;
mod bot;
mod bot_name;
mod coaching;
mod ending;
mod entry;
mod error;
mod games;
mod numbers;
mod play;
mod referee;
mod replay;
mod sight;
mod step;
mod threads;
mod verdict;

#[doc(hidden)]
pub use book::Book;
pub use bot::Bot;
pub use bot_name::BotName;
pub use ending::{Ending, Termination, places_by};
pub use entry::Entry;
pub use error::{Error, RecordError};
pub use games::{GAMES, admit, find, games};
#[doc(hidden)]
pub use parlour_bots::{BookAction, BookError, BookFault, Opening, Reading, Recipe, Trial};
pub use parlour_bots::{Length, Level, Question, Settings};
pub use parlour_coach::{Answer, Deed, Draws, Grade, Refutation, Solution};
pub use parlour_encoding::Sizes;
#[doc(hidden)]
pub use parlour_search::Instant;
pub use parlour_search::{Clock, Limits, Line, Report, Score, Stop};
pub use play::Play;
pub use replay::Replay;
pub use sight::Sight;
pub use step::{Reveal, SeenEvent, SeenStep, Step};
#[doc(hidden)]
pub use verdict::{Better, Verdict};
