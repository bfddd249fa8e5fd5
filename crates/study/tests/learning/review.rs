use parlour_catalog::{GAMES, Limits, Play, Replay, find};
use parlour_core::chance::seeded;
use parlour_core::record::Reader;
use parlour_study::review::{self, Grade, Review};
use rand::seq::IndexedRandom;

fn played(game: &str, position: &str, actions: &str) -> Play {
    let mut play = Play::new(find(game).unwrap(), [("", ""); 0], Some(position), &mut seeded(1)).unwrap();
    for action in actions.split_whitespace() {
        play.act(None, action, &mut seeded(1)).unwrap();
    }
    play
}

fn reviewed(play: &Play) -> Review {
    review::run(play, &Limits::nodes(5_000), 1, &|_| {}).unwrap()
}

#[test]
fn a_tile_left_to_be_taken_is_a_turning_point_with_the_capture_as_its_reason() {
    let position = "white=3d2,4b1,2g1 brown=3d8,4b9,2g9 barragoons=a5:x,g5:x turn=white";
    let review = reviewed(&played("barragoon", position, "d2-d5 d8xd5"));
    let [mistake, capture] = &review.actions[..] else { panic!("{review:?}") };
    assert!(mistake.grade >= Grade::Mistake && !capture.grade.is_error(), "{review:?}");
    let better = mistake.better.as_ref().unwrap();
    assert!(better.line[0] != "d2-d5" && better.reason.contains("3-tile on d8"), "{better:?}");
    assert_eq!(review.turning_points, [0]);
}

#[test]
fn a_seat_that_has_not_acted_gave_away_a_plain_zero() {
    let review = reviewed(&played("barragoon", "white=3d2 brown=3d8 barragoons= turn=white", ""));
    assert_eq!(review.seats[0].average_loss.to_string(), "0");
}

#[test]
fn an_attack_is_judged_the_same_whatever_the_defender_turns_out_to_hold() {
    let judged = |hand: &str| {
        let red = "red=f1,f7 red-horseman=f1 red-hand=47Q red-pile=";
        let white = format!("white=f8,f11 white-horseman=f11 white-hand={hand} white-pile=");
        let position = format!("{red} {white} discards= turn=red round=1 phase=duel");
        reviewed(&played("kings-duel", &position, &format!("f7xf8:Q defend:{}", &hand[1..]))).actions.swap_remove(0)
    };
    assert_eq!(judged("23"), judged("2K"));
}

#[test]
fn an_annotated_record_replays_keeps_peoples_comments_and_does_not_grow_when_reviewed_again() {
    for game in GAMES {
        let mut rng = seeded(3);
        let mut play = Play::new(game, [("", ""); 0], None, &mut rng).unwrap();
        for _ in 0..24 {
            let action = play.legal(play.to_act().unwrap()).choose(&mut rng).unwrap().clone();
            play.act(None, &action, &mut rng).unwrap();
        }
        let (review, mut record) = (reviewed(&play), play.record());
        assert!(review.actions.iter().any(|judgement| judgement.better.is_some()), "{game:?}");
        assert!(review.seats.iter().all(|seat| seat.chances.len() == 25 && seat.luck.is_some() == game.info.cards));
        record.main.entries[0].comments.push("my own words".to_owned());
        review.annotate(&play, &mut record);
        let text = record.to_string();
        let mut again = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(Replay::of(&again).unwrap().play.position(), play.position());
        review.annotate(&play, &mut again);
        assert_eq!(again.to_string(), text);
        assert!(again.main.entries[0].comments.contains(&"my own words".to_owned()));
    }
}
