//! Every game through the catalog's face.

mod boards;
mod books;
mod bots;
mod endings;
mod numbers;
mod play;
mod refusals;
mod replay;

use parlour_catalog::{Play, find};
use parlour_core::chance::{Seeded, seeded};
use parlour_core::fields;
use rand::seq::IndexedRandom;

/// Each game under each number of seats, kept short.
const TABLES: [(&str, &str); 8] = [
    ("chinese-checkers", "max-rounds=20"),
    ("chinese-checkers", "players=3 max-rounds=10"),
    ("chinese-checkers", "players=4 max-rounds=8"),
    ("chinese-checkers", "players=6 max-rounds=5"),
    ("barragoon", "quiet-turns=20"),
    ("kings-duel", "max-rounds=20"),
    ("kings-duel", "players=3 max-rounds=15"),
    ("kings-duel", "players=4 setup=free max-rounds=10"),
];

fn start(game: &str, options: &str, position: Option<&str>) -> Play {
    Play::new(find(game).unwrap(), fields::pairs(options).unwrap(), position, &mut seeded(1)).unwrap()
}

fn act_at_random(play: &mut Play, rng: &mut Seeded) {
    let action = play.legal(play.to_act().unwrap()).choose(rng).unwrap().clone();
    play.act(None, &action, rng).unwrap();
}

fn act(play: &mut Play, actions: &str) {
    for action in actions.split(' ') {
        play.act(None, action, &mut seeded(1)).unwrap();
    }
}
