//! Best-reply search for three or more seats with nothing hidden.
//!
//! Searching every seat's every action leaves a bot unable to see its own second turn, and assuming that all the
//! others unite against it makes it timid. So between two of its own turns, every rival plays its likeliest action,
//! except that any one of them may play one of its next likeliest instead, whichever hurts most. Every line is legal
//! play, and values are one seat's, so alpha-beta applies. With no bound on those strays it is paranoid minimax.

mod root;
mod traits;
mod walk;

pub use root::{Request, search};
pub use traits::{Breadth, Evaluator, Node};
