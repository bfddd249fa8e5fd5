//! The rules of Kings' Duel, tested through the crate's public face.

mod laws;
mod records;
