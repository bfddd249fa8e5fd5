//! Random names and proofs: table ids, tokens, and the digests that are all we keep of a token.

use std::fmt;
use std::str::FromStr;

use rand::distr::{Alphanumeric, SampleString};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::Refusal;
use sha2::{Digest as _, Sha256};

fn is_random_word(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A table's name: 95 random bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct TableId([u8; Self::LENGTH]);

impl TableId {
    const LENGTH: usize = 16;
    /// The name of a table that has no other to be told from.
    pub(crate) const LOCAL: Self = Self([b'0'; Self::LENGTH]);

    /// A new name, from a generator that nobody else can foresee.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| rng.sample(Alphanumeric)))
    }

    /// Its letters and digits.
    #[allow(clippy::missing_panics_doc, reason = "an id is only ever made of letters and digits")]
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("an id is letters and digits")
    }
}

impl FromStr for TableId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let bytes = text.as_bytes().try_into().ok().filter(|_| is_random_word(text, Self::LENGTH));
        bytes.map(Self).ok_or_else(Refusal::no_table)
    }
}

impl TryFrom<String> for TableId {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl Serialize for TableId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A proof of a seat, an invite, the host's powers or a browser. It has no `Debug`, so that no log line can hold one.
#[derive(Clone, Serialize, Deserialize, utoipa::ToSchema, TS)]
pub struct Token(String);

impl Token {
    const LENGTH: usize = 32;
    /// The rest still has 107 random bits.
    const MARK: usize = 14;

    /// A new token, from a generator that nobody else can foresee.
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(Alphanumeric.sample_string(rng, Self::LENGTH))
    }

    /// A new token that begins as the digest of its `issuer` does, so that it can end with that one.
    pub fn issued_by(issuer: Option<Digest>, rng: &mut impl Rng) -> Self {
        let mut token = Self::random(rng);
        if let Some(issuer) = issuer {
            token.0.replace_range(..Self::MARK, &String::from(issuer)[..Self::MARK]);
        }
        token
    }

    /// How the digest of its issuer begins, if it may have one.
    pub fn mark(&self) -> Option<&str> {
        self.0.get(..Self::MARK).filter(|mark| mark.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')))
    }

    /// `text`, if it looks like a token of ours.
    pub fn read(text: &str) -> Option<Self> {
        is_random_word(text, Self::LENGTH).then(|| Self(text.to_owned()))
    }

    /// Its text, for its owner.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// What is kept of it.
    pub fn digest(&self) -> Digest {
        Digest::of(&self.0)
    }
}

/// The first half of a token's SHA-256. Tokens are random, so a slow hash would add nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(u128);

impl Digest {
    /// That of no token.
    pub const NOBODY: Self = Self(0);

    /// The invite that keeps a seat for this holder. No token is known that has it.
    pub(crate) fn as_invite(self) -> Self {
        Self(!self.0)
    }

    /// The digest of `token`.
    pub fn of(token: &str) -> Self {
        let hash = Sha256::digest(token);
        Self(u128::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        format!("{:032x}", digest.0)
    }
}

impl TryFrom<String> for Digest {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}
