//! A match against the embedded top level, by a bot that knows how that one plays.

use std::path::Path;
use std::sync::Arc;

use parlour_bots::kings_duel::bot::Bot;
use parlour_bots::kings_duel::weights::TRAINED;
use parlour_bots::{Engine, Level, Question, Settings, Sight};
use parlour_core::chance::{seeded, split};
use parlour_core::{Game, Options, Seat};
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::Limits;

use super::run::{FileError, load};

/// The score of the top level with the weights in `file` against the embedded one, and the half-width of its 95% interval.
///
/// Each of so many `deals` is played from both seats of a table of two, with so many `nodes` for an action. The
/// challenger's search pictures its rival by the embedded weights, as a best response should.
pub fn challenge(file: &Path, nodes: u64, deals: u64) -> Result<(f32, f32), FileError> {
    let bot = |weights| Bot { weights, rivals: Arc::clone(&TRAINED), level: Level::TOP, settings: Settings::default() };
    let (mut challenger, mut champion) = (bot(Arc::new(load(file)?)), bot(Arc::clone(&TRAINED)));
    let mut both_seats = |deal| {
        play([&mut challenger, &mut champion], nodes, deal) + 1.0 - play([&mut champion, &mut challenger], nodes, deal)
    };
    let scores: Vec<f32> = (0..deals).map(|deal| both_seats(deal) / 2.0).collect();
    let mean = scores.iter().sum::<f32>() / deals as f32;
    Ok((mean, 1.96 * scores.iter().map(|score| (score - mean).powi(2)).sum::<f32>().sqrt() / deals as f32))
}

/// The first seat's share of the game.
fn play(mut bots: [&mut Bot; 2], nodes: u64, deal: u64) -> f32 {
    let (options, mut chance, mut events) = (Options::standard(KingsDuel::INFO), seeded(deal), Vec::new());
    let mut game = KingsDuel::start(&options, &mut chance, &mut |event| events.push(event));
    while let Some(waited_for) = game.to_act() {
        let question = Question::new(Limits::nodes(nodes), split(deal, events.len() as u64));
        let ask = |seat: Seat| -> Option<Action> {
            let sight = Sight::of(&options, &game, &events, seat);
            bots[seat.index()].think(&sight, &question, &mut |_| {}).action().copied()
        };
        let action = [Seat::new(1 - waited_for.index()), waited_for].into_iter().find_map(ask);
        let action = action.expect("a seat that is waited for gets an action");
        game.play_unchecked(action, &mut chance, &mut |event| events.push(event));
    }
    game.outcome().map_or(0.5, |outcome| outcome.share(Seat::new(0)))
}
