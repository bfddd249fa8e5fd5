//! A loop for timing a game's rules, with no text in it.

use parlour_core::chance::seeded;
use parlour_core::{Game, Options};

/// Plays whole games until `count` actions are done, each picked evenly from all that are legal. Returns the number of
/// games that ended.
pub(crate) fn random_actions<G: Game>(options: &Options, count: u64, seed: u64) -> u64 {
    let (mut rng, mut games) = (seeded(seed), 0);
    let mut state = G::start(options, &mut rng, &mut |_| {});
    for _ in 0..count {
        if let Some(action) = state.to_act().and_then(|seat| state.random_action(seat, &mut rng)) {
            state.play_unseen(action, &mut rng);
        }
        if state.to_act().is_none() {
            games += 1;
            state = G::start(options, &mut rng, &mut |_| {});
        }
    }
    games
}
