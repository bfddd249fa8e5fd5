//! Matches, ratings, reviews and puzzles for Parlour's games.

pub mod puzzles;
pub mod review;
