//! Puzzles and reviews.

mod puzzles;
mod review;
mod solving;
