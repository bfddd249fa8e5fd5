//! Measures Chinese Checkers races: the moves that the top level takes at 100 ms each, beside one 10-second plan.

use std::time::{Duration, Instant};

use parlour_bots::{HasBots, Level, Question, Settings, Sight};
use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::{Game, Options, Seat};
use parlour_search::{Limits, Report};

const POSITIONS: u64 = 100;
const QUICK: Duration = Duration::from_millis(100);
const LONG: Duration = Duration::from_secs(10);
/// A race of this many moves or fewer is solved exactly, so it would show nothing.
const SOLVED: u32 = 5;

fn ask(options: &Options, game: &ChineseCheckers, level: Level, limits: Limits, seed: u64) -> Option<Report<Action>> {
    let mut bot = ChineseCheckers::engine(level, Settings::new(1, 1));
    Some(bot.think(&Sight::of(options, game, [], game.to_act()?), &Question::new(limits, seed), &mut |_| {}))
}

fn has_passed_everybody(game: &ChineseCheckers, seat: Seat) -> bool {
    let row = |hole| game.target(seat).upright(hole).1;
    (game.occupied() - game.pieces(seat)).iter().map(row).max() < game.pieces(seat).iter().map(row).min()
}

/// The first position of the race in a quick game.
fn start_of_race(options: &Options, seed: u64) -> Option<ChineseCheckers> {
    let mut game = ChineseCheckers::new(options);
    while !has_passed_everybody(&game, game.to_act()?) {
        game.apply(*ask(options, &game, Level::new(4)?, Limits::nodes(1), seed)?.action()?);
    }
    Some(game)
}

/// The moves that the seat to act takes to finish, thinking afresh for each, while its rival stands still.
fn moves_taken(options: &Options, mut game: ChineseCheckers) -> Option<u32> {
    let (seat, mut moves) = (game.to_act()?, 0);
    while !game.has_filled_target(seat) {
        let report = ask(options, &game, Level::TOP, Limits::time(QUICK), 0)?;
        let &Action::Move { from, to } = report.action()? else { return None };
        game.relocate(seat, from, to);
        moves += 1;
    }
    Some(moves)
}

fn main() {
    let options = Options::standard(ChineseCheckers::INFO);
    let races = (0..).filter_map(|seed| start_of_race(&options, seed)).filter_map(|game| {
        let started = Instant::now();
        let planned = ask(&options, &game, Level::TOP, Limits::time(LONG), 0)?.depth;
        (planned > SOLVED).then(|| (planned, started.elapsed(), moves_taken(&options, game).expect("a racer can move")))
    });
    let (mut planned, mut spent, mut extras) = (0, Duration::ZERO, Vec::new());
    for (plan, time, taken) in races.take(POSITIONS as usize) {
        (planned, spent) = (planned + plan, spent + time);
        extras.push(f64::from(taken) - f64::from(plan));
    }
    let count = POSITIONS as f64;
    let mean = extras.iter().sum::<f64>() / count;
    let variance = extras.iter().map(|extra| (extra - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (length, seconds) = (f64::from(planned) / count, spent.as_secs_f64() / count);
    println!("{POSITIONS} races: the long search plans {length:.1} moves, in {seconds:.1} s");
    println!("played at {QUICK:?} a move: {mean:+.2} +/- {:.2} moves", 1.96 * (variance / count).sqrt());
}
