//! Learning and studying Parlour's games: lessons, puzzles, analysis, reviews and openings.
//!
//! There is no I/O here. Each request brings its whole game, and the caller brings the day, the randomness and the
//! threads, so any transport can offer the same answers.
//!
//! ```
//! use parlour_core::chance::seeded;
//! use parlour_core::words::english;
//! use parlour_study::analysis::Line;
//!
//! let line: Line = serde_json::from_str(r#"{"game": "barragoon", "actions": ["d2-d5"]}"#)?;
//! let reached = serde_json::to_value(line.reach(english(), &mut seeded(1))?)?;
//! assert_eq!(reached["scene"]["to_act"], "brown");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod exercise;
pub mod lessons;
pub mod openings;
pub mod puzzles;
mod refusal;
pub mod review;
mod scene;

pub use exercise::{Stand, Tries};
pub use refusal::{Ground, Refusal};
