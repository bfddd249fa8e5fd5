//! Parlour's games as numbers, for agents that learn. A game can be played without an [`Encoding`].
//!
//! ```
//! use parlour_barragoon::Barragoon;
//! use parlour_core::{Game, Options};
//! use parlour_encoding::Encoding;
//!
//! let sizes = Barragoon::sizes(&Options::standard(Barragoon::INFO));
//! assert!(sizes.observation > 0 && sizes.actions > 0);
//! ```

mod barragoon;
mod chinese_checkers;
mod encoding;
mod flags;
mod kings_duel;
mod numbers;

pub use encoding::{Encoding, Features, Sizes};
pub use numbers::Numbers;
