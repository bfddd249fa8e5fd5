//! Matches, ratings, reviews and puzzles for Parlour's games.

pub mod lessons;
pub mod puzzles;
pub mod review;
