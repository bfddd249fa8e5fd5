//! Finding puzzles in games between bots.

use parlour_catalog::{Bot, BotName, Entry, Error, Level, Limits, Play, Question, Settings};
use parlour_core::Options;
use parlour_core::chance::{seeded, split};
use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::Puzzle;

/// A seeded source of puzzles.
#[derive(Clone, Debug)]
pub struct Mine {
    /// The game.
    pub game: &'static Entry,
    /// Its options.
    pub options: Options,
    /// The themes to look for.
    pub themes: Vec<&'static str>,
    /// The difficulties to look for; any, if there are none.
    pub difficulties: Vec<u8>,
    /// Fixes the games that are played.
    pub seed: u64,
    /// The most actions that one proof may apply. A position that needs more is passed over.
    pub nodes: u64,
}

impl Mine {
    /// Enough for four moves in Chinese Checkers, and for two with placements in Barragoon.
    pub const USUAL_NODES: u64 = 5_000_000;
    /// The levels that play: they make the mistakes that people make, which is where puzzles come from.
    const LEVELS: std::ops::RangeInclusive<u8> = 1..=4;

    /// The puzzles of the first `games` games in order, mined `threads` games at a time as they are asked for.
    pub fn puzzles(&self, games: u64, threads: usize) -> impl Iterator<Item = Result<Puzzle, Error>> {
        let batch = move |first: u64| -> Vec<_> {
            (first..games.min(first + threads as u64)).into_par_iter().map(|number| self.dig(number)).collect()
        };
        (0..games).step_by(threads.max(1)).flat_map(batch).flat_map(|dug| match dug {
            Ok(puzzles) => puzzles.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    /// Plays game number `number` and returns its puzzles: one of a theme at most, so that no two are alike.
    fn dig(&self, number: u64) -> Result<Vec<Puzzle>, Error> {
        let seed = split(self.seed, number);
        let mut positions = self.play_out(seed)?;
        positions.shuffle(&mut seeded(seed));
        let mut puzzles = Vec::new();
        for theme in &self.themes {
            for position in &positions {
                let play = self.start(Some(position))?;
                let puzzle = play.solve(theme, self.nodes).and_then(|solution| Puzzle::new(&play, solution));
                if let Some(puzzle) = puzzle.filter(|puzzle| self.wants(puzzle, &play)) {
                    puzzles.push(puzzle);
                    break;
                }
            }
        }
        Ok(puzzles)
    }

    /// Where half of the first actions work, a guess will do.
    fn wants(&self, puzzle: &Puzzle, start: &Play) -> bool {
        start.to_act().is_some_and(|seat| 2 * puzzle.answers.len() < start.legal(seat).len())
            && (self.difficulties.is_empty() || self.difficulties.contains(&puzzle.difficulty))
    }

    fn start(&self, position: Option<&str>) -> Result<Play, Error> {
        Play::new(self.game, self.options.settings(), position, &mut seeded(0))
    }

    /// The positions of one game, from its first action to just before its last.
    fn play_out(&self, seed: u64) -> Result<Vec<String>, Error> {
        let (mut play, mut rng, mut positions) = (self.start(None)?, seeded(seed), Vec::new());
        let mut bot = |_| {
            let level = Level::new(rng.random_range(Self::LEVELS)).unwrap_or(Level::TOP);
            Bot::new(self.game, &BotName::Level(level), Settings::default())
        };
        let mut bots = play.seats().iter().map(&mut bot).collect::<Result<Vec<_>, _>>()?;
        while let Some(seat) = play.to_act() {
            positions.push(play.position());
            let question = Question::new(Limits::nodes(u64::MAX), rng.random());
            let report = bots[seat.index()].think(&play.sight(seat), &question, &mut |_| {})?;
            play.act(Some(seat), report.action().map_or("", String::as_str), &mut rng)?;
        }
        Ok(positions)
    }
}
