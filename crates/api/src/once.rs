//! Doing a request once, however often it is sent under the same key.

use parlour_core::message;
use parlour_table::Digest;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::refusal::{Code, Refusal};
use http::HeaderMap;
use sha2::{Digest as _, Sha256};

/// A sender's name for a request. Whoever knows it can have the reply again, so it is a secret, and is never stored.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl TryFrom<String> for Key {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        let mend = message!("server-bad-key");
        Code::Malformed.unless((16..=255).contains(&text.len()), mend).map(|()| Self(text))
    }
}

impl Key {
    /// The key that a request's `headers` give, if any.
    pub fn of(headers: &HeaderMap) -> Result<Option<Self>, Refusal> {
        let text = headers.get("idempotency-key").map(|value| value.to_str().unwrap_or("").trim_matches('"'));
        text.map(|text| text.to_owned().try_into()).transpose()
    }
}

/// One request, which is the same as another if its key, its sender and its content are. Without a key it is like no
/// other.
#[derive(Clone, Copy)]
pub struct Once(Option<[u8; 32]>);

impl Once {
    /// The request with this `key` from `sender`.
    ///
    /// # Panics
    ///
    /// If `content` is not JSON, as with a map whose keys are not strings.
    pub fn new(key: Option<&Key>, sender: Option<Digest>, content: &impl Serialize) -> Self {
        Self(key.map(|Key(key)| {
            let mut hash = Sha256::new();
            serde_json::to_writer(&mut hash, &(key, sender, content)).expect("requests have string keys");
            hash.finalize().into()
        }))
    }

    /// The request that is named by its `content` alone, which is no secret.
    pub fn about(content: &impl Serialize) -> Self {
        Self::new(Some(&Key(String::new())), None, content)
    }

    /// What a table remembers it by.
    pub fn digest(self) -> Option<Digest> {
        self.0.map(|seed| Digest::of(&format!("request {seed:x?}")))
    }

    /// The source of the tokens in its reply. Only their digests are kept, so a repeat has to make the same ones again.
    pub fn secrets(self) -> StdRng {
        StdRng::from_seed(self.0.unwrap_or_else(rand::random))
    }
}
