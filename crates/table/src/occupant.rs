//! Who sits in a seat, and what proves it.

use std::fmt;

use parlour_catalog::{BotName, Entry};
use parlour_core::message;
use parlour_core::text::{excerpt, printable, tidy};
use serde::{Deserialize, Serialize};

use crate::ending::stand_in_bot;
use crate::refusal::{Ground, Refusal};
use crate::secret::Digest;

const LONGEST_NAME: usize = 40;
/// The most tokens, browsers or invites that one seat keeps.
const MOST_KEYS: usize = 16;

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    /// A person, or a program that sits as one.
    Human,
    /// Waits for a guest.
    Open,
    /// A built-in bot: there is no name here that could start a program.
    Bot(BotName),
}

impl Player {
    /// Reads a player for `game`.
    pub(crate) fn read(text: &str, game: &Entry) -> Result<Self, Refusal> {
        match Self::try_from(text.to_owned())? {
            Self::Bot(BotName::Baseline(name)) if !game.baselines().contains(&name.as_str()) => Err(unknown(text)),
            player => Ok(player),
        }
    }

    pub(crate) fn bot(&self) -> Option<&BotName> {
        match self {
            Self::Bot(name) => Some(name),
            Self::Human | Self::Open => None,
        }
    }
}

fn unknown(text: &str) -> Refusal {
    Ground::Illegal.because(message!("table-no-such-player", name = excerpt(text)))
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

    pub fn retain(&mut self, keep: impl Fn(Digest) -> bool) {
        self.0.retain(|&key| keep(key));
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

impl Extend<Digest> for Keys {
    fn extend<I: IntoIterator<Item = Digest>>(&mut self, keys: I) {
        for key in keys {
            self.add(key);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Occupant {
    pub player: Player,
    pub name: Option<String>,
    pub tokens: Keys,
    pub browsers: Keys,
    pub invites: Keys,
    /// The tokens that are private links, and have yet to be opened.
    #[serde(default, skip_serializing_if = "Keys::is_empty")]
    pub links: Keys,
    /// The tokens and browsers to which a link has brought the host's powers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hosts: Vec<Digest>,
}

impl Occupant {
    pub fn new(player: Player, name: Option<String>) -> Self {
        let [tokens, browsers, invites, links] = Default::default();
        Self { player, name, tokens, browsers, invites, links, hosts: Vec::new() }
    }

    /// The same occupant, proved by `token` and `browser` alone.
    pub fn held_by(self, token: Digest, browser: Digest) -> Self {
        Self { tokens: Keys::one(token), browsers: Keys::one(browser), ..Self::new(self.player, self.name) }
    }

    /// The occupant for a rematch. A link or an invite opens once, so it must not be good at two tables.
    pub fn without_unopened_links(&self) -> Self {
        let mut occupant = Self { invites: Keys::default(), ..self.clone() };
        occupant.tokens.retain(|key| !self.links.has(key));
        occupant.forget_the_dead();
        occupant
    }

    /// Its name, without what a record puts before that of somebody whose seat a stand-in finished.
    pub fn persons_name(&self) -> Option<&str> {
        let name = self.name.as_deref()?;
        Some(name.strip_prefix(&format!("{} for ", stand_in_bot())).unwrap_or(name))
    }

    pub fn makes_host(&self, key: Digest) -> bool {
        self.hosts.contains(&key)
    }

    pub fn add_link(&mut self, token: Digest, is_hosts: bool) {
        self.tokens.add(token);
        self.links.add(token);
        self.hosts.extend(is_hosts.then_some(token));
        self.forget_the_dead();
    }

    /// Adds `browser`, which came `by` a token or was here already, and its new `token`, which replaces the former.
    pub fn admit(&mut self, browser: Digest, by: Option<Digest>, token: Option<Digest>) {
        if self.makes_host(by.unwrap_or(browser)) {
            self.hosts.extend(token.into_iter().chain((!self.makes_host(browser)).then_some(browser)));
        }
        self.browsers.add(browser);
        if let Some(token) = token {
            self.tokens.retain(|key| Some(key) != by);
            self.tokens.add(token);
        }
        self.forget_the_dead();
    }

    /// Ends every proof but those that the seat was taken with, and the one `kept`.
    pub fn revoke_links(&mut self, kept: Option<Digest>) {
        for keys in [&mut self.tokens, &mut self.browsers] {
            let first = keys.iter().next();
            keys.retain(|key| [first, kept].contains(&Some(key)));
        }
        self.forget_the_dead();
    }

    fn forget_the_dead(&mut self) {
        self.links.retain(|key| self.tokens.has(key));
        self.hosts.retain(|&key| self.tokens.has(key) || self.browsers.has(key));
    }
}

/// A name as it is kept: plain text on one line, or none if it is blank.
pub fn clean_name(name: &str) -> Result<Option<String>, Refusal> {
    let name = printable(name).trim().to_owned();
    Ground::Illegal.unless(name.chars().count() <= LONGEST_NAME, message!("table-long-name"))?;
    Ok((!name.is_empty()).then_some(name))
}

/// As much of a record's name for a seat as a name may hold.
pub fn label_as_name(label: &str) -> Option<String> {
    clean_name(&label.chars().take(LONGEST_NAME).collect::<String>()).ok().flatten().filter(|name| name != "?")
}
