//! The arguments that say which game a command is about, and where it stands.

use std::path::{Path, PathBuf};

use parlour_catalog::{Entry, Error, GAMES, Play, find};
use parlour_core::chance::{Seeded, seeded};
use parlour_core::options::OptionError;
use parlour_core::record::{Reader, Record};
use parlour_core::{Options, Seat, fields, message, one_of};

use crate::failure::{Done, Failure};
use crate::files::{self, Records};

/// The help of every `GAME` argument.
pub fn game_help() -> String {
    message!("verbatim", text = one_of(GAMES.iter().map(|game| game.info.name))).to_string()
}

/// The help of a `--seat` that names the [asker](Game::asker).
pub const SEAT: &str = "Ask as this seat, which may hold a joker, and not as the one waited for";

/// A game's options.
#[derive(clap::Args)]
pub struct Rules {
    /// Set an option of the game; `parlour games GAME` lists them [repeatable]
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Rules {
    /// The game called `name`, and these options checked against it.
    pub fn of(&self, name: &str) -> Done<(&'static Entry, Options)> {
        let game = find(name)?;
        let lists: Result<Vec<_>, _> = self.set.iter().map(|text| fields::pairs(text)).collect();
        let options = lists.map_err(OptionError::from).and_then(|lists| Options::new(game.info, lists.concat()));
        Ok((game, options.map_err(Error::from)?))
    }
}

/// Where a new game starts.
#[derive(clap::Args)]
pub struct Start {
    #[command(flatten)]
    pub rules: Rules,
    /// Start from this position
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,
    /// Play these actions first
    #[arg(long, value_name = "ACTIONS")]
    after: Option<String>,
    /// Fix the cards and the bots' choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Start {
    /// The actions of `--after`.
    pub fn actions(&self) -> Done<Vec<String>> {
        let read = Reader::actions(self.after.as_deref().unwrap_or(""));
        let line = read.map_err(|error| Failure::Input(format!("--after: {}", error.fault)))?;
        Ok(line.entries.into_iter().map(|entry| entry.action).collect())
    }
}

/// A new game or a recorded one.
#[derive(clap::Args)]
pub struct Setup {
    #[arg(help = game_help(), required_unless_present = "record")]
    game: Option<String>,
    /// In place of GAME, take the end of the last record in FILE (- is standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "set", "position"])]
    record: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
}

/// The record that a game was taken from.
pub struct Source {
    /// The record as it was written.
    pub record: Record,
    /// Its file, if that holds no other record.
    pub sole_file: Option<PathBuf>,
}

/// A game as the arguments leave it.
pub struct Game {
    /// The game.
    pub play: Play,
    /// Where its further cards come from.
    pub chance: Seeded,
    /// The seed that was given, or a fresh one.
    pub seed: u64,
    /// Its record, if it has one.
    pub source: Option<Source>,
}

impl Setup {
    /// Sets the game up and plays `--after`.
    pub fn game(&self) -> Done<Game> {
        let name = self.game.as_deref().unwrap_or_default();
        if find(name).is_err() && Path::new(name).is_file() {
            return Err(Failure::Input(format!("{name} is a file, not a game: write --record {name}")));
        }
        self.start.game(name, self.record.as_deref())
    }
}

impl Start {
    /// Takes the game from `record`, or else sets up the one called `name`, and plays `--after`.
    pub fn game(&self, name: &str, record: Option<&Path>) -> Done<Game> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut chance = seeded(seed);
        let (mut play, source) = match record.map(last_record).transpose()? {
            Some((play, source)) => (play, Some(source)),
            None => (self.new_game(name, &mut chance)?, None),
        };
        // A game that was called off has no result to spoil.
        if play.outcome().is_none() {
            play.resume();
        }
        let mut game = Game { play, chance, seed, source };
        for (action, number) in self.actions()?.into_iter().zip(1..) {
            let refused = |cause| Failure::Input(format!("--after, action {number}: {cause}"));
            game.play.act(None, &action, &mut game.chance).map_err(refused)?;
        }
        Ok(game)
    }

    fn new_game(&self, name: &str, chance: &mut Seeded) -> Done<Play> {
        let (game, options) = self.rules.of(name)?;
        Ok(Play::new(game, options.settings(), self.position.as_deref(), chance)?)
    }
}

fn last_record(path: &Path) -> Done<(Play, Source)> {
    let mut records = Records::open(path)?;
    let (earlier, record) = records.by_ref().enumerate().last().ok_or_else(|| records.empty())?;
    let (record, sole_file) = (record?, (earlier == 0 && !files::is_standard(path)).then(|| path.to_owned()));
    Ok((records.replay(&record, &mut |_| {})?.play, Source { record, sole_file }))
}

impl Game {
    /// The seat called `name`, or else the one waited for; neither once the game is over.
    pub fn asker(&self, name: Option<&str>) -> Done<Option<Seat>> {
        let named = name.map(|name| self.play.seat(name)).transpose()?;
        Ok(named.or(self.play.to_act()).filter(|_| self.play.ending().is_none()))
    }
}
