use parlour_catalog::{Error, Play, find};
use parlour_core::Seat;
use parlour_core::chance::seeded;

use crate::{TABLES, act, act_at_random, start};

const FIRST: Seat = Seat::new(0);
const SECOND: Seat = Seat::new(1);

fn duel() -> Play {
    let position = "red=f1,f6 red-horseman=f1 red-hand=559K red-pile= white=f7,f11 white-horseman=f11 white-hand=24X \
                    white-pile= discards= turn=red round=3 phase=duel";
    start("kings-duel", "", Some(position))
}

#[test]
fn a_game_is_found_by_its_name_or_title_and_a_misspelled_one_gets_the_nearest() {
    assert_eq!(find("Kings\u{2019} Duel").unwrap().info.name, "kings-duel");
    assert_eq!(find("baragon").unwrap_err().to_string(), "there is no game \"baragon\": did you mean barragoon?");
    assert!(find("checkers").unwrap_err().to_string().ends_with("did you mean chinese-checkers?"));
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut play = start("barragoon", "", None);
    let before = play.position();
    let refusal = play.act(Some(SECOND), "c8-c6", &mut seeded(0)).unwrap_err();
    assert_eq!(refusal.to_string(), "c8-c6: that is for white to play, not brown");
    assert!(matches!(play.act(None, "d2-d6", &mut seeded(0)), Err(Error::Illegal { .. })));
    assert!(matches!(play.redo("d2-d5", &["K".parse().unwrap()]), Err(Error::Cards(_))));
    assert_eq!((play.position(), play.steps().len()), (before, 0));
}

#[test]
fn asking_for_another_seats_action_tells_nothing_of_its_hand() {
    let refusal = |action| duel().act(Some(SECOND), action, &mut seeded(0)).map(|_| ()).unwrap_err();
    for action in ["f6xf7:K", "f6xf7:Q", "joker:red:white"] {
        assert!(matches!(refusal(action), Error::OutOfTurn { .. }), "{action}");
    }
}

#[test]
fn an_attack_is_masked_from_all_but_its_seat_until_the_defence() {
    let mut play = duel();
    act(&mut play, "f6xf7:K joker:white:red");
    let attack = |play: &Play, viewer| play.seen_steps(viewer, 0)[0].action.clone();
    assert_eq!(
        [Some(FIRST), Some(SECOND), None].map(|viewer| attack(&play, viewer)),
        ["f6xf7:K", "f6xf7:?", "f6xf7:?"]
    );
    act(&mut play, "defend:2");
    assert_eq!(attack(&play, None), "f6xf7:K");
    let reveal = play.seen_steps(None, 2).remove(0).reveals.unwrap();
    assert_eq!((reveal.index, reveal.action.as_str()), (0, "f6xf7:K"));
}

#[test]
fn a_takeback_returns_to_the_askers_last_decision() {
    let mut play = start("barragoon", "", None);
    assert_eq!(play.undo_point(FIRST), Err(Error::NothingToUndo("white")));
    act(&mut play, "d2-d5 c8-c6 d5xd8 @d7:x");
    assert_eq!((play.undo_point(FIRST), play.undo_point(SECOND)), (Ok(2), Ok(3)));
}

#[test]
fn a_takeback_crosses_no_defence_and_no_random_card() {
    for (actions, point) in [("5hh@f2", Ok(0)), ("f6xf7:K", Ok(0)), ("f6-f5", Err(())), ("f6xf7:9 defend:4", Err(()))] {
        let mut play = duel();
        act(&mut play, actions);
        assert_eq!(play.undo_point(FIRST), point.map_err(|()| Error::Irrevocable), "{actions}");
    }
}

#[test]
fn truncating_gives_back_each_earlier_moment() {
    for (game, options) in TABLES {
        let (mut play, mut rng, mut moments) = (start(game, options, None), seeded(2), Vec::new());
        let moment = |play: &Play| (play.position(), play.seen_steps(Some(SECOND), 0), play.record());
        while play.to_act().is_some() && moments.len() < 40 {
            moments.push(moment(&play));
            act_at_random(&mut play, &mut rng);
        }
        while let Some(earlier) = moments.pop() {
            play.truncate(moments.len());
            assert_eq!(moment(&play), earlier);
        }
    }
}

#[test]
fn perft_counts_the_same_on_two_threads_and_refuses_chance() {
    assert_eq!(start("barragoon", "", None).perft(3, 2), Ok(27500));
    assert_eq!(start("kings-duel", "", None).perft(1, 1), Err(Error::HasChance("kings-duel")));
}
