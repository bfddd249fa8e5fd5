use parlour_catalog::{Ending, Error, Play, Replay, Termination};
use parlour_core::chance::seeded;
use parlour_core::{Outcome, Seat};

use crate::{TABLES, act, act_at_random, start};

const FIRST: Seat = Seat::new(0);

#[test]
fn a_game_that_has_ended_early_is_over_until_that_is_taken_back() {
    let mut play = start("barragoon", "", None);
    play.end(Ending::forfeit(2, FIRST, Termination::Abandoned).unwrap()).unwrap();
    for play in [&play, &Replay::of(&play.record()).unwrap().play] {
        assert_eq!((play.to_act(), play.legal(FIRST), play.places()), (None, vec![], Some(vec![2, 1])));
        assert_eq!(play.status(), "Brown wins: White left the game");
        assert!(matches!(play.clone().act(None, "d2-d5", &mut seeded(0)), Err(Error::Over { .. })));
        assert!(play.clone().end(Ending::CALLED_OFF).is_err());
    }
    play.resume();
    act(&mut play, "d2-d5");
    assert_eq!((play.ending(), play.places()), (None, None));
}

#[test]
fn only_an_ending_that_a_record_can_hold_is_taken() {
    let mut play = start("chinese-checkers", "players=3", None);
    let win = |seat, termination| Ending { outcome: Some(Outcome::win(Seat::new(seat))), termination };
    for ending in [win(0, None), win(0, Some(Termination::Time)), win(5, Some(Termination::Agreement))] {
        assert!(matches!(play.end(ending), Err(Error::Ending(_))));
    }
    play.end(Ending::CALLED_OFF).unwrap();
    assert_eq!((play.outcome(), play.places()), (None, Some(vec![1, 1, 1])));
}

#[test]
fn the_leaders_come_first_and_nobody_else_does() {
    for ((game, options), seed) in TABLES.into_iter().zip(1..) {
        let (mut play, mut rng) = (start(game, options, None), seeded(seed));
        while play.to_act().is_some() {
            act_at_random(&mut play, &mut rng);
        }
        let (places, leaders) = (play.places().unwrap(), play.outcome().unwrap().leaders());
        assert!(Seat::all(places.len()).all(|seat| (places[seat.index()] == 1) == leaders.contains(seat)));
    }
}

#[test]
fn chinese_checkers_places_go_by_distance() {
    let mut play = start("chinese-checkers", "players=3 max-rounds=2", None);
    let distance =
        |play: &Play, seat| play.state::<parlour_chinese_checkers::ChineseCheckers>().unwrap().distance(seat);
    for gain in [1, 2, 2, 1, 1, 2] {
        let seat = play.to_act().unwrap();
        let after = |action: &String| {
            let mut next = play.clone();
            act(&mut next, action);
            next
        };
        let wanted = distance(&play, seat) - gain;
        play = play.legal(seat).iter().map(after).find(|next| distance(next, seat) == wanted).unwrap();
    }
    assert_eq!(play.places(), Some(vec![3, 2, 1]));
}

#[test]
fn kings_duel_places_go_by_the_order_of_going_out() {
    let position = "red=b6,f1,f10,j6 red-horseman=f1 red-hand=KKK red-pile= blue=a6 blue-horseman=a6 blue-hand=2 \
        blue-pile= white=f11 white-horseman=f11 white-hand=2 white-pile= black=k6 black-horseman=k6 black-hand=2 \
        black-pile= discards= turn=red round=3 phase=duel";
    let mut play = start("kings-duel", "players=4", Some(position));
    for attack in ["f10xf11:K", "j6xk6:K", "b6xa6:K"] {
        act(&mut play, attack);
        assert_eq!(play.whose_turn(), Some(FIRST));
        assert_ne!(play.to_act(), Some(FIRST));
        act(&mut play, "defend:2");
        if play.to_act().is_some() {
            act(&mut play, if attack.starts_with('f') { "f10-f9" } else { "f9-f8" });
        }
        while play.to_act().is_some_and(|seat| seat != FIRST) {
            act(&mut play, "pass");
        }
    }
    assert_eq!(play.places(), Some(vec![1, 2, 4, 3]));
}

#[test]
fn the_seat_waited_for_is_asked_last_and_the_others_in_turn_order() {
    let mut play = start("kings-duel", "players=4", None);
    act(&mut play, "f3-f4");
    assert_eq!(play.asking_order().map(Seat::index).collect::<Vec<_>>(), [2, 3, 0, 1]);
}
