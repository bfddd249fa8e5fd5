//! The Barragoon bots.

mod fixture;
mod forced_wins;
mod play;
