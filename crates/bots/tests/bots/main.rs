//! The bots of each game.

mod barragoon;
mod book;
mod chinese_checkers;
mod kings_duel;
