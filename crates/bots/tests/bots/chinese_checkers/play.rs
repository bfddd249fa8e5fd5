use std::collections::HashSet;

use parlour_bots::Question;
use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::{Game, Seat};
use parlour_search::{Limits, Score};

use super::fixture::{Table, bot};

const LEVELS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

/// The end of a game in which `name` has one seat, chosen by `seed`, and `rival` all the others; and that seat.
fn game_against(options: &str, name: &str, rival: &str, seed: u64) -> (ChineseCheckers, Seat) {
    let mut table = Table::new(options, "");
    let mut names = vec![rival; table.options.seats().len()];
    let seat = seed as usize % names.len();
    names[seat] = name;
    table.play_while(&names, seed, |_| true);
    (table.game, Seat::new(seat))
}

fn score(options: &str, name: &str, rival: &str, games: u64) -> f32 {
    let games = (0..games).map(|seed| game_against(options, name, rival, seed));
    games.map(|(game, seat)| game.outcome().unwrap().share(seat)).sum()
}

#[test]
fn every_level_takes_a_win_in_one_even_by_a_long_chain() {
    let red = "red=f5,n2,n3,n4,o1,o2,o3,p1,p2,q1";
    let ladder = "d4,g5,i4,k5,m6";
    for (options, rivals) in [
        ("", format!("blue={ladder},a1,b1,b2,c1,c2")),
        ("finish=first", format!("blue={ladder},a1,b1,b2,c1,c2")),
        ("players=3", format!("green={ladder},a1,b1,b2,c1,c2 purple=j10,k10,k11,l10,l11,l12,m10,m11,m12,m13")),
    ] {
        let table = Table::new(options, &format!("{red} {rivals} turn=red"));
        for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
            let report = table.ask(&mut bot(level), 1, seed);
            assert_eq!(report.action().unwrap().to_string(), "f5-n1", "level {level} under {options}");
            assert!(matches!(report.lines[0].score, Score::WinIn(_)));
        }
    }
}

#[test]
fn every_level_brings_its_last_piece_home() {
    for options in ["", "players=3", "players=4 corners=closed", "players=6 target-lock=off", "jumps=long"] {
        for (seed, level) in (0..).zip(LEVELS) {
            let (game, _) = game_against(options, level, level, seed);
            assert!(!game.finished().is_empty() && game.round() < 100, "level {level}: {}", game.position());
        }
    }
}

#[test]
fn the_top_level_beats_a_bot_that_sits_at_home_by_finishing() {
    for seed in 0..4 {
        let (game, seat) = game_against("", "8", "home", seed);
        assert_eq!(game.finished().iter().collect::<Vec<_>>(), [seat], "{}", game.position());
    }
}

#[test]
fn sealing_a_target_hole_does_not_pay() {
    assert!(score("", "8", "sealer", 4) > 3.9);
    assert!(score("", "3", "sealer", 4) > 3.9);
}

#[test]
fn the_top_level_wins_twice_its_share_against_greedy_bots() {
    assert!(score("", "8", "greedy", 6) > 5.9);
    assert!(score("players=3", "8", "greedy", 6) >= 4.0);
    assert!(score("players=6", "8", "greedy", 6) >= 2.0);
}

#[test]
fn a_level_beats_the_one_two_below_it() {
    for (stronger, weaker) in [("3", "1"), ("4", "2"), ("5", "3"), ("6", "4")] {
        assert!(score("", stronger, weaker, 12) > 7.0, "{stronger} against {weaker}");
    }
}

#[test]
fn a_bot_that_has_lost_still_heads_for_home() {
    let position = "red=m5,n2,n3,n4,o1,o2,o3,p1,p2,q1 blue=a1,b1,b2,c1,c2,c3,d2,d3,h5,m9 turn=blue";
    for level in LEVELS {
        let mut table = Table::new("", position);
        let before = table.game.distance(Seat::new(1));
        table.play_while(&["8", level], 0, |_| true);
        assert!(table.game.distance(Seat::new(1)) < before, "level {level}: {}", table.game.position());
    }
}

#[test]
fn play_varies_with_the_seed() {
    let opening = |seed| {
        let mut table = Table::new("", "");
        table.play_while(&["8", "8"], seed, |game| game.round() <= 5);
        table.game.position()
    };
    assert!((0..10).map(opening).collect::<HashSet<_>>().len() >= 5);
}

#[test]
fn lines_are_different_legal_and_best_first_all_through_a_game() {
    for options in ["", "players=3"] {
        let (mut table, mut bot) = (Table::new(options, ""), bot("8"));
        while table.game.to_act().is_some() {
            let (question, mut told) = (Question::new(Limits::nodes(3000), 1).with_lines(3), 0);
            let lines = bot.think(&table.sight(), &question, &mut |_| told += 1).lines;
            assert!(told > 0);
            assert_eq!(lines.iter().map(|line| line.actions[0]).collect::<HashSet<_>>().len(), 3);
            assert!(lines.is_sorted_by(|one, other| one.chance >= other.chance), "{lines:?}");
            for line in &lines {
                let mut ahead = table.clone();
                line.actions.iter().for_each(|&action| ahead.play(action));
            }
            table.play(lines[0].actions[0]);
        }
    }
}

#[test]
fn under_a_short_limit_it_plays_for_distance() {
    assert!(score("max-rounds=6", "8", "greedy", 6) > 4.4);
}
