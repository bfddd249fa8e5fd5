//! The laws that every game obeys.

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::chance::Seeded;
use parlour_core::laws::Laws;

fn candidates(game: &ChineseCheckers, _rng: &mut Seeded) -> Vec<Action> {
    let starts = game.occupied().with(Hole::ALL[60]).iter();
    starts.flat_map(|from| Hole::ALL.map(|to| Action::Move { from, to })).chain([Action::Pass]).collect()
}

fn invariant(game: &ChineseCheckers) {
    assert!(game.seats().all(|seat| game.pieces(seat).len() == ChineseCheckers::PIECES));
    assert_eq!(game.occupied().len(), game.seats().count() * ChineseCheckers::PIECES);
}

#[test]
fn the_laws_hold_under_every_option() {
    for options in [
        "",
        "players=3 finish=first max-rounds=60",
        "players=4 corners=closed max-rounds=40",
        "players=6 target-lock=off max-rounds=25",
        "jumps=long max-rounds=80",
        "players=6 jumps=long corners=closed max-rounds=25",
        "max-rounds=1",
    ] {
        Laws { options, games: 2, candidates, invariant }.check();
    }
}
