//! Matches, ratings, reviews and puzzles for Parlour's games.
