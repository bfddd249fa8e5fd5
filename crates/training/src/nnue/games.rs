//! Games of self-play. A file has a line for each game, and there a word for each turn: the search's action, its
//! points, and the action that was played instead if there was one, with commas between them.

use std::error::Error;

use parlour_core::chance::Script;
use parlour_core::{Game, Options};

use super::start;

/// The part of a label that comes from later searches.
const LAMBDA: f32 = 0.8;

/// One search of a game of self-play.
#[derive(Clone, Debug)]
pub struct Turn<G: Game> {
    /// The action that it chose.
    pub(crate) best: G::Action,
    /// What it found the position to be worth to the seat that acts.
    pub(crate) points: i32,
    /// The action that the game went on with.
    pub(crate) played: G::Action,
}

pub(super) fn line<G: Game>(options: &Options, turns: &[Turn<G>]) -> String {
    let mut game: G = start(options);
    let word = |&Turn { best, points, played }: &Turn<G>| {
        let instead = if played == best { String::new() } else { format!(",{}", game.action_text(played)) };
        let word = format!("{},{points}{instead}", game.action_text(best));
        game.play_unseen(played, &mut Script::new(&[]));
        word
    };
    turns.iter().map(word).collect::<Vec<_>>().join(" ") + "\n"
}

pub(super) fn read<G: Game>(options: &Options, text: &str) -> Result<Vec<Vec<Turn<G>>>, Box<dyn Error>> {
    let read_game = |line: &str| {
        let mut game: G = start(options);
        let read_turn = |word: &str| {
            let (best, rest) = word.split_once(',').ok_or("a turn has no points")?;
            let (points, played) = rest.split_once(',').unwrap_or((rest, best));
            let turn =
                Turn { best: game.parse_action(best)?, points: points.parse()?, played: game.parse_action(played)? };
            game.check(turn.played)?;
            game.play_unseen(turn.played, &mut Script::new(&[]));
            Ok(turn)
        };
        line.split_whitespace().map(read_turn).collect()
    };
    text.lines().map(read_game).collect()
}

/// TD(λ): mends each search's `worth` by those that came after its action, if that was played.
pub(crate) fn with_hindsight<'a, G: Game>(worths: impl DoubleEndedIterator<Item = (&'a Turn<G>, f32)>) -> Vec<f32> {
    let mend = |later: &mut Option<f32>, (turn, worth): (&Turn<G>, f32)| {
        *later =
            Some(later.filter(|_| turn.played == turn.best).map_or(worth, |later| worth + LAMBDA * (later - worth)));
        *later
    };
    let mut labels: Vec<f32> = worths.rev().scan(None, mend).collect();
    labels.reverse();
    labels
}
