use std::collections::BTreeSet;

use parlour_catalog::GAMES;

use super::{Attempt, Lesson, course, fits};

fn lesson(game: &str, id: &str) -> &'static Lesson {
    course(game).unwrap().iter().find(|lesson| lesson.id == id).unwrap()
}

/// Every way through a lesson, at its end. Of a task with many answers, only the first few lead on to the next.
fn endings(attempt: Attempt<'_>) -> Vec<Attempt<'_>> {
    let Some(task) = attempt.task() else { return vec![attempt] };
    let answers = attempt.answers();
    assert!(!answers.is_empty(), "nothing does \"{}\"", task.ask());
    let follow = |(place, answer): (usize, &String)| {
        let mut next = attempt.clone();
        assert_eq!(next.try_action(answer), Ok(true), "{}", task.ask());
        if place < 12 || next.task().is_none() { endings(next) } else { Vec::new() }
    };
    answers.iter().enumerate().flat_map(follow).collect()
}

/// Where the first few answers to a task lead.
fn onward<'a>(attempt: &Attempt<'a>) -> Vec<Attempt<'a>> {
    let follow = |answer: &String| {
        let mut next = attempt.clone();
        assert_eq!(next.try_action(answer), Ok(true));
        next
    };
    attempt.answers().iter().take(12).map(follow).collect()
}

#[test]
fn every_game_has_eight_to_twelve_lessons_with_names_of_their_own() {
    for game in GAMES {
        let lessons = course(game.info.name).unwrap();
        assert!((8..=12).contains(&lessons.len()), "{game:?}");
        assert_eq!(lessons.iter().map(|lesson| &lesson.id).collect::<BTreeSet<_>>().len(), lessons.len());
    }
}

#[test]
fn every_lesson_plays_through_with_the_cards_that_it_lists() {
    for lesson in GAMES.iter().flat_map(|game| course(game.info.name).unwrap()) {
        let start = lesson.begin().unwrap_or_else(|error| panic!("{}: {error}", lesson.id));
        for end in endings(start) {
            assert_eq!(end.play().record().tag("Cards").unwrap_or(""), lesson.cards, "{}", lesson.id);
        }
    }
}

#[test]
fn every_task_that_can_be_missed_has_a_sentence_of_its_own_for_that() {
    let mut sentences = BTreeSet::new();
    for lesson in GAMES.iter().flat_map(|game| course(game.info.name).unwrap()) {
        let mut ways = vec![lesson.begin().unwrap()];
        for task in &lesson.tasks {
            let can_be_missed = ways.iter().any(|way| way.answers().len() < way.play().legal(way.seat()).len());
            assert_eq!(task.miss().is_some(), can_be_missed, "{}: {}", lesson.id, task.ask());
            assert!(task.miss().iter().all(|miss| sentences.insert(miss.to_string())), "{}: {}", lesson.id, task.ask());
            ways = ways.iter().flat_map(onward).collect();
        }
    }
}

#[test]
fn the_lessons_messages_are_just_those_that_they_say() {
    let mut said = BTreeSet::new();
    for lesson in GAMES.iter().flat_map(|game| course(game.info.name).unwrap()) {
        let tasks = lesson.tasks.iter().flat_map(|task| task.miss().into_iter().chain([task.ask()]));
        said.extend(tasks.chain([lesson.title(), lesson.rule(), lesson.done()]).map(|message| message.id().to_owned()));
    }
    let written = parlour_core::words::english().ids().filter(|id| id.starts_with("lesson-"));
    assert_eq!(said, written.map(str::to_owned).collect());
}

#[test]
fn each_barragoon_face_has_a_lesson() {
    let figures: Vec<_> = course("barragoon").unwrap().iter().filter_map(|lesson| lesson.figure.as_deref()).collect();
    for face in ["x", "n", "ew", "ne", "se", "all"] {
        assert!(figures.contains(&face), "{face}");
    }
}

#[test]
fn lessons_end_as_their_words_say() {
    for (game, id, status) in [
        ("chinese-checkers", "finish", "Red wins by finishing first"),
        ("chinese-checkers", "stranger", "Red wins by finishing first"),
        ("chinese-checkers", "limit", "Red wins at the round limit"),
        ("barragoon", "draw", "for the third time"),
        ("barragoon", "win", "has no tile that can move"),
        ("kings-duel", "win", "Red wins"),
    ] {
        for end in endings(lesson(game, id).begin().unwrap()) {
            assert!(end.play().status().contains(status), "{id}: {}", end.play().status());
        }
    }
}

#[test]
fn the_block_lesson_accepts_exactly_the_placements_that_stop_the_capture() {
    let start = lesson("barragoon", "block").begin().unwrap();
    let answers = start.answers();
    for action in start.play().legal(start.seat()).iter().filter(|action| !action.starts_with("@a1")) {
        let mut play = start.play().clone();
        for action in [action, "@a1:x", "g1-g2"] {
            // White's waiting move is not needed for the point, where the placement happens to bar it.
            if play.redo(action, &[]).is_err() {
                play.redo("g1-f1", &[]).unwrap();
            }
        }
        assert_eq!(play.redo("f8xf4", &[]).is_err(), answers.contains(action), "{action}");
    }
}

#[test]
fn a_wrong_try_gets_the_rules_reason_and_changes_nothing() {
    for (game, id, action, reason) in [
        ("chinese-checkers", "jump", "d2-f7", "needs a marble on e7"),
        ("barragoon", "no-entry", "d2-d5", "No Entry on d4"),
        ("barragoon", "one-way", "g5-d5", "One Way"),
        ("barragoon", "two-ways", "d2-d5", "Two Ways"),
        ("barragoon", "right-turn", "c6-d4", "Right Turn"),
        ("barragoon", "left-turn", "c2-d4", "Left Turn"),
        ("barragoon", "all-turns", "d2-d5", "All Turns on d4"),
        ("barragoon", "take-barragoon", "b5xd5", "a 2-tile cannot capture All Turns"),
        ("barragoon", "take-tile", "g5xd5", "a short move cannot capture"),
        ("kings-duel", "numbers", "f8xf9:9", "numbered space"),
        ("kings-duel", "home", "f1-f2", "only king's space"),
    ] {
        let mut attempt = lesson(game, id).begin().unwrap();
        let before = attempt.play().position();
        let error = attempt.try_action(action).unwrap_err().to_string();
        assert!(error.contains(reason), "{id}: {error}");
        assert_eq!(attempt.play().position(), before);
    }
}

#[test]
fn a_legal_action_that_misses_the_task_is_taken_back() {
    let mut attempt = lesson("chinese-checkers", "step").begin().unwrap();
    assert_eq!(attempt.try_action("c1-e5"), Ok(false));
    assert!(attempt.play().steps().is_empty());
    assert_eq!(attempt.try_action("D2 E7"), Ok(true));
}

#[test]
fn a_star_stands_for_any_text() {
    assert!(fits("d*-e*", "d1-e10") && fits("*", "") && fits("*:s", "@f5:s"));
    assert!(!fits("*:s", "@f5:ns") && !fits("d2-d5", "d2-d55") && !fits("d*-e*", "c1-e5"));
}
