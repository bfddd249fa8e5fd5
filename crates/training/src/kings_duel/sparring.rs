//! Opponents unlike the policy. One that only ever meets itself forgets how to beat hoarders, raiders and its own past.

use parlour_bots::kings_duel::policy::Opinion;
use parlour_bots::kings_duel::stages::{Choice, Scorer, Stage, Stages};
use parlour_bots::kings_duel::weights::Weights;
use parlour_core::chance::Seeded;
use parlour_core::{Game, Seat, Seats};
use parlour_kings_duel::{Action, KingsDuel};
use rand::RngExt;

use super::style::{Script, Style};

/// How many styles a league keeps.
const STYLES: usize = 16;
/// The chance that a leaning changes from one game of a style to the next.
const MUTATION: f64 = 0.12;

/// The seats of a game that do not learn, and how they play.
pub struct Sparring<'a> {
    pub seats: Seats,
    weights: &'a Weights,
    style: Style,
    /// The share of their opinions that come from the style, with two seats left and with more.
    wilfulness: [f32; 2],
}

impl<'a> Sparring<'a> {
    /// All of so many `seats` but one play by `weights`.
    pub fn against(weights: &'a Weights, seats: usize, rng: &mut Seeded) -> Self {
        let learner = Seat::new(rng.random_range(0..seats));
        let seats = Seat::all(seats).filter(|&seat| seat != learner).collect();
        Self { seats, weights, style: Style::default(), wilfulness: [0.0; 2] }
    }

    /// The action of the seat that `game` waits for, if it is one of them.
    pub fn decide(&self, game: &KingsDuel, stages: &mut Stages, rng: &mut Seeded) -> Option<Action> {
        game.to_act().filter(|&seat| self.seats.contains(seat))?;
        let wilfulness = self.wilfulness[usize::from(game.table().survivors().count() > 2)];
        let script = Script::of(&self.style, game);
        Some(if wilfulness < 1.0 {
            stages.decide(game, &Partner { opinion: Opinion::of(self.weights, game), script, wilfulness }, rng)
        } else {
            stages.decide(game, &script, rng)
        })
    }
}

/// Earlier weights, and styles that are bred for doing well against the learner.
pub struct League<'a> {
    generations: &'a [Weights],
    styles: [Style; STYLES],
}

impl<'a> League<'a> {
    /// The later half of the `earlier` generations, and random styles.
    pub fn new(earlier: &'a [Weights], rng: &mut Seeded) -> Self {
        Self { generations: &earlier[earlier.len() / 2..], styles: std::array::from_fn(|_| Style::random(rng)) }
    }

    /// Partners for all of so many `seats` but one, or for none.
    pub fn draw(&self, seats: usize, rng: &mut Seeded) -> Sparring<'a> {
        let plain = Sparring::against(&self.generations[rng.random_range(0..self.generations.len())], seats, rng);
        if !rng.random_bool(if seats == 2 { 0.5 } else { 0.6 }) {
            return Sparring { seats: Seats::default(), ..plain };
        }
        // A style alone is no match for the policy once two seats are left. Until then most partners have nothing else.
        let wilfulness = [rng.random_range(0.0..0.9), rng.random_range(0.0..4.0_f32).min(1.0)];
        Sparring { style: self.styles[rng.random_range(0..STYLES)].mutated(MUTATION, rng), wilfulness, ..plain }
    }

    /// Keeps the style of partners who brought a game to this `end`, as often as they held their own.
    pub fn record(&mut self, sparring: &Sparring<'_>, end: &KingsDuel, rng: &mut Seeded) {
        let share = end.outcome().map_or(0.0, |outcome| sparring.seats.iter().map(|seat| outcome.share(seat)).sum());
        if sparring.wilfulness[usize::from(sparring.seats.len() > 1)] > 0.5 && rng.random::<f32>() < share {
            self.styles[rng.random_range(0..STYLES)] = sparring.style;
        }
    }
}

struct Partner<'a> {
    opinion: Opinion<'a>,
    script: Script<'a>,
    wilfulness: f32,
}

impl Scorer for Partner<'_> {
    fn score(&self, stage: Stage, choice: Choice) -> f32 {
        let learned = self.opinion.score(stage, choice);
        learned + self.wilfulness * (self.script.score(stage, choice) - learned)
    }
}
