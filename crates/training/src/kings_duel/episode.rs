//! One game of training.

use parlour_bots::kings_duel::policy::Opinion;
use parlour_bots::kings_duel::stages::{Choice, Chooser, Stage, Stages};
use parlour_bots::kings_duel::weights::Weights;
use parlour_bots::kings_duel::world::World;
use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Game, Options};
use parlour_kings_duel::KingsDuel;
use rand::RngExt;

use super::actor::{Actor, Trial};
use super::critic::Turn;
use super::sparring::Sparring;

/// The share of choices that are put on trial.
const TRIALS: f64 = 0.25;
/// The share of choices that are made at random: a search has poor actions valued too.
const STRAYING: f64 = 0.015;

/// Draws by the policy's odds, but now and then strays. It sets up trials as it goes.
struct Explorer {
    rng: Seeded,
    has_strayed: bool,
    last: Option<(Stage, Choice)>,
    trials: Vec<Trial>,
}

impl Chooser for Explorer {
    fn choose(&mut self, stage: Stage, choices: &[Choice], scores: &mut [f32]) -> usize {
        if self.rng.random_bool(TRIALS) {
            let earlier = self.last.filter(|_| stage == Stage::Muster);
            self.trials.extend(Trial::draw(earlier, stage, choices, scores, &mut self.rng));
        }
        let strays = self.rng.random_bool(STRAYING);
        let chosen =
            if strays { self.rng.random_range(0..scores.len()) } else { self.rng.choose(stage, choices, scores) };
        self.has_strayed |= strays;
        self.last = Some((stage, choices[chosen]));
        chosen
    }
}

/// Plays a game, in which the `actor` learns. Returns its turns and its end.
pub fn play(
    options: &Options,
    weights: &Weights,
    sparring: &Sparring<'_>,
    actor: &mut Actor,
    rng: &mut Seeded,
) -> (Vec<Turn>, KingsDuel) {
    let mut world = World::new(KingsDuel::start(options, rng, &mut |_| {}), rng);
    let mut explorer = Explorer { rng: seeded(rng.random()), has_strayed: false, last: None, trials: Vec::new() };
    let (mut stages, mut turns) = (Stages::default(), Vec::new());
    let mut start = world.game.clone();
    while start.outcome().is_none() {
        world.allow_thefts();
        let game = &world.game;
        let action = sparring.decide(game, &mut stages, rng).unwrap_or_else(|| {
            let opinion = Opinion::of(weights, game);
            let action = stages.decide(game, &opinion, &mut explorer);
            explorer.trials.drain(..).for_each(|trial| actor.learn(&trial, game, &opinion, weights, sparring, rng));
            action
        });
        if world.play(action) {
            let game = std::mem::replace(&mut start, world.game.clone());
            turns.push(Turn { game, has_strayed: std::mem::take(&mut explorer.has_strayed) });
        }
    }
    (turns, start)
}
