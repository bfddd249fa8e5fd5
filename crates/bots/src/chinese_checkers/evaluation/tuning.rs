//! Fits the weights to self-play: `cargo test -p parlour-bots --lib fit_checkers -- --ignored` rewrites `weights.rs`.
//!
//! Each position is labelled with the lead in moves that later searches of its game found, and in the race with the
//! difference of the two shortest ways home. The weights are then a least-squares fit, held near the old ones.

use std::fmt::Write;

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Game, Options, Seat};
use parlour_search::{Limits, Meter, Score};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::terms::{HOLE, LADDER, MISFITS, PAIR, REAR, RUNGS, STRAGGLER, TERMS, VACANCY};
use super::{Evaluation, MOVE, hole_term, pair_term, weights};
use crate::chinese_checkers::player::Player;
use crate::chinese_checkers::position::Position;
use crate::chinese_checkers::race;
use crate::{Level, Question, Settings, Sight, Thinker};

const GENERATIONS: u64 = 4;
const GAMES: u64 = 500;
const NODES: u64 = 2_000;
/// How much of a label comes from the next position's label, and not from its own search.
const FORESIGHT: f64 = 0.7;
/// The share of moves made at random, so that the fit also meets the poor positions that a search must reject.
const EXPLORING: f64 = 0.12;
/// How many positions' worth of evidence an old weight counts for.
const INERTIA: f64 = 30.0;

/// The normal equations of the fit: a row for each term, with the right-hand side last.
struct Equations(Vec<[f64; TERMS + 1]>);

impl Equations {
    fn near(weights: &[i16; TERMS]) -> Self {
        let mut rows = vec![[0.0; TERMS + 1]; TERMS];
        for (term, row) in rows.iter_mut().enumerate() {
            (row[term], row[TERMS]) = (INERTIA, INERTIA * f64::from(weights[term]));
        }
        Self(rows)
    }

    fn add(&mut self, position: &Position<2>, label: f64) {
        let mut counts = [0.0; TERMS + 1];
        for seat in position.game.seats() {
            let sign = if seat == position.mover { 1.0 } else { -1.0 };
            all_terms(position, seat, |term, count| counts[term] += sign * f64::from(count));
        }
        counts[TERMS] = label;
        for (row, &count) in self.0.iter_mut().zip(&counts).filter(|&(_, &count)| count != 0.0) {
            row.iter_mut().zip(&counts).for_each(|(sum, other)| *sum += count * other);
        }
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    fn solve(mut self) -> [i16; TERMS] {
        for term in 0..TERMS {
            let pivot = self.0[term].map(|entry| entry / self.0[term][term]);
            for row in &mut self.0 {
                let factor = row[term];
                row.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= factor * pivot);
            }
            self.0[term] = pivot;
        }
        std::array::from_fn(|term| self.0[term][TERMS].round() as i16)
    }
}

/// Rare terms are fitted loosely, and a piece would sit for ever in a hollow that chance had dug. So outside the
/// target, worth must fall away from the centre line, and it must fall with the steps to a vacancy.
fn drain_hollows(weights: &mut [i16; TERMS]) {
    let sidewards = (0..13).flat_map(|row| (2..HOLE.columns).map(move |column| HOLE.term(row, column)));
    for term in sidewards.chain((2..VACANCY.columns).map(|steps| VACANCY.term(0, steps))) {
        weights[term] = weights[term].min(weights[term - 1] - 5);
    }
}

fn all_terms(position: &Position<2>, seat: Seat, mut each: impl FnMut(usize, i32)) {
    let game = &position.game;
    let places: Vec<_> = game.pieces(seat).iter().map(|hole| game.target(seat).upright(hole)).collect();
    for (count, &(x, y)) in places.iter().enumerate() {
        each(hole_term((x, y)), 1);
        places[..count].iter().for_each(|&(other_x, other_y)| each(pair_term((x - other_x, y - other_y)), 1));
    }
    position.standing(seat).passing_terms(game, seat, seat == position.mover, each);
}

/// The best action of a race and the mover's lead, from both seats' shortest ways home.
fn race_verdict(position: &Position<2>) -> Option<(Action, i32)> {
    let [own, other] = [position.mover, Seat::new(1 - position.mover.index())].map(|seat| {
        let mut openings = Vec::new();
        position.game.moves(seat, |from, to| openings.push((from, to)));
        race::beam::plan(position, seat, &openings, &mut Meter::new(&Limits::nodes(2 * NODES)))
    });
    let (own, other) = (own?.moves, other?.moves);
    Some((Action::Move { from: own[0].0, to: own[0].1 }, MOVE * (other.len() as i32 - own.len() as i32) + MOVE / 2))
}

fn learn_from_a_game(evaluation: &'static Evaluation, rng: &mut Seeded, equations: &mut Equations) {
    let options = Options::parse(ChineseCheckers::INFO, "finish=first").unwrap();
    let mut player = Player::new(Level::new(7).unwrap(), Settings { threads: 1, hash_megabytes: 1 }, evaluation);
    let (mut position, mut steps) = (Position::<2>::new(ChineseCheckers::new(&options), evaluation), Vec::new());
    while position.game.to_act().is_some() {
        let verdict = race::has_begun(&position).then(|| race_verdict(&position)).flatten().or_else(|| {
            let sight = Sight::of(&options, &position.game, [], position.mover);
            let report = player.think(&sight, &Question::new(Limits::nodes(NODES), rng.random()), &mut |_| {});
            let Score::Points(points) = report.lines[0].score else { return None };
            Some((report.lines[0].actions[0], points))
        });
        let Some((best, points)) = verdict else { break };
        let mut others = Vec::new();
        position.candidates(-1, &mut |action, _| others.push(action));
        let action = if rng.random_bool(EXPLORING) { *others.choose(rng).unwrap() } else { best };
        let next = position.after(action);
        steps.push((position, f64::from(points), action == best));
        position = next;
    }
    let mut later: Option<f64> = None;
    for (position, points, was_best) in steps.into_iter().rev() {
        let label = later.filter(|_| was_best).map_or(points, |later| points + FORESIGHT * (-later - points));
        equations.add(&position, label);
        later = Some(label);
    }
}

fn source(weights: &[i16; TERMS]) -> String {
    let mut text = "//! The weight of each term, in hundredths of a move, as `tuning.rs` writes them.\n\n\
        use super::terms::TERMS;\n\n#[rustfmt::skip]\npub(super) const WEIGHTS: [i16; TERMS] = [\n"
        .to_owned();
    let names = ["HOLE", "PAIR", "REAR", "STRAGGLER", "MISFITS", "RUNGS", "LADDER", "VACANCY"];
    for (name, section) in names.into_iter().zip([HOLE, PAIR, REAR, STRAGGLER, MISFITS, RUNGS, LADDER, VACANCY]) {
        writeln!(text, "    // {name}").unwrap();
        for row in 0..section.rows {
            text.push_str("   ");
            (0..section.columns).for_each(|column| write!(text, "{:5},", weights[section.term(row, column)]).unwrap());
            text.push('\n');
        }
    }
    text + "];\n"
}

#[test]
#[ignore = "plays for some minutes and rewrites weights.rs"]
fn fit_checkers_weights() {
    let mut weights = weights::WEIGHTS;
    for generation in 0..GENERATIONS {
        let evaluation = Box::leak(Box::new(Evaluation::new(&weights)));
        let (mut equations, mut rng) = (Equations::near(&weights), seeded(generation));
        (0..GAMES).for_each(|_| learn_from_a_game(evaluation, &mut rng, &mut equations));
        weights = equations.solve();
        drain_hollows(&mut weights);
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/chinese_checkers/evaluation/weights.rs");
    std::fs::write(path, source(&weights)).unwrap();
}

#[test]
fn the_worth_that_is_kept_move_by_move_is_the_sum_of_the_terms() {
    let game = ChineseCheckers::new(&Options::standard(ChineseCheckers::INFO));
    let (mut position, mut rng) = (Position::<2>::new(game, &super::STANDARD), seeded(1));
    while let Some(seat) = position.game.to_act() {
        let (mut sum, mut actions) = (0, Vec::new());
        all_terms(&position, seat, |term, count| sum += i32::from(weights::WEIGHTS[term]) * count);
        assert_eq!(position.worth(seat, true), sum, "in {}", position.game.position());
        position.candidates(0, &mut |action, _| actions.push(action));
        position = position.after(*actions.choose(&mut rng).unwrap());
    }
}
