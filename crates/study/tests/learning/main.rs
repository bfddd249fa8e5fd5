//! Puzzles and reviews.

mod puzzles;
mod review;
