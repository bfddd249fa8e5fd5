//! Trains the policy and the value together by self-play, as actor and critic. It repeats exactly on one machine.
//!
//! The `tune` example runs it and writes the files in `weights/`.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod actor;
mod critic;
mod sparring;

use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Game, Options, Seat};
use parlour_kings_duel::KingsDuel;
use rand::RngExt;

use super::layer::SCALE;
use super::policy::{Network, Opinion, Outlook};
use super::stages::{Chooser, Stage, Stages, decider};
use actor::Actor;
use critic::Critic;
use sparring::{Partner, Style};

/// The tables that are played in turn, each with its number of games. Those of two seats are far the shortest.
const TABLES: [(&str, usize); 8] = [
    ("setup=free", 1),
    ("max-rounds=8", 1),
    ("players=3 max-rounds=12", 1),
    ("", 24),
    ("players=3", 1),
    ("players=4", 1),
    ("players=3 finish=first-out", 1),
    ("players=4 finish=first-out", 1),
];
/// The share of choices that are made at random: a search has poor actions valued too.
const STRAYING: f64 = 0.015;
/// The share of games in which one seat learns, against an earlier policy with a style.
const SPARRING: f64 = 0.55;
/// How many earlier policies are kept, at even intervals.
const GENERATIONS: usize = 40;

/// A choice that the policy made.
struct Decision {
    game: KingsDuel,
    turn: usize,
    stage: Stage,
    chosen: usize,
}

/// Draws by the policy's odds, but now and then strays.
struct Explorer {
    rng: Seeded,
    has_strayed: bool,
    drawn: Vec<(Stage, usize)>,
}

impl Chooser for Explorer {
    fn choose(&mut self, stage: Stage, scores: &mut [f32]) -> usize {
        if self.rng.random_bool(STRAYING) {
            self.has_strayed = true;
            return self.rng.random_range(0..scores.len());
        }
        let chosen = self.rng.choose(stage, scores);
        self.drawn.push((stage, chosen));
        chosen
    }
}

/// The seat that learns, and how the others play.
struct Sparring<'a> {
    learner: Seat,
    network: &'a Network,
    style: Style,
}

/// A game of self-play.
#[derive(Default)]
struct Episode {
    /// The state at the start of each turn, then the last.
    turns: Vec<KingsDuel>,
    /// For each turn, whether a choice in it was made at random.
    strayed: Vec<bool>,
    decisions: Vec<Decision>,
}

impl Episode {
    fn play(
        options: &Options,
        network: &Network,
        sparring: Option<&Sparring<'_>>,
        explorer: &mut Explorer,
        chance: &mut Seeded,
    ) -> Self {
        let (mut game, mut stages) = (KingsDuel::start(options, chance, &mut |_| {}), Stages::default());
        let mut episode = Self { turns: vec![game.clone()], ..Self::default() };
        while game.outcome().is_none() {
            let opinion = |network| Opinion::new(network, Outlook::of(&game));
            let action = match sparring.filter(|sparring| Some(sparring.learner) != game.to_act()) {
                Some(others) => {
                    stages.decide(&game, &Partner(opinion(others.network), others.style), &mut explorer.rng)
                }
                None => stages.decide(&game, &opinion(network), explorer),
            };
            let (colour, turn) = (game.table().turn(), episode.strayed.len());
            let decision = |(stage, chosen)| Decision { game: game.clone(), turn, stage, chosen };
            episode.decisions.extend(explorer.drawn.drain(..).map(decision));
            game.play_unchecked(action, chance, &mut |_| {});
            if game.table().turn() != colour || game.outcome().is_some() {
                episode.strayed.push(std::mem::take(&mut explorer.has_strayed));
                episode.turns.push(game.clone());
            }
        }
        episode
    }
}

/// Plays `games` games from random weights, and returns `policy.bin` and `value.bin`.
///
/// # Panics
///
/// If the game does not take the options of one of the tables.
pub fn train(games: usize) -> [Vec<u8>; 2] {
    let (mut actor, mut critic, mut chance) = (Actor::new(), Critic::new(), seeded(1));
    let mut explorer = Explorer { rng: seeded(2), has_strayed: false, drawn: Vec::new() };
    let options = |text| Options::parse(KingsDuel::INFO, text).expect("the options are valid");
    let tables: Vec<Options> = TABLES.iter().flat_map(|&(text, games)| vec![options(text); games]).collect();
    let mut generations = Vec::new();
    for (number, options) in tables.iter().cycle().take(games).enumerate() {
        let left = 1.0 - number as f32 / games as f32;
        if number % games.div_ceil(GENERATIONS) == 0 {
            generations.push(actor.network.clone());
        }
        let (rng, seats) = (&mut explorer.rng, options.seats());
        let sparring = rng.random_bool(SPARRING).then(|| Sparring {
            learner: Seat::new(rng.random_range(0..seats.len())),
            network: &generations[rng.random_range(generations.len() / 4..generations.len())],
            style: Style::random(rng),
        });
        let episode = Episode::play(options, &actor.network, sparring.as_ref(), &mut explorer, &mut chance);
        let surprises = critic.learn(&episode.turns, &episode.strayed, left);
        for Decision { game, turn, stage, chosen } in &episode.decisions {
            actor.learn(game, *stage, *chosen, surprises[*turn][decider(game.table()).index()], left);
        }
    }
    [bytes(&actor.network.0), bytes(&critic.0.0)]
}

fn bytes<const N: usize>(sheets: &[Vec<[f32; N]>; 2]) -> Vec<u8> {
    let weights = sheets.iter().flat_map(|rows| rows.as_flattened());
    weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
}
