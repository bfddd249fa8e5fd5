//! The Chinese Checkers bots.

mod fixture;
mod play;
mod race;
