//! What Parlour says, as values, and the [Fluent](https://projectfluent.org) that words them. There is no I/O here.
//!
//! A [`Message`] is an id and its facts. It becomes a sentence only where the reader's [`Language`] is known, and
//! displays as English.
//!
//! ```
//! use parlour_words::{Language, message};
//!
//! let refusal = message!("barragoon-length", dots = 3, short = 2, length = 4);
//! assert_eq!(refusal.to_string(), "a 3-tile moves 2 or 3 squares, not 4");
//!
//! let source = "barragoon-length = ein { $dots }er zieht { $short } oder { $dots } Felder, nicht { $length }";
//! assert_eq!(Language::new("de", [source])?.say(&refusal), "ein 3er zieht 2 oder 3 Felder, nicht 4");
//! # Ok::<(), String>(())
//! ```

mod argument;
mod index;
mod language;
mod message;
mod sentence;
pub mod syntax;

pub use argument::{Argument, ToArgument, all_of, one_of};
#[doc(hidden)]
pub use index::check;
pub use index::{english_text, ids};
pub use language::{Language, english};
pub use message::{Message, Say};
pub use sentence::Sentence;
