//! The rules and notation of Chinese Checkers.
//!
//! ```
//! use parlour_chinese_checkers::ChineseCheckers;
//! use parlour_core::{Game, Options};
//!
//! let mut game = ChineseCheckers::new(&Options::parse(ChineseCheckers::INFO, "players=3")?);
//! assert_eq!(game.perft(2), 196);
//!
//! let jump = game.parse_action("c1-e5")?;
//! game.check(jump)?;
//! game.apply(jump);
//! assert!(game.position().ends_with("turn=green round=1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod check;
mod corner;
mod diagram;
mod event;
mod game;
mod guide;
mod hole;
mod holes;
mod movegen;
mod options;
mod position;
mod refusal;
mod state;
mod turned;
mod view;
mod words;

pub use action::Action;
pub use corner::Corner;
pub use event::{Event, Marble};
pub use guide::Guide;
pub use hole::Hole;
pub use holes::Holes;
pub use movegen::{Reach, Strides};
pub use position::PositionError;
pub use refusal::Refusal;
pub use state::ChineseCheckers;
pub use turned::Turned;
pub use view::View;
