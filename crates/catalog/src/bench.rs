//! A loop for timing a game's rules, with no text in it.

use parlour_core::chance::seeded;
use parlour_core::{Game, Options};
use rand::seq::IndexedRandom;

/// Plays whole games until `count` actions are done, each picked evenly from all that are legal. Returns the number of
/// games that ended.
pub(crate) fn random_actions<G: Game>(options: &Options, count: u64, seed: u64) -> u64 {
    let (mut rng, mut legal, mut games) = (seeded(seed), Vec::new(), 0);
    let mut state = G::start(options, &mut rng, &mut |_| {});
    for _ in 0..count {
        legal.clear();
        if let Some(seat) = state.to_act() {
            state.legal(seat, &mut |action| legal.push(action));
        }
        if let Some(&action) = legal.choose(&mut rng) {
            state.play_unchecked(action, &mut rng, &mut |_| {});
        }
        if state.to_act().is_none() {
            games += 1;
            state = G::start(options, &mut rng, &mut |_| {});
        }
    }
    games
}
