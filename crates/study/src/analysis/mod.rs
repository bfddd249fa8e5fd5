//! The analysis board: the position at the end of any line, an engine's best lines there, and records as trees.

mod engine;
mod line;
mod tree;

pub use engine::{Analysis, BestLines};
pub use line::{Line, Reached, check_length};
pub use tree::Tree;
