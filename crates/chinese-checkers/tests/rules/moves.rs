//! Steps, jumps, and the rule that each refusal names.

use parlour_chinese_checkers::{Action, Corner, Hole, Refusal};
use parlour_core::chance::seeded;
use parlour_core::{Game, Seat};
use rand::seq::IndexedRandom;

use crate::{BLUE_AT_HOME, game, hole, play, refusal};

#[test]
fn each_corner_is_the_top_one_when_upright() {
    let upright = |corner: Corner| {
        let mut places: Vec<_> =
            Hole::ALL.iter().map(|&hole| (corner.upright(hole), corner.steps_from(hole))).collect();
        places.sort_unstable();
        places
    };
    for (corner, tip) in Corner::ALL.into_iter().zip(["a1", "e1", "m1", "q1", "m13", "e13"]) {
        assert_eq!(corner.upright(hole(tip)), (-4, 8));
        assert_eq!(upright(corner), upright(Corner::Blue));
    }
}

#[test]
fn a_seat_moves_its_own_piece_to_another_free_hole() {
    let start = game("", "");
    assert_eq!(refusal(&start, "e5-f5"), Refusal::NoPiece(hole("e5")));
    assert_eq!(refusal(&start, "n1-m5"), Refusal::NotYours { hole: hole("n1"), owner: "blue", mover: "red" });
    assert_eq!(refusal(&start, "c1-d1"), Refusal::Taken(hole("d1")));
    assert_eq!(refusal(&start, "c1-e5-c1"), Refusal::BackAtStart);
    assert_eq!(refusal(&start, "d1-i5"), Refusal::Unreachable { from: hole("d1"), to: hole("i5") });
}

#[test]
fn a_jump_needs_a_piece_to_jump_over() {
    let expected = Refusal::NothingToJump { from: hole("d1"), over: hole("e5"), to: hole("f4") };
    assert_eq!(refusal(&game("", ""), "d1-f4"), expected);
}

#[test]
fn a_move_is_a_step_or_jumps_but_never_both() {
    assert_eq!(refusal(&game("", ""), "c1-e5-f5"), Refusal::StepInChain { from: hole("e5"), to: hole("f5") });
}

#[test]
fn a_chain_may_pass_through_the_hole_that_it_left() {
    play(&mut game("", ""), "c1-e5-c1-e7");
}

#[test]
fn a_chain_that_lands_in_the_target_stays_in_it() {
    let position = "red=a1,b1,b2,c1,c2,c3,d1,l4,m5,m6 blue=i1,i2,i3,i4,i5,i6,i7,i8,i9,e1 turn=red";
    for chain in ["l4-n1-l6", "l4-l6"] {
        assert_eq!(refusal(&game("", position), chain), Refusal::TargetLock);
        play(&mut game("target-lock=off", position), chain);
    }
}

#[test]
fn no_jump_lands_in_a_closed_corner() {
    let position = format!("red=a1,b1,b2,c1,c2,c3,d1,e5,e6,f4 {BLUE_AT_HOME} turn=red");
    assert_eq!(refusal(&game("corners=closed", &position), "e6-e4"), Refusal::ClosedCorner(hole("e4")));
    assert_eq!(refusal(&game("corners=closed", &position), "e6-e4-g4"), Refusal::ClosedCorner(hole("e4")));
    play(&mut game("", &position), "e6-e4-g4");
}

#[test]
fn a_long_jump_needs_the_option_and_an_empty_line() {
    let position = |extra| format!("red=a1,b1,b2,c1,c2,c3,d1,i1,i4,{extra} {BLUE_AT_HOME} turn=red");
    let (from, to) = (hole("i1"), hole("i7"));
    play(&mut game("jumps=long", &position("d2")), "i1-i7");
    assert_eq!(refusal(&game("", &position("d2")), "i1-i7-i1"), Refusal::LongJump { from, to });
    assert_eq!(refusal(&game("jumps=long", &position("i6")), "i1-i7"), Refusal::LineBlocked { from, to });
}

#[test]
fn only_a_seat_with_no_move_passes() {
    assert_eq!(refusal(&game("", ""), "pass"), Refusal::NeedlessPass);
    let position = "red=a1,b1,b2,c1,c2,c3,d1,d2,d3,d4 green=e5,e6,e7,e8,e9,f4,f5,f6,f7,f8 \
                    purple=f9,i1,i2,i3,i4,i5,i6,i7,i8,i9 turn=red";
    let mut walled_in = game("players=3", position);
    assert_eq!(walled_in.perft(1), 1);
    play(&mut walled_in, "pass");
    assert_eq!(walled_in.to_act(), Some(Seat::new(1)));
}

#[test]
fn ladders_count_forward_jumps_alike_for_every_seat() {
    let mut six = game("players=6", "");
    assert!(six.seats().all(|seat| six.ladders(seat) == [5, 0, 0, 0, 0]));
    play(&mut six, "d1-e6");
    assert!(six.ladders(Seat::new(0))[1] > 0);
}

#[test]
fn a_piece_can_go_as_far_as_its_stride_says() {
    let (mut rng, mut longest) = (seeded(1), 0);
    for options in ["players=2", "players=3", "players=6"] {
        let mut game = game(options, "");
        for _ in 0..150 {
            let (seat, mut moves) = (game.to_act().unwrap(), Vec::new());
            let row = |hole| i32::from(game.target(seat).upright(hole).1);
            game.moves(seat, |from, to| moves.push((from, to, row(to) - row(from))));
            for piece in game.pieces(seat).iter() {
                let stride = game.strides(seat).at(piece) as i32;
                let gains = moves.iter().filter(|&&(from, ..)| from == piece).map(|&(.., rows)| rows);
                assert!(
                    stride == 0 || gains.clone().max() >= Some(stride.max(2 * stride - 2)),
                    "{piece} in {}",
                    game.position()
                );
                assert!(stride > 0 || gains.clone().all(|rows| rows != 1), "{piece} in {}", game.position());
                longest = longest.max(stride);
            }
            moves.retain(|&(.., rows)| rows >= 0);
            let &(from, to, _) = moves.choose(&mut rng).unwrap();
            game.apply(Action::Move { from, to });
        }
    }
    assert!(longest >= 4);
}
