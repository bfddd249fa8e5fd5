//! Iterative-deepening alpha-beta for two sides with nothing hidden, where a side may act several times running.
//!
//! A game gives its rules as a [`Node`] and its knowledge as [`Heuristics`]. With those hooks at their defaults the
//! search returns exactly the minimax value; each hook trades some of that exactness for depth.

mod claims;
mod order;
mod root;
mod table;
mod traits;
mod worker;

pub use root::{Request, search};
pub use table::Table;
pub use traits::{Heuristics, Move, Node, NodeContext, Rank, Tuning, Verdict};

/// The longest line that is searched.
const MAX_PLY: usize = 120;
