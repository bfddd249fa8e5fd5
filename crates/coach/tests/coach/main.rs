//! The coach of each game.

mod barragoon;
mod chinese_checkers;
mod kings_duel;
mod weak;
