//! An engine's options.

use std::fs::File;
use std::io::Read;

use parlour_catalog::{Bot, BotName, Entry, Error, Settings, Trial};
use parlour_core::Options;
use parlour_core::options::{OptionInfo, Values};
use parlour_core::text::{excerpt, mend, tidy};

pub(super) const MOST_LINES: usize = 256;
const MOST_THREADS: usize = 256;
const MOST_MEGABYTES: usize = 65536;
const MOST_SEED: usize = i32::MAX as usize;
/// No network is as large, so no more of a file is read.
const MOST_NETWORK_BYTES: u64 = 1 << 24;
/// How UGI writes an empty string.
const EMPTY: &str = "<empty>";

/// What an engine's options are set to.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) game: &'static Entry,
    pub(super) options: Options,
    pub(super) bot: BotName,
    pub(super) settings: Settings,
    pub(super) lines: usize,
    pub(super) seed: u64,
    pub(super) own_book: bool,
    pub(super) trial: Trial,
}

impl Setup {
    /// An engine for `game` that starts with these `options`, `bot` and `seed`.
    pub fn new(game: &'static Entry, options: Options, bot: BotName, seed: u32) -> Result<Self, Error> {
        let (settings, seed) = (Settings::default(), u64::from(seed) % (MOST_SEED as u64 + 1));
        Bot::new(game, &bot, settings)?;
        Ok(Self { game, options, bot, settings, lines: 1, seed, own_book: true, trial: Trial::default() })
    }

    /// What follows `option name` for each option.
    pub(super) fn describe(&self) -> Vec<String> {
        let levels = self.game.ladder.rungs().map(|(level, _)| format!("level:{level}"));
        let baselines = self.game.baselines().into_iter().map(|name| format!("baseline:{name}"));
        let bots: Vec<String> = std::iter::once("random".to_owned()).chain(levels).chain(baselines).collect();
        let own = [
            format!("Hash type spin default {} min 1 max {MOST_MEGABYTES}", self.settings.hash_megabytes),
            format!("Threads type spin default {} min 1 max {MOST_THREADS}", self.settings.threads),
            format!("MultiPV type spin default {} min 1 max {MOST_LINES}", self.lines),
            format!("Seed type spin default {} min 0 max {MOST_SEED}", self.seed),
            format!("OwnBook type check default {}", self.own_book),
            format!("Bot type combo default {} var {}", self.bot, bots.join(" var ")),
            format!("EvalFile type string default {EMPTY}"),
        ];
        let rules = self.options.iter().map(|(option, value)| describe_option(option, value));
        let margin = |(name, value)| format!("{name} type spin default {value} min 0 max {}", Trial::MOST);
        own.into_iter().chain(rules).chain((self.game.margins)().into_iter().map(margin)).collect()
    }

    /// Sets an option, or says why not and changes nothing.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let number = |least: usize, most: usize| {
            let number = value.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| format!("option {name}={}: use a whole number from {least} to {most}", excerpt(value)))
        };
        match tidy(name).as_str() {
            "hash" => self.settings.hash_megabytes = number(1, MOST_MEGABYTES)?,
            "threads" => self.settings.threads = number(1, MOST_THREADS)?,
            "multipv" => self.lines = number(1, MOST_LINES)?,
            "seed" => self.seed = number(0, MOST_SEED)? as u64,
            "ownbook" => self.own_book = switch(name, value)?,
            "bot" => self.bot = self.known_bot(value).map_err(|cause| cause.to_string())?,
            "evalfile" => {
                self.trial =
                    self.trial_of(value).map_err(|cause| format!("option {name}={}: {cause}", excerpt(value)))?;
            }
            key => match self.margins().find(|margin| margin.eq_ignore_ascii_case(key)) {
                Some(margin) => _ = self.trial.margins.insert(margin, number(0, Trial::MOST as usize)? as i32),
                None => self.options = self.options_with(key, value)?,
            },
        }
        Ok(())
    }

    fn margins(&self) -> impl Iterator<Item = &'static str> + use<> {
        (self.game.margins)().into_iter().map(|(name, _)| name)
    }

    /// The trial with the network at `path`, or with none if that is empty.
    fn trial_of(&self, path: &str) -> Result<Trial, Box<dyn std::error::Error>> {
        let mut trial = Trial { network: None, ..self.trial.clone() };
        if !["", EMPTY].contains(&path) {
            if !std::fs::metadata(path)?.is_file() {
                return Err("it is not an ordinary file".into());
            }
            let mut bytes = Vec::new();
            File::open(path)?.take(MOST_NETWORK_BYTES).read_to_end(&mut bytes)?;
            trial.network = Some(bytes.into());
            Bot::on_trial(self.game, &BotName::default(), Settings::new(1, 1), &trial)?;
        }
        Ok(trial)
    }

    fn known_bot(&self, name: &str) -> Result<BotName, Error> {
        let name = name.parse()?;
        Bot::new(self.game, &name, Settings::default()).map(|_| name)
    }

    fn options_with(&self, key: &str, value: &str) -> Result<Options, String> {
        let keys = self.game.info.options.iter().map(|option| option.key);
        let known: Vec<&str> = keys
            .chain(["Hash", "Threads", "MultiPV", "Seed", "OwnBook", "Bot", "EvalFile"])
            .chain(self.margins())
            .collect();
        if !known.contains(&key) {
            return Err(format!("there is no option \"{}\": {}", excerpt(key), mend(key, &known)));
        }
        let settings =
            self.options.iter().map(|(option, old)| (option.key, if option.key == key { value } else { old }));
        Options::new(self.game.info, settings).map_err(|cause| cause.to_string())
    }
}

fn switch(name: &str, value: &str) -> Result<bool, String> {
    tidy(value).parse().map_err(|_| format!("option {name}={}: use true or false", excerpt(value)))
}

fn describe_option(option: &OptionInfo, value: &str) -> String {
    let key = option.key;
    match option.values {
        Values::Choice { values } => {
            let values: Vec<&str> = values.iter().map(|choice| choice.value).collect();
            format!("{key} type combo default {value} var {}", values.join(" var "))
        }
        Values::Number { min, max } => format!("{key} type spin default {value} min {min} max {max}"),
        Values::Text { .. } => format!("{key} type string default {value}"),
    }
}
