//! Fits the weights to self-play by least squares, holding them near the old ones.

use std::fmt::Write;

use parlour_bots::chinese_checkers::bot::Bot;
use parlour_bots::chinese_checkers::evaluation::terms::{
    HOLE, LADDER, MISFITS, PAIR, REAR, RUNGS, STRAGGLER, TERMS, VACANCY,
};
use parlour_bots::chinese_checkers::evaluation::{Evaluation, weights};
use parlour_bots::chinese_checkers::position::Position;
use parlour_bots::{Level, Settings};
use parlour_core::chance::seeded;

use super::SelfPlay;
use crate::nnue::Student;

const GENERATIONS: usize = 4;
const NODES: u64 = 2_000;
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
            position.terms(seat, |term, count| counts[term] += sign * f64::from(count));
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

fn source(weights: &[i16; TERMS]) -> String {
    let mut text = "//! The weight of each term, in hundredths of a move, as `tune` writes them.\n\n\
        use super::terms::TERMS;\n\n#[rustfmt::skip]\npub const WEIGHTS: [i16; TERMS] = [\n"
        .to_owned();
    let names = ["HOLE", "PAIR", "REAR", "STRAGGLER", "MISFITS", "RUNGS", "LADDER", "VACANCY"];
    for (name, section) in names.into_iter().zip([HOLE, PAIR, REAR, STRAGGLER, MISFITS, RUNGS, LADDER, VACANCY]) {
        writeln!(text, "    // {name}").expect("a string takes any text");
        for row in 0..section.rows {
            text.push_str("   ");
            (0..section.columns).for_each(|column| {
                write!(text, "{:5},", weights[section.term(row, column)]).expect("a string takes any text");
            });
            text.push('\n');
        }
    }
    text + "];\n"
}

/// Plays `games` games, starting from the present weights, and returns a new `weights.rs`.
pub fn fit(games: usize) -> String {
    let mut weights = weights::WEIGHTS;
    for generation in 0..GENERATIONS {
        let mut bot = Bot::new(Level::TOP, Settings::new(1, 1), Box::leak(Box::new(Evaluation::new(&weights))), None);
        let (mut equations, mut rng) = (Equations::near(&weights), seeded(generation as u64));
        for _ in 0..games.div_ceil(GENERATIONS) {
            for (position, lead) in SelfPlay::<2>::labelled(&SelfPlay::<2>::play(&mut bot, NODES, &mut rng)) {
                if let Some(lead) = lead {
                    equations.add(&position, f64::from(-lead));
                }
            }
        }
        weights = equations.solve();
        drain_hollows(&mut weights);
    }
    source(&weights)
}
