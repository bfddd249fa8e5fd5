//! Trains the networks by self-play, a generation at a time. It repeats exactly on one machine.
//!
//! A generation depends on nothing but the files of those before it, so a run that was cut short goes on as it would have.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod actor;
mod adam;
mod challenge;
mod critic;
mod episode;
mod reader;
mod run;
mod sparring;
mod style;

use parlour_bots::kings_duel::layer::Row;
use parlour_bots::kings_duel::policy::{self, Kind};
use parlour_bots::kings_duel::weights::{Networks, Weights};
use parlour_bots::kings_duel::{tells, value};
use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Game, Options};
use parlour_kings_duel::KingsDuel;
use rand::RngExt;

use actor::Actor;
pub use challenge::challenge;
use critic::Critic;
use reader::Reader;
pub use run::train;
use sparring::{League, Sparring};

/// How many generations a run has.
pub const GENERATIONS: usize = 8;

/// What a run teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// To play at a table of two.
    Two,
    /// To play at a table of three or four.
    More,
    /// To tell the rivals' hands from their play, at any table.
    Tells,
    /// To beat the weights that it starts from at a table of two, and nobody else.
    Response,
}

impl Course {
    /// The course with this name.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Two, Self::More, Self::Tells, Self::Response].into_iter().find(|course| course.name() == name)
    }

    fn name(self) -> &'static str {
        ["two", "more", "tells", "response"][self as usize]
    }

    /// What a point of the policy's score is worth in winning chance, with `left` of the training to go.
    fn temperature(self, left: f32) -> f32 {
        // In a long game one choice matters less.
        (1.0 + 0.5 * left * left) * if self == Self::More { 0.001 } else { 0.002 }
    }

    /// The tables that are played in turn, each with its number of games.
    fn tables(self) -> &'static [(&'static str, usize)] {
        match self {
            Self::Two => &[("", 38), ("setup=free", 1), ("max-rounds=8", 1)],
            Self::More => &[
                ("players=4 max-rounds=100", 9),
                ("players=3 max-rounds=100", 4),
                ("players=3 finish=first-out", 2),
                ("players=4 finish=first-out", 2),
                ("players=3 setup=free max-rounds=12", 1),
            ],
            Self::Tells => &[("", 10), ("players=3 max-rounds=50", 1), ("players=4 max-rounds=50", 1)],
            Self::Response => &[("", 1)],
        }
    }
}

/// Weights that know nothing, rounded as in a file.
fn untrained() -> Weights {
    let mut rng = seeded(0);
    let outputs = Kind::ALL.map(Kind::first_row);
    let tables = std::array::from_fn(|_| Networks {
        policy: scatter(policy::ROWS, &outputs, 0.1, &mut rng),
        value: scatter(value::ROWS, &[value::INPUTS, value::INPUTS + 1], 0.05, &mut rng),
        tells: scatter(tells::ROWS, &[tells::OUTPUT], 0.03, &mut rng),
    });
    let weights = Weights { tables, patient: scatter(policy::ROWS, &outputs, 0.1, &mut rng) };
    Weights::from_bytes(&weights.to_bytes()).expect("weights fit their own file")
}

/// So many random `rows`. In those that are `outputs`, half of the units count for and half against.
fn scatter<const N: usize>(rows: usize, outputs: &[usize], size: f32, rng: &mut Seeded) -> Vec<Row<N>> {
    let mut rows: Vec<_> =
        (0..rows).map(|_| Row(std::array::from_fn(|_| size * rng.random_range(-1.0..1.1)))).collect();
    for &output in outputs {
        rows[output] = Row(std::array::from_fn(|unit| if unit.is_multiple_of(2) { 0.15 } else { -0.15 }));
    }
    rows
}

/// The generation that follows the `earlier` ones, of which the first is where the run started, in a run of so many `games`.
fn next_generation(course: Course, games: usize, earlier: &[Weights]) -> Weights {
    let mut weights = earlier.last().expect("a run starts from some weights").clone();
    if course == Course::More && weights.patient == untrained().patient {
        // Cards and sieges are learned far sooner at a table of two.
        let [two, others @ ..] = &mut weights.tables;
        others.fill(two.clone());
        weights.patient.clone_from(&two.policy);
    }
    let left_after = |generations: f32| 1.0 - generations / GENERATIONS as f32;
    let (done, games) = ((earlier.len() - 1) as f32, games / GENERATIONS);
    let (mut actor, mut critic) = (Actor::new(course.temperature(left_after(done))), Critic::new());
    let mut rng = seeded(earlier.len() as u64);
    let (mut reader, mut league) = (Reader::new(), League::new(earlier, &mut rng));
    let options = |text| Options::parse(KingsDuel::INFO, text).expect("the options are valid");
    let tables: Vec<Options> = course.tables().iter().flat_map(|&(text, games)| vec![options(text); games]).collect();
    for (number, options) in tables.iter().cycle().take(games).enumerate() {
        let seats = options.seats().len();
        let sparring = match course {
            Course::Response => Sparring::against(&earlier[0], seats, &mut rng),
            _ => league.draw(seats, &mut rng),
        };
        let left = left_after(done + number as f32 / games as f32);
        if course == Course::Tells {
            reader.watch(options, &weights, &sparring, &mut rng);
            reader.step(&mut weights, left);
            continue;
        }
        let (turns, end) = episode::play(options, &weights, &sparring, &mut actor, &mut rng);
        critic.learn(&weights, &turns, &end, sparring.seats);
        league.record(&sparring, &end, &mut rng);
        actor.step(&mut weights, left);
        critic.step(&mut weights, left);
    }
    weights
}
