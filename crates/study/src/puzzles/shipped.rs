//! The puzzles that come with Parlour.

use std::sync::LazyLock;

use parlour_core::chance::split;
use parlour_core::record::Reader;

use super::Puzzle;

static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |record| Puzzle::from_record(&record).expect("a test reads every shipped puzzle");
    Reader::new(&include_bytes!("../../puzzles.pgn")[..]).flatten().map(read).collect()
});

/// Every shipped puzzle: game by game, the easiest first.
pub fn shipped() -> &'static [Puzzle] {
    &SHIPPED
}

/// The puzzle for `day`, counted from 1970. None comes again before all have had their day.
pub fn daily(day: u64) -> &'static Puzzle {
    let mut order: Vec<usize> = (0..SHIPPED.len()).collect();
    order.sort_by_cached_key(|&place| split(0, place as u64));
    &SHIPPED[order[(day % order.len() as u64) as usize]]
}
