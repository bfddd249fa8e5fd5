//! How the bots play.

use std::collections::HashSet;

use parlour_barragoon::{Barragoon, Side};
use parlour_bots::{Engine, HasBots, Question, Random, Sight};
use parlour_core::Game;
use parlour_core::chance::split;
use parlour_search::{Limits, Score};

use super::fixture::{Table, level};

type Bot = Box<dyn Engine<Barragoon>>;

fn baseline(name: &str) -> Bot {
    (Barragoon::BASELINES.iter().find(|baseline| baseline.name == name).unwrap().make)()
}

/// The first bot's points from `games` games, in which it has the side to move in every other one.
fn points(start: &Table, mut bots: [Bot; 2], nodes: u64, games: u64) -> f32 {
    let game = |number: u64| {
        let (mut table, own) = (start.clone(), Side::BOTH[number as usize % 2].seat());
        for step in 0.. {
            let Some(seat) = table.game.to_act() else { break };
            let question = Question::new(Limits::nodes(nodes), split(number, step));
            table.play(*table.ask(&mut *bots[usize::from(seat != own)], &question).action().unwrap());
        }
        table.game.outcome().unwrap().share(own)
    };
    (0..games).map(game).sum()
}

fn best(table: &Table, nodes: u64, seed: u64) -> String {
    table.game.action_text(*table.ask(&mut *level(8), &Question::new(Limits::nodes(nodes), seed)).action().unwrap())
}

#[test]
fn the_top_level_beats_the_yardsticks_and_they_beat_random() {
    let start = Table::new("", "");
    assert!(points(&start, [level(8), baseline("greedy")], 2_000, 6) >= 6.0);
    assert!(points(&start, [level(8), baseline("uct")], 2_000, 4) >= 4.0);
    assert!(points(&start, [baseline("greedy"), Box::new(Random)], 1, 10) >= 9.0);
    assert!(
        points(&Table::new("express-white=2 express-brown=2", ""), [baseline("uct"), Box::new(Random)], 30_000, 4)
            >= 3.0
    );
}

#[test]
fn the_first_level_beats_random_but_loses_to_a_player_who_minds_attacks() {
    let start = Table::new("", "");
    assert!(points(&start, [level(1), Box::new(Random)], 100, 20) >= 14.0);
    assert!(points(&start, [level(1), baseline("greedy")], 100, 20) <= 4.0);
}

#[test]
fn a_side_that_is_well_ahead_wins_before_any_draw() {
    for position in [
        "white=2a1,3b1,3c1 brown=3f8 barragoons=c5:x,e5:ns,b7:all,f3:ne turn=white",
        "white=2a1,3b1,4c1,2d1 brown=3f8,2b9 barragoons=a5:x,b4:x,b6:x,c5:x,e5:x,f4:x,f6:x,g5:x turn=white",
    ] {
        assert!(points(&Table::new("", position), [level(8), level(5)], 10_000, 1) >= 1.0, "{position}");
    }
}

#[test]
fn the_leader_avoids_the_third_repetition_and_the_loser_takes_it() {
    let mut table = Table::new("", "white=3a1,3b1,3c1,4d1 brown=2g9 barragoons=d5:x turn=white");
    table.play_text("a1-a3 g9-g8 a3-a1 g8-g9 a1-a3 g9-g8 a3-a1");
    assert_eq!(best(&table, 5_000, 0), "g8-g9");
    let mut table = Table::new("", "white=3a1,3b1,3c1,4d1 brown=2g9 barragoons=d5:x turn=brown");
    table.play_text("g9-g8 a1-a3 g8-g9 a3-a1 g9-g8 a1-a3 g8-g9");
    assert!((0..5).all(|seed| best(&table, 2_000, seed) != "a3-a1"));
}

#[test]
fn the_capturer_bars_the_recapture() {
    let mut table = Table::new("", "white=2d5,2a1,2g1 brown=3d8,2a9,2g9 barragoons= turn=white placing=white");
    table.play_text(&best(&table, 5_000, 0));
    assert!(table.game.check(table.game.parse_action("d8xd5").unwrap()).is_err());
}

#[test]
fn the_victim_secures_its_recapture() {
    let table = Table::new("", "white=3d5,2a1,2g1 brown=2d7,2a9,2g9 barragoons= turn=white placing=brown,white");
    assert!(["@d6:s", "@d6:ns"].contains(&best(&table, 5_000, 0).as_str()));
}

#[test]
fn seeds_vary_the_opening() {
    let openings: HashSet<String> = (0..12).map(|seed| best(&Table::new("", ""), 5_000, seed)).collect();
    assert!(openings.len() >= 3, "{openings:?}");
}

#[test]
fn lines_are_distinct_legal_and_best_first_with_progress_on_the_way() {
    let mut table = Table::new("", "");
    for actions in ["d2-d5 e8-e7", "d5xd8", "@d7:x"] {
        table.play_text(actions);
        let (question, mut depths) = (Question::new(Limits::nodes(30_000), 0).with_lines(3), Vec::new());
        let report = level(8).think(&table.sight(), &question, &mut |report| depths.push(report.depth));
        assert!(depths.len() > 1 && depths.is_sorted());
        assert!(report.lines.is_sorted_by(|a, b| a.chance >= b.chance));
        assert_eq!(report.lines.iter().map(|line| line.actions[0]).collect::<HashSet<_>>().len(), 3);
        for line in &report.lines {
            let mut table = table.clone();
            line.actions.iter().for_each(|&action| table.play(action));
        }
    }
}

#[test]
fn chances_follow_the_tiles() {
    let chance = |position| {
        Table::new("", position).ask(&mut *level(8), &Question::new(Limits::nodes(5_000), 0)).lines[0].chance
    };
    assert!((0.4..0.65).contains(&chance("")));
    assert!(chance("white=3a1,3b1,3c1,4d1,2e1 brown=2g9,3f9 barragoons=d5:x turn=white") > 0.9);
    assert!(chance("white=3a1,3b1,3c1,4d1,2e1 brown=2g9,3f9 barragoons=d5:x turn=brown") < 0.1);
}

#[test]
fn a_loss_is_not_claimed_while_a_placement_saves_the_game() {
    let table = Table::new("", "white=2a1 brown=2a3,2g9 barragoons= turn=white placing=white");
    let report = table.ask(&mut *level(8), &Question::new(Limits::depth(2), 0));
    assert!(matches!(report.lines[0].score, Score::Points(_)));
}

#[test]
fn a_seat_that_is_not_waited_for_gets_no_action() {
    let table = Table::new("", "");
    let sight = Sight::of(&table.options, &table.game, [], Side::Brown.seat());
    for mut bot in [level(1), level(8), baseline("greedy"), baseline("uct")] {
        assert_eq!(bot.think(&sight, &Question::new(Limits::nodes(10), 0), &mut |_| {}).action(), None);
    }
}
