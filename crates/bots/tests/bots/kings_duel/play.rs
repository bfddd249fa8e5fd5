//! How the bots play, and how they answer.

use std::collections::HashSet;

use parlour_bots::{HasBots, Level, Question, Random, Settings};
use parlour_core::chance::{seeded, split};
use parlour_core::{Game, Seat};
use parlour_kings_duel::KingsDuel;
use parlour_search::{Limits, Score};

use super::fixture::{Bot, Log, RED, baseline, level, score};

#[test]
fn every_level_takes_a_win_in_one() {
    for (options, fields, win) in [
        ("", "red=f1,f10,e6,g6 red-hand=2255K white=f11,e7 white-hand=34 discards=KKKKKKK", "f10xf11:K"),
        ("finish=all-four", "red=a6,f1,f10,k6,e6,g6 red-hand=23 white=", "f10-f11"),
        ("max-rounds=5", "red=f1 white=b6,f11,e6,g6 turn=white", "b6-a6"),
        ("", "red=f1,g6 white=f2,f11 white-hand=239K discards=KKKKKKK phase=defend duel=f1xf2:Q", "defend:K"),
    ] {
        let log = Log::at(options, fields);
        for (number, seed) in (1..=8).zip(0..) {
            let report = log.ask(&mut level(number), log.game.to_act().unwrap(), 1, seed);
            assert_eq!(report.action(), Some(&log.action(win)), "level {number}");
            assert!(matches!(report.lines[0].score, Score::WinIn(_)));
        }
    }
}

#[test]
fn the_last_kings_space_is_defended_with_the_best_card() {
    let log = Log::at("", "red=f1,g6 red-hand=229K white=f2,f11 white-hand=35 turn=white phase=defend duel=f2xf1:Q");
    assert_eq!(log.choice(&mut level(8), RED, 0), "defend:K");
}

#[test]
fn the_last_seat_left_walks_to_all_four_kings_spaces() {
    for number in [1, 8] {
        let (mut log, mut chance) = (Log::at("finish=all-four", "red=f1,f2,f3,e2 white="), seeded(0));
        while log.game.outcome().is_none() {
            log.play(log.action(&log.choice(&mut level(number), RED, 0)), &mut chance);
        }
        assert!(log.game.round() <= 5 + 15, "level {number} took until round {}", log.game.round());
    }
}

#[test]
fn a_joker_is_played_out_of_turn_at_a_besieger_and_otherwise_kept() {
    let fields = "red=f1,g6 red-hand=2X white-hand=35K turn=white";
    assert_eq!(Log::at("", &format!("{fields} white=f2,f11")).choice(&mut level(8), RED, 0), "joker:red:white");
    let calm = Log::at("", &format!("{fields} white=f10,f11")).ask(&mut level(8), RED, 100_000, 0);
    assert_eq!((calm.action(), calm.nodes), (None, 0));
}

#[test]
fn a_remembered_card_changes_the_chances() {
    let start = Log::at("", "red=f1,f10 red-hand=AQK white=f11,g6 white-hand=X turn=white");
    let [lost_king, lost_ace] = ["K2", "A2"].map(|cards| start.clone().then("joker:white:red g6-g5", cards));
    let chance = |log: &Log| {
        let question = Question::new(Limits::nodes(500), 0).with_only(vec![log.action("f10xf11:Q")]);
        level(8).think(&log.sight(RED), &question, &mut |_| {}).lines[0].chance
    };
    assert!(chance(&lost_ace) > 0.999 && chance(&lost_king) < 0.8, "{} {}", chance(&lost_ace), chance(&lost_king));
}

#[test]
fn an_imagined_defender_steals_the_card_that_was_to_follow_a_tie() {
    // White is known to hold a king and the card that it stole. Red wins with its second king, unless that is stolen.
    let start = |hand| Log::at("", &format!("red=f1,f10 red-hand={hand} white=f11,g6 white-hand=XX turn=white"));
    let [with_joker, with_two] = [("KKKX", "KX3"), ("2KKK", "K23")]
        .map(|(hand, cards)| start(hand).then("joker:white:red joker:white:red g6-g5", cards));
    let chance = |log: &Log| {
        let question = Question::new(Limits::nodes(2000), 0).with_only(vec![log.action("f10xf11:K")]);
        level(8).think(&log.sight(RED), &question, &mut |_| {}).lines[0].chance
    };
    assert!(chance(&with_two) > 0.99 && chance(&with_joker) < 0.9, "{} {}", chance(&with_two), chance(&with_joker));
}

#[test]
fn a_bot_hoards_only_when_its_rivals_do() {
    let pairs = |blue: &str| {
        let seats = "red=e2,e3,f1,f2,f3,g2,g3 blue=a6,b6,c6 white=f9,f10,f11";
        let hands = format!("red-hand=A23457JJQKK blue-hand={blue} white-hand=A2345678999");
        let log = Log::at("players=3", &format!("{seats} {hands} round=12"));
        (0..10).filter(|&seed| log.choice(&mut level(7), RED, seed).contains('@')).count()
    };
    assert_eq!(pairs("A23"), 10);
    assert!(pairs("A2345678TTJ") < 10);
}

#[test]
fn the_policy_takes_more_than_its_share_from_three_hoarders() {
    let share = score("players=4 max-rounds=60", &mut level(8), &mut baseline("heuristic"), 60, 1);
    assert!(share > 0.3, "{share}");
}

#[test]
fn duel_cards_of_like_worth_are_mixed() {
    let log =
        Log::at("", "red=f1,f2,f3 red-hand=34568 white=f4,f10,f11 white-hand=35 turn=white phase=defend duel=f4xf3:Q");
    let cards: HashSet<String> = (0..20).map(|seed| log.choice(&mut level(8), RED, seed)).collect();
    assert!(cards.len() > 1, "{cards:?}");
}

#[test]
fn lines_only_progress_and_nodes_are_honoured_on_any_number_of_threads() {
    let log = Log::dealt("players=3", &mut seeded(5));
    for threads in [1, 2] {
        let mut bot = KingsDuel::engine(Level::TOP, Settings::new(threads, 1));
        let (mut question, mut news) = (Question::new(Limits::nodes(20_000), 1).with_lines(3), 0);
        let report = bot.think(&log.sight(RED), &question, &mut |report| news += usize::from(report.lines.len() == 3));
        assert!(news > 0 && (20_000..20_100).contains(&report.nodes), "{news} {}", report.nodes);
        assert!(report.lines.is_sorted_by(|a, b| a.chance >= b.chance) && report.lines.len() == 3);
        assert!((0.15..0.7).contains(&report.lines[0].chance));
        question.only = vec![log.action("e2-f5"), log.action("e2-f6")];
        let lines = bot.think(&log.sight(RED), &question, &mut |_| {}).lines;
        assert_eq!(
            lines.iter().map(|line| line.actions[0]).collect::<HashSet<_>>(),
            question.only.into_iter().collect()
        );
    }
}

#[test]
fn a_stopped_search_still_answers() {
    let (log, question) = (Log::dealt("setup=free", &mut seeded(0)), Question::new(Limits::nodes(u64::MAX), 0));
    question.limits.stop.set();
    assert!(level(8).think(&log.sight(RED), &question, &mut |_| {}).action().is_some());
    assert_eq!(log.choice(&mut level(8), Seat::new(1), 0), "");
}

#[test]
fn bots_finish_games_under_any_options() {
    let mut random: Bot = Box::new(Random);
    for options in [
        "players=3 setup=free finish=all-four",
        "players=4 hand=13 numbers= max-rounds=40",
        "hand=0 second-hand=0 greens=f1,a6,b6,f10 bonus=b6 numbers=f1:K,f11:K",
    ] {
        assert!(score(options, &mut level(6), &mut random, 3, 100) > 0.5, "{options}");
    }
}

#[test]
fn no_level_gives_up_a_kings_space_in_the_last_round() {
    let log = Log::at("players=3 max-rounds=5", "red=f1 blue=a6 white=f11,k6,f10 turn=white");
    for (number, seed) in (1..=8).flat_map(|number| (0..10).map(move |seed| (number, seed))) {
        let choice = log.choice(&mut level(number), Seat::new(2), seed);
        assert!(choice.starts_with("f10-"), "level {number} played {choice}");
    }
}

#[test]
fn equal_bots_bring_a_game_to_its_end() {
    for (options, most) in [("", 20), ("players=3", 35), ("players=4", 45), ("players=4 finish=first-out", 20)] {
        for number in [1, 4, 7] {
            let rounds = |seed| {
                let (mut chance, mut bot) = (seeded(seed), level(number));
                let mut log = Log::dealt(options, &mut chance);
                while let Some(seat) = log.game.to_act() {
                    log.play(
                        *log.ask(&mut bot, seat, 1, split(seed, log.events.len() as u64)).action().unwrap(),
                        &mut chance,
                    );
                }
                log.game.round()
            };
            let mut rounds: Vec<u32> = (0..21).map(rounds).collect();
            rounds.sort_unstable();
            assert!(rounds[10] <= most && rounds[20] < 150, "level {number}, {options}: {rounds:?}");
        }
    }
}

#[test]
fn a_small_search_beats_random_play() {
    assert!(score("", &mut level(8), &mut (Box::new(Random) as Bot), 50, 200) >= 0.98);
}

#[test]
fn the_tuned_heuristic_beats_its_first_weights_three_times_in_four() {
    assert!(score("", &mut baseline("heuristic"), &mut baseline("untuned"), 400, 0) >= 0.75);
}

/// The yardsticks go through a turn's stages as the policy does, so a change to those would move them unnoticed.
#[test]
fn the_yardsticks_are_frozen() {
    let ends = [("heuristic", ""), ("heuristic", "players=4"), ("untuned", "")].map(|(name, options)| {
        let (mut chance, mut bot) = (seeded(1), baseline(name));
        let mut log = Log::dealt(options, &mut chance);
        while let Some(seat) = log.game.to_act() {
            log.play(*log.ask(&mut bot, seat, 0, 0).action().unwrap(), &mut chance);
        }
        (log.game.round(), log.events.len())
    });
    assert_eq!(ends, [(12, 146), (150, 1864), (15, 171)]);
}
