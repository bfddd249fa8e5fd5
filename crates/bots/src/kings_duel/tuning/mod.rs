//! Tunes the heuristic and trains the value network by self-play. Both repeat exactly on one machine.
//!
//! The `tune` example runs them and writes the files in `weights/`.

mod actor;
mod critic;

use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Game, Options};
use parlour_kings_duel::{Action, Colour, KingsDuel};

use super::policy::{Chooser, Policy, TUNED, UNTUNED, Weights};
use actor::{Actor, Learner};
use critic::Critic;

/// Longer games give more turns each, so those with two seats are played most often.
const TABLES: [&str; 8] = ["", "", "", "players=3", "", "", "", "players=4"];

/// How much of a turn's target comes from later turns rather than from the very next.
const LAMBDA: f32 = 0.7;

fn tables() -> [Options; TABLES.len()] {
    TABLES.map(|text| Options::parse(KingsDuel::INFO, text).expect("the options are valid"))
}

/// Plays a game and returns the state at the start of each turn, then the last. `turn_ends` hears of each.
fn play<C: Chooser>(
    options: &Options,
    weights: &Weights,
    chooser: &mut C,
    turn_ends: impl Fn(&mut C),
    chance: &mut Seeded,
) -> Vec<KingsDuel> {
    let (mut game, mut policy) = (KingsDuel::start(options, chance, &mut |_| {}), Policy::new(weights));
    let mut turns = vec![game.clone()];
    while game.outcome().is_none() {
        let (turn, action): (Colour, Action) = (game.table().turn(), policy.decide(&game, chooser));
        game.play_unchecked(action, chance, &mut |_| {});
        if game.table().turn() != turn || game.outcome().is_some() {
            turn_ends(chooser);
            turns.push(game.clone());
        }
    }
    turns
}

/// Tunes the heuristic from its first weights over `games` games by actor-critic, and returns `heuristic.txt`.
pub fn heuristic(games: usize) -> String {
    let (mut actor, mut critic, mut chance) = (Actor::new(UNTUNED.clone()), Critic::new(), seeded(1));
    let mut learner = Learner::new(seeded(2));
    for (round, options) in tables().iter().cycle().take(games).enumerate() {
        let left = 1.0 - round as f32 / games as f32;
        let turns = play(options, &actor.weights, &mut learner, Learner::end_turn, &mut chance);
        actor.learn(&mut learner, &critic.learn(&turns, left), left);
    }
    actor.text()
}

/// Trains the value network on `games` games of the tuned heuristic against itself, and returns `value.bin`.
pub fn value(games: usize) -> Vec<u8> {
    let (mut critic, mut chance, mut chooser) = (Critic::new(), seeded(3), seeded(4));
    for (round, options) in tables().iter().cycle().take(games).enumerate() {
        let turns = play(options, &TUNED, &mut chooser, |_| {}, &mut chance);
        critic.learn(&turns, 1.0 - round as f32 / games as f32);
    }
    critic.bytes()
}
