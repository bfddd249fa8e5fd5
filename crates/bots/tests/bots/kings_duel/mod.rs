//! The Kings' Duel bots, as their callers use them.

mod fairness;
mod fixture;
mod play;
