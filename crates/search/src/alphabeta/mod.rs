//! Iterative-deepening alpha-beta for two sides with nothing hidden, where a side may act several times running.
//!
//! A game gives its rules as a [`Node`] and its knowledge as a [`Judge`]. With a judge's hooks at their defaults the
//! search returns exactly the minimax value; each hook trades some of that exactness for depth.

mod claims;
mod order;
mod root;
mod table;
mod traits;
mod worker;

pub use root::{Request, search};
pub use table::Table;
pub use traits::{Judge, Move, Node, Place, Rank, Tuning, Verdict};

/// The longest line that is searched.
const MAX_PLY: usize = 120;
