//! The opening book of Chinese Checkers for two seats.

use std::sync::LazyLock;

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::chance::split;
use parlour_core::{Game, Seat};

use crate::{Book, Openings};

pub const OPENINGS: Openings<ChineseCheckers> = Openings { hash, mirror, are_alike: |_, _| false, shipped: || &BOOK };

static BOOK: LazyLock<Book<ChineseCheckers>> = LazyLock::new(|| {
    Book::read(include_str!("book.txt")).unwrap_or_else(|error| panic!("chinese_checkers/book.txt, {error}"))
});

fn hash(game: &ChineseCheckers) -> u64 {
    let holes = game.seats().flat_map(|seat| game.pieces(seat).iter().map(Hole::index));
    holes.chain(game.to_act().map(Seat::index)).fold(0, |hash, index| split(hash, index as u64))
}

/// Each row from right to left.
pub fn mirror(action: Action) -> Action {
    let across = |hole: Hole| {
        let (x, y) = hole.coordinates();
        Hole::at(-x - y, y).unwrap_or(hole)
    };
    match action {
        Action::Move { from, to } => Action::Move { from: across(from), to: across(to) },
        Action::Pass => Action::Pass,
    }
}
