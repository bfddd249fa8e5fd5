//! Puzzles: mined from self-play, proved by exhaustive search, and kept as records whose variations are the answers.

mod attempt;
mod mine;
mod offer;
mod record;
mod shipped;

use parlour_catalog::{Answer, Error, Play, Solution, find};
use parlour_core::chance::seeded;
use parlour_core::{Sentence, fields};
use serde::Serialize;

pub use attempt::{Attempt, Rebuttal};
pub use mine::Mine;
pub use offer::{DailyPuzzle, PuzzleList, attempt, named};
pub use shipped::{daily, shipped};

/// A position in which one seat can force a goal, with every way to do it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// A name made from its position and theme, so that it stays the same when puzzles are added.
    pub id: String,
    /// The game's name.
    pub game: &'static str,
    /// The options that are off their default, as a record has them.
    pub options: String,
    /// The position. Cards that the solver cannot see stand for any others, and follow from those that it can.
    pub position: String,
    /// The seat that the solver plays.
    pub seat: &'static str,
    /// Its kind, one of its game's [themes](parlour_catalog::Entry::themes).
    pub theme: String,
    /// What to do, as a sentence.
    pub task: Sentence,
    /// The least number of moves that force it.
    pub moves: u32,
    /// From 1 to 5, by how unlikely guessing is to solve it.
    pub difficulty: u8,
    /// Every right first action, the main line first.
    pub answers: Vec<Answer>,
}

impl Puzzle {
    /// The [bits](Solution::bits) at which each difficulty above 1 begins.
    const DIFFICULTIES: [f32; 4] = [8.0, 10.5, 13.0, 15.5];

    fn new(play: &Play, solution: Solution) -> Option<Self> {
        let harder = Self::DIFFICULTIES.iter().filter(|&&bits| solution.bits >= bits).count();
        let Solution { theme, position, moves, answers, .. } = solution;
        Some(Self { difficulty: 1 + harder as u8, answers, ..Self::blank(play, position, theme, moves)? })
    }

    /// The parts of a puzzle that its position, theme and length settle.
    fn blank(play: &Play, position: String, theme: &str, moves: u32) -> Option<Self> {
        // FNV-1a: the standard hasher may change between versions of Rust, and progress is stored by id.
        let bytes = position.bytes().chain(theme.bytes());
        let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Some(Self {
            id: format!("{hash:08x}"),
            game: play.game().info.name,
            options: play.options().to_string(),
            position,
            seat: play.seat_name(play.to_act()?),
            theme: theme.to_owned(),
            task: play.game().task(theme, moves)?.into(),
            moves,
            difficulty: 0,
            answers: Vec::new(),
        })
    }

    /// The game at the puzzle's start.
    pub fn start(&self) -> Result<Play, Error> {
        let settings = fields::pairs(&self.options).map_err(|error| Error::Options(error.into()))?;
        Play::new(find(self.game)?, settings, Some(&self.position), &mut seeded(0))
    }

    /// Proves the puzzle again from its position alone, within `nodes`, and says whether all of it comes out the same.
    pub fn verify(&self, nodes: u64) -> Result<bool, Error> {
        let play = self.start()?;
        Ok(play.solve(&self.theme, nodes).and_then(|solution| Self::new(&play, solution)).as_ref() == Some(self))
    }
}
