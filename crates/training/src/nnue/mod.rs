//! Trains a game's network on the bot's games against itself.
//!
//! Each generation plays with the network of the one before, and the first with the one that is built in. Games and
//! networks are kept in a folder as they are finished, so the same command resumes.

mod fit;
mod games;
mod samples;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use parlour_bots::network::Shape;
use parlour_bots::{Engine, HasBots, Level, Settings, Trial};
use parlour_core::chance::{Seeded, seeded, split};
use parlour_core::{Game, Options};

pub use self::games::Turn;
pub(crate) use self::games::with_hindsight;
pub use self::samples::Samples;
use crate::files::save;

/// The games in one file, which is the most that an interruption loses.
const SHARD: usize = 500;
/// How many of the latest generations' games a network learns from.
const WINDOW: usize = 4;

/// A network that learns from self-play.
pub trait Student {
    /// What it plays.
    type Game: HasBots;

    /// Its shape.
    const SHAPE: Shape;
    /// The points that multiply the odds of a sample's target by e.
    const SCALE: f32;

    /// The options that it plays under.
    fn options() -> Options;

    /// Plays a game, searching `nodes` an action, for as long as there is something to learn from it.
    fn play(bot: &mut dyn Engine<Self::Game>, nodes: u64, rng: &mut Seeded) -> Vec<Turn<Self::Game>>;

    /// The same action on a board seen in a mirror, which changes nothing about a game.
    fn mirrored(action: <Self::Game as Game>::Action) -> <Self::Game as Game>::Action;

    /// Adds what a game teaches to `samples`.
    fn study(turns: &[Turn<Self::Game>], samples: &mut Samples, rng: &mut Seeded);

    /// The broader kinds that an input is of, numbered from 0. While it learns, it shares a row with each kind.
    fn kinds(input: usize) -> Vec<usize>;
}

/// How much training to do.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Where games and networks are kept.
    pub folder: PathBuf,
    /// The last generation to make.
    pub generations: usize,
    /// The games of each generation that is not finished yet.
    pub games: usize,
    /// The nodes searched for each action of those games.
    pub nodes: u64,
}

/// Carries `plan` out from wherever it has got to, telling `report` of each step, and returns the last network.
pub fn train<S: Student>(plan: &Plan, report: &mut dyn FnMut(String)) -> io::Result<Option<Arc<[u8]>>> {
    let mut trial = Trial::default();
    for generation in 1..=plan.generations {
        let path = plan.folder.join(format!("{generation}.bin"));
        if !path.exists() {
            play::<S>(plan, generation, &trial, report)?;
            let mut games = Vec::new();
            for earlier in generation.saturating_sub(WINDOW) + 1..=generation {
                for path in (0..).map(|shard| shard_path(plan, earlier, shard)).take_while(|path| path.exists()) {
                    games.extend(
                        games::read(&S::options(), &fs::read_to_string(&path)?)
                            .map_err(|cause| invalid(&path, cause))?,
                    );
                }
            }
            save(&path, fit::fit::<S>(&games, report))?;
        }
        trial.network = Some(fs::read(path)?.into());
    }
    Ok(trial.network)
}

/// Plays those of a generation's games that are not in the folder yet.
fn play<S: Student>(plan: &Plan, generation: usize, trial: &Trial, report: &mut dyn FnMut(String)) -> io::Result<()> {
    fs::create_dir_all(&plan.folder)?;
    for shard in 0..plan.games.div_ceil(SHARD) {
        let path = shard_path(plan, generation, shard);
        if !path.exists() {
            let bot = S::Game::on_trial(Level::TOP, Settings::new(1, 1), trial);
            let mut bot = bot.map_err(|cause| invalid(&plan.folder.join(format!("{}.bin", generation - 1)), cause))?;
            let mut rng = seeded(split(generation as u64, shard as u64));
            let games = (0..SHARD.min(plan.games - shard * SHARD)).map(|_| S::play(&mut *bot, plan.nodes, &mut rng));
            save(&path, games.map(|turns| games::line(&S::options(), &turns)).collect::<String>())?;
            report(format!("played {}", path.display()));
        }
    }
    Ok(())
}

fn shard_path(plan: &Plan, generation: usize, shard: usize) -> PathBuf {
    plan.folder.join(format!("{generation}-{shard}.txt"))
}

fn invalid(path: &Path, cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}

/// The start of a game without chance.
pub(crate) fn start<G: Game>(options: &Options) -> G {
    G::start(options, &mut seeded(0), &mut |_| {})
}

/// The chance that has these log odds.
pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{barragoon, chinese_checkers};

    fn resumes_to_the_same_network<S: Student>() {
        let (whole, cut) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let run = |folder: &Path, generations| {
            let (plan, mut played) = (Plan { folder: folder.into(), generations, games: 2, nodes: 30 }, 0);
            let network = train::<S>(&plan, &mut |step| played += usize::from(step.starts_with("played")));
            (network.unwrap().unwrap(), played)
        };
        let (first, _) = run(cut.path(), 1);
        fs::remove_file(cut.path().join("1.bin")).unwrap();
        let (resumed, played) = run(cut.path(), 2);
        assert_eq!(played, 1);
        assert!(resumed == run(whole.path(), 2).0 && resumed != first);
    }

    #[test]
    fn training_that_was_cut_short_ends_with_the_same_network() {
        resumes_to_the_same_network::<barragoon::SelfPlay>();
        resumes_to_the_same_network::<chinese_checkers::SelfPlay<2>>();
        resumes_to_the_same_network::<chinese_checkers::SelfPlay<3>>();
    }
}
