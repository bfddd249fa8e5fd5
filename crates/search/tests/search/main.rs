//! The searches against plain minimax, and their limits.

mod alphabeta;
mod ismcts;
mod multi;
mod stingy;
