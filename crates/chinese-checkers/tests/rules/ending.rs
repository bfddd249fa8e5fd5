//! Finishing, the last round, and the limit.

use parlour_core::{Game, Seat};

use crate::{BOTH_NEARLY_HOME, game, play, result};

fn result_after(options: &str, position: &str, actions: &str) -> String {
    let mut game = game(options, position);
    play(&mut game, actions);
    result(&game)
}

#[test]
fn the_round_is_played_out_and_seats_that_finish_in_it_draw() {
    assert_eq!(result_after("", BOTH_NEARLY_HOME, "m5-n1"), "*");
    assert_eq!(result_after("", BOTH_NEARLY_HOME, "m5-n1 e5-d1"), "draw red blue");
    assert_eq!(result_after("", BOTH_NEARLY_HOME, "m5-n1 e5-e6"), "red");
    assert_eq!(result_after("", BOTH_NEARLY_HOME, "m5-m6 e5-d1"), "blue");
}

#[test]
fn finish_first_ends_the_game_at_once() {
    assert_eq!(result_after("finish=first", BOTH_NEARLY_HOME, "m5-n1"), "red");
}

#[test]
fn strangers_in_a_target_count_towards_filling_it() {
    let position = "red=m5,i1,i2,i3,i4,i5,i6,i7,i8,i9 blue=e5,n2,n3,n4,o1,o2,o3,p1,p2,q1 turn=red";
    assert_eq!(result_after("finish=first", position, "m5-n1"), "red");
}

#[test]
fn a_finished_seat_stays_finished() {
    let position = "red=m5,n2,n3,o1,o2,o3,p1,p2,q1,i5 blue=e1,e2,e3,e4,e5,e6,e7,e8,e9,n4 turn=red";
    assert_eq!(result_after("", position, "m5-n1 n4-m9"), "red");
}

#[test]
fn at_the_limit_the_least_distance_wins() {
    assert_eq!(game("", "").distance(Seat::new(0)), 110);
    assert_eq!(result_after("max-rounds=1", "", "c1-e5 n1-m5"), "red");
    assert_eq!(result_after("max-rounds=1", "", "c1-e5 o1-m5"), "draw red blue");
}

#[test]
fn a_finished_game_round_trips_as_a_position() {
    for (options, position, actions) in [("", BOTH_NEARLY_HOME, "m5-n1 e5-e6"), ("max-rounds=1", "", "c1-e5 n1-m5")] {
        let mut ended = game(options, position);
        play(&mut ended, actions);
        assert_eq!(game(options, &ended.position()), ended);
    }
}
