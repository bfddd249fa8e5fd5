//! The laws of every game, under each option.

use parlour_barragoon::{Action, Barragoon, Face, Move, Side, Squares};
use parlour_core::Game;
use parlour_core::chance::Seeded;
use parlour_core::laws::Laws;

fn every_action(_: &Barragoon, _: &mut Seeded) -> Vec<Action> {
    let moves = Squares::ALL.iter().flat_map(|from| Squares::ALL.iter().map(move |to| Action::Move(Move { from, to })));
    moves
        .chain(Squares::ALL.iter().flat_map(|square| Face::all().map(move |face| Action::Place(square, face))))
        .collect()
}

fn each_lost_tile_brings_two_barragoons(game: &Barragoon) {
    let position = game.board();
    let [white, brown] = Side::BOTH.map(|side| position.tiles(side).len());
    let last_tile = u32::from(white == 0 || brown == 0);
    assert_eq!(position.reserve(), 24 - 2 * (14 - white - brown - last_tile), "{}", game.position());
}

#[test]
fn the_laws_hold_under_every_option() {
    for options in [
        "",
        "setup=open",
        "express-white=1 express-brown=2",
        "setup=open express-white=2",
        "express-brown=1 quiet-turns=0",
        "quiet-turns=1",
        "quiet-turns=12",
    ] {
        Laws { options, games: 5, candidates: every_action, invariant: each_lost_tile_brings_two_barragoons }.check();
    }
}
