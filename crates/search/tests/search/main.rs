//! The searches against plain minimax, and their limits.

mod alphabeta;
mod multi;
