//! Explaining a game to a player: help at the table, grades with their reasons, and puzzles that are proved.
//!
//! A game can be played without a [`Coach`]. With one it also has overlays, reviews and puzzles.
//!
//! ```
//! use parlour_coach::Grade;
//!
//! assert_eq!(Grade::of(0.25), Grade::Blunder);
//! assert!(!Grade::of(0.01).is_error());
//! ```

pub mod barragoon;
pub mod chinese_checkers;
mod coach;
pub mod kings_duel;
mod puzzle;
mod verdict;

pub use coach::{Coach, Draws};
pub use puzzle::{Answer, Deed, Refutation, Solution, Theme};
pub use verdict::{Fault, Grade, Reason, Verdict};
