//! The bots and coaches of each game.

mod chinese_checkers;
