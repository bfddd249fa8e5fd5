//! What Parlour's games share: the [`Game`] trait, seats, options, chance, [records](record) and [messages](words).
//!
//! ```
//! use parlour_core::record::Reader;
//!
//! let text = "[Game \"barragoon\"]\n\n1. d2-d5 {a long stride} c8-c6 *\n";
//! let record = Reader::new(text.as_bytes()).next().unwrap()?;
//! assert_eq!(record.tag("game"), Some("barragoon"));
//! assert_eq!(record.main.entries[1].action, "c8-c6");
//! # Ok::<(), parlour_core::record::ReadError>(())
//! ```

mod cards;
pub mod chance;
mod diagram;
pub mod fields;
mod game;
#[cfg(feature = "laws")]
pub mod laws;
pub mod options;
mod point;
pub mod processor;
pub mod record;
mod seat;
pub mod text;

pub use cards::{Card, CardError, Cards, Kinds};
pub use chance::Chance;
pub use diagram::{Diagram, Ink, Span};
pub use game::Game;
pub use options::{GameInfo, Options};
pub use parlour_words::{
    self as words, Argument, Language, Message, Say, Sentence, ToArgument, all_of, message, one_of,
};
pub use point::Point;
pub use seat::{Outcome, Seat, Seats};
