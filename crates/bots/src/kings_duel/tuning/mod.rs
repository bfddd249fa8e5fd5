//! Tunes the heuristic and trains the value network by self-play. Both repeat exactly on one machine.
//!
//! The `tune` example runs them and writes the files in `weights/`.

mod actor;
mod critic;

use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Game, Options};
use parlour_kings_duel::{Action, Colour, KingsDuel};
use rand::RngExt;

use super::policy::{Choice, Chooser, Outlook, Policy, TUNED, UNTUNED, Weights};
use actor::{Actor, Learner};
use critic::Critic;

/// One game in this many has three or four seats, when the heuristic is tuned and when the value is trained. Such games
/// are far longer than those of two.
const CROWDS: (usize, usize) = (4, 40);
/// The share of choices that are made at random while the value is trained: a search weighs poor actions too.
const STRAYING: f64 = 0.03;

/// How much of a turn's target comes from later turns rather than from the very next.
const LAMBDA: f32 = 0.7;

/// The options of one game after another, with a crowd `every` so many games.
fn tables(every: usize) -> impl Iterator<Item = Options> {
    let players = (1..).map(move |game: usize| if game.is_multiple_of(every) { 3 + game / every % 2 } else { 2 });
    players.map(|count| Options::new(KingsDuel::INFO, [("players", count.to_string())]).expect("the options are valid"))
}

/// Draws by the policy's odds, but now and then strays, and remembers in which turns.
struct Explorer {
    rng: Seeded,
    has_strayed: bool,
    strayed: Vec<bool>,
}

impl Explorer {
    fn end_turn(&mut self) {
        self.strayed.push(std::mem::take(&mut self.has_strayed));
    }
}

impl Chooser for Explorer {
    fn choose(&mut self, outlook: &Outlook<'_>, choices: &[Choice], scores: &mut [f32]) -> usize {
        let strays = self.rng.random_bool(STRAYING);
        self.has_strayed |= strays;
        if strays { self.rng.random_range(0..choices.len()) } else { self.rng.choose(outlook, choices, scores) }
    }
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
    for (round, options) in tables(CROWDS.0).take(games).enumerate() {
        let left = 1.0 - round as f32 / games as f32;
        let turns = play(&options, &actor.weights, &mut learner, Learner::end_turn, &mut chance);
        actor.learn(&mut learner, &critic.learn(&turns, &[], left), left);
    }
    actor.text()
}

/// Trains the value network on `games` games of the tuned heuristic against itself, and returns `value.bin`.
pub fn value(games: usize) -> Vec<u8> {
    let (mut critic, mut chance) = (Critic::new(), seeded(3));
    let mut explorer = Explorer { rng: seeded(4), has_strayed: false, strayed: Vec::new() };
    for (round, options) in tables(CROWDS.1).take(games).enumerate() {
        let turns = play(&options, &TUNED, &mut explorer, Explorer::end_turn, &mut chance);
        critic.learn(&turns, &std::mem::take(&mut explorer.strayed), 1.0 - round as f32 / games as f32);
    }
    critic.bytes()
}
