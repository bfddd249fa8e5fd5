//! The rules and notation of Barragoon, the game by Robert Witter and Frank Warneke.
//!
//! [`Barragoon`] is a game in progress. [`Position`] is its board without the history, small enough for a search to copy.
//!
//! ```
//! use parlour_barragoon::Barragoon;
//! use parlour_core::{Game, Options};
//!
//! let options = Options::standard(Barragoon::INFO);
//! let game = Barragoon::from_position(&options, "white=3d2 brown=2d4 barragoons= turn=white")?;
//! let refusal = game.check(game.parse_action("d2xd4")?).unwrap_err();
//! assert_eq!(refusal.to_string(), "a short move cannot capture");
//! assert_eq!(game.perft(1), 14);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod check;
mod diagram;
mod ending;
mod event;
mod face;
mod game;
mod guide;
mod history;
mod lanes;
mod movegen;
mod notation;
mod offsets;
mod options;
mod perft;
mod position;
mod reach;
mod refusal;
mod route;
mod spelling;
mod square;
mod state;
mod tile;
mod traffic;
mod view;
mod words;
mod zobrist;

pub use action::{Action, Move};
pub use ending::Ending;
pub use event::{Captured, Event};
pub use face::Face;
pub use guide::Guide;
pub use movegen::{Moves, Scope};
pub use notation::PositionError;
pub use position::Position;
pub use refusal::Refusal;
pub use route::Route;
pub use square::{Heading, Square, Squares};
pub use state::Barragoon;
pub use tile::{Dots, Side, Tile};
pub use traffic::{Selection, Traffic};
pub use view::View;
