//! Who sits in a seat, and what proves it.

use std::fmt;

use parlour_catalog::{BotName, Entry};
use parlour_core::text::{excerpt, printable, tidy};
use serde::{Deserialize, Serialize};

use crate::refusal::{Code, Refusal};
use crate::secret::Digest;

const LONGEST_NAME: usize = 40;
/// The most tokens, browsers or invites that one seat keeps.
const MOST_KEYS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    Human,
    /// Waits for a guest.
    Open,
    /// A built-in bot: there is no name here that could start a program.
    Bot(BotName),
}

impl Player {
    /// Reads a player for `game`.
    pub fn read(text: &str, game: &Entry) -> Result<Self, Refusal> {
        match Self::try_from(text.to_owned())? {
            Self::Bot(BotName::Baseline(name)) if !game.baselines().contains(&name.as_str()) => Err(unknown(text)),
            player => Ok(player),
        }
    }

    pub fn bot(&self) -> Option<&BotName> {
        match self {
            Self::Bot(name) => Some(name),
            Self::Human | Self::Open => None,
        }
    }
}

fn unknown(text: &str) -> Refusal {
    Refusal::illegal(format!(
        "there is no player \"{}\": use human, open, random, level:1 to level:8 or baseline:NAME",
        excerpt(text)
    ))
}

impl TryFrom<String> for Player {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        match tidy(&text).as_str() {
            "human" => Ok(Self::Human),
            "open" => Ok(Self::Open),
            name => name.parse().map(Self::Bot).map_err(|_| unknown(&text)),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Open => f.write_str("open"),
            Self::Bot(name) => name.fmt(f),
        }
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

/// A few digests. When it is full the second oldest goes, so that the seat's first proof stays good.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Keys(Vec<Digest>);

impl Keys {
    pub fn one(key: Digest) -> Self {
        Self(vec![key])
    }

    pub fn add(&mut self, key: Digest) {
        if !self.has(key) {
            self.0.push(key);
        }
        if self.0.len() > MOST_KEYS {
            self.0.remove(1);
        }
    }

    pub fn has(&self, key: Digest) -> bool {
        self.0.contains(&key)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Digest> {
        self.0.iter().copied()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Chair {
    pub player: Player,
    pub name: Option<String>,
    pub tokens: Keys,
    pub browsers: Keys,
    pub invites: Keys,
}

impl Chair {
    pub fn new(player: Player, name: Option<String>) -> Self {
        Self { player, name, tokens: Keys::default(), browsers: Keys::default(), invites: Keys::default() }
    }
}

/// A name as it is kept: plain text on one line, or none if it is blank.
pub fn clean_name(name: &str) -> Result<Option<String>, Refusal> {
    let name = printable(name).trim().to_owned();
    Code::Illegal.unless(name.chars().count() <= LONGEST_NAME, "a name may have at most 40 characters")?;
    Ok((!name.is_empty()).then_some(name))
}

/// As much of a record's name for a seat as a name may hold.
pub fn label_as_name(label: &str) -> Option<String> {
    clean_name(&label.chars().take(LONGEST_NAME).collect::<String>()).ok().flatten().filter(|name| name != "?")
}
