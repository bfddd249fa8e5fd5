use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::{Game, Seat};

use super::fixture::{Table, bot};

const RED: Seat = Seat::new(0);
/// Blue's pieces, in a corner that red never needs.
const BLUE_ASIDE: &str = "blue=j1,k1,k2,l1,l2,l3,m1,m2,m3,m4";

/// Whether red can fill its target in `moves`, by trying everything.
fn can_finish(game: &ChineseCheckers, moves: usize) -> bool {
    let mut can = game.has_filled_target(RED);
    if !can && game.vacancies(RED).len() <= moves {
        game.moves(RED, |from, to| {
            let mut next = game.clone();
            next.relocate(RED, from, to);
            can = can || can_finish(&next, moves - 1);
        });
    }
    can
}

/// The moves that the top level takes to fill red's target while blue stands still.
fn moves_alone(mut table: Table, nodes: u64) -> usize {
    let (mut bot, mut moves) = (bot("8"), 0);
    while !table.game.has_filled_target(RED) {
        let Some(&Action::Move { from, to }) = table.ask(&mut bot, nodes, 0).action() else { panic!("red can move") };
        table.game.relocate(RED, from, to);
        moves += 1;
    }
    moves
}

#[test]
fn the_last_five_moves_are_the_fewest_possible() {
    for seed in 0..12 {
        let mut table = Table::new("", &format!("red=a1,b1,b2,c1,c2,c3,d1,d2,d3,d4 {BLUE_ASIDE} turn=red"));
        let mut weak = bot("3");
        while !can_finish(&table.game, 5) {
            let Some(&Action::Move { from, to }) = table.ask(&mut weak, 1, seed).action() else {
                panic!("red can move")
            };
            table.game.relocate(RED, from, to);
        }
        let fewest = (0..=5).find(|&moves| can_finish(&table.game, moves));
        assert_eq!(Some(moves_alone(table.clone(), 100_000)), fewest, "{}", table.game.position());
    }
}

#[test]
fn alone_it_crosses_the_board_in_thirty_moves() {
    let table = Table::new("", &format!("red=a1,b1,b2,c1,c2,c3,d1,d2,d3,d4 {BLUE_ASIDE} turn=red"));
    assert!((27..=30).contains(&moves_alone(table, 300_000)));
}
