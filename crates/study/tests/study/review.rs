use parlour_catalog::{Entry, GAMES, Limits, Play, Replay, find};
use parlour_core::chance::seeded;
use parlour_core::record::Reader;
use parlour_study::review::{self, Case, Grade, Review, annotate};
use rand::seq::IndexedRandom;

fn played(game: &str, position: &str, actions: &str) -> Play {
    let mut play = Play::new(find(game).unwrap(), [("", ""); 0], Some(position), &mut seeded(1)).unwrap();
    for action in actions.split_whitespace() {
        play.act(None, action, &mut seeded(1)).unwrap();
    }
    play
}

fn at_random(game: &'static Entry) -> Play {
    let mut rng = seeded(3);
    let mut play = Play::new(game, [("", ""); 0], None, &mut rng).unwrap();
    for _ in 0..24 {
        let action = play.legal(play.to_act().unwrap()).choose(&mut rng).unwrap().clone();
        play.act(None, &action, &mut rng).unwrap();
    }
    play
}

fn replayed(record: &str) -> Play {
    Replay::of(&Reader::new(record.as_bytes()).next().unwrap().unwrap()).unwrap().play
}

/// The kind of what is wrong with the action at `index`.
fn fault(review: &Review, index: usize) -> &str {
    review.actions[index].better.as_ref().map_or("", |better| better.kind())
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
        let play = at_random(game);
        let (review, mut record) = (reviewed(&play), play.record());
        assert!(review.actions.iter().any(|judgement| judgement.better.is_some()), "{game:?}");
        assert!(review.seats.iter().all(|seat| seat.chances.len() == 25 && seat.luck.is_some() == game.info.cards));
        record.main.entries[0].comments.push("my own words".to_owned());
        annotate(&review.actions, &play, &mut record);
        let text = record.to_string();
        let mut again = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!(Replay::of(&again).unwrap().play.position(), play.position());
        annotate(&review.actions, &play, &mut again);
        assert_eq!(again.to_string(), text);
        assert!(again.main.entries[0].comments.contains(&"my own words".to_owned()));
    }
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads_and_for_one_action_alone() {
    for game in GAMES {
        let play = at_random(game);
        let review = reviewed(&play);
        assert_eq!(review::run(&play, &Limits::nodes(5_000), 3, &|_| {}).unwrap(), review);
        assert_eq!(Case::last(&play).unwrap().judge(&Limits::nodes(5_000)).unwrap(), review.actions[23]);
    }
}

#[test]
fn a_win_that_is_passed_up_is_an_error_however_sure_the_game() {
    let position = "red=i5,j5,j6,l6,n1,n2,n3,o2,p2,q1 blue=a1,b1,b2,c1,c2,c3,d2,d3,d4,e6 turn=blue round=52";
    assert_eq!(fault(&reviewed(&played("chinese-checkers", position, "e6-e7")), 0), "misses-finish");
    let position = "white=4b1,3c1,2c2,3d2,3e1,2e2,4f1 brown=2d5 barragoons=a5:x,g5:x turn=white";
    let review = reviewed(&played("barragoon", position, "d2-d4 d5-d6 d4-e5 d6xe5"));
    assert_eq!([fault(&review, 0), fault(&review, 2)], ["misses-last-capture", "hangs-tile"]);
}

#[test]
fn a_hopeless_game_still_has_lessons_each_of_another_kind() {
    let review = reviewed(&replayed(
        "[Game \"barragoon\"]\n e2-e3 c8-d7 e3xe5 @c7:n d7-d5 d2xd5 @d4:es @d6:n d8-a8 e5xf6 @d8:en e8-f8 f6xf8 @d2:wn \
         @e7:n a8-c8 f8xe9 @d9:ws @b8:en f9-e6 e9xe7 @a7:x e6-f8 e7xf8 @f5:se @d3:s",
    ));
    let [hung, lost] = [11, 22].map(|index| &review.actions[index]);
    assert!(
        hung.action == "e8-f8" && hung.grade.is_error() && lost.action == "e6-f8" && lost.grade.is_error(),
        "{review:?}"
    );
    assert_eq!(hung.better.as_ref().unwrap().shown, ["e8-f8", "f6xf8"]);
    let saving = review.actions[15].better.as_ref().unwrap();
    assert_eq!(review.actions[15].action, "a8-c8");
    assert!(saving.turn == 2 && !saving.line.contains(&"f8xe9".to_owned()), "the placement saves the tile: {saving:?}");
    let mut kinds: Vec<&str> = review.seats[1].lessons.iter().map(|&index| fault(&review, index)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds.len(), 3, "{review:?}");
}

#[test]
fn luck_counts_every_card_that_a_seat_was_dealt_or_drew() {
    let play = at_random(find("kings-duel").unwrap());
    let review = reviewed(&play);
    let drawn = review.seats.iter().map(|seat| seat.draws.unwrap().cards).sum::<usize>();
    assert!(review.seats.iter().all(|seat| seat.draws.unwrap().cards >= 3) && drawn > play.deal().len());
    assert!((review.seats[0].luck.unwrap() + review.seats[1].luck.unwrap()).abs() < 1e-6);
}

#[test]
fn a_second_review_takes_back_the_marks_of_the_first_but_not_a_line_that_somebody_has_worked_on() {
    let play = played("barragoon", "white=3d2,4b1,2g1 brown=3d8,4b9,2g9 barragoons=a5:x,g5:x turn=white", "d2-d5");
    let (mut review, mut record) = (reviewed(&play), play.record());
    annotate(&review.actions, &play, &mut record);
    assert_eq!(record.main.entries[0].marks.len(), 1);
    record.main.entries[0].variations[0].entries[0].comments.push("I saw this".to_owned());
    annotate(&review.actions, &play, &mut record);
    assert_eq!(record.main.entries[0].variations.len(), 1);
    (review.actions[0].grade, review.actions[0].better) = (Grade::Good, None);
    annotate(&review.actions, &play, &mut record);
    assert!(record.main.entries[0].marks.is_empty() && record.to_string().contains("I saw this"), "{record}");
}

#[test]
fn words_that_somebody_types_inside_a_reviews_comments_outlast_the_next_review() {
    let play = played("barragoon", "white=3d2,4b1,2g1 brown=3d8,4b9,2g9 barragoons=a5:x,g5:x turn=white", "d2-d5");
    let (review, mut annotated) = (reviewed(&play), play.record());
    annotate(&review.actions, &play, &mut annotated);
    let (written, reason) =
        (annotated.main.entries[0].comments[0].clone(), &review.actions[0].better.as_ref().unwrap().reason);
    for (typed, reasons) in [
        (format!("Mine {written}"), 1),
        (format!("{written} Mine"), 1),
        (written.replace("[%words", "Mine [%words"), 2),
    ] {
        let mut record = annotated.clone();
        record.main.entries[0].comments[0] = typed;
        record.main.entries[0].variations[0].comments[0].push_str(" Theirs");
        annotate(&review.actions, &play, &mut record);
        let entry = &record.main.entries[0];
        let comments = entry.comments.join(" ");
        assert_eq!(
            [comments.matches("Mine").count(), comments.matches(reason.as_str()).count()],
            [1, reasons],
            "{record}"
        );
        assert!(entry.variations.len() == 1 && entry.variations[0].comments[0].ends_with("Theirs"), "{record}");
    }
}
