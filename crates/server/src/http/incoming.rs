//! What a socket may be sent.

use parlour_table::Command;
use serde::Deserialize;
use serde_json::Value;

use super::extract::malformed;
use super::once::Key;
use crate::refusal::Refusal;

pub enum Incoming {
    Ping,
    /// Asks for this seat's view, or the spectator's.
    View(Option<String>),
    /// A command, the seat that gives it if not the one in view, and the key under which it is done once.
    Command(Command, Option<String>, Option<Key>),
}

#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "type")]
    kind: String,
    seat: Option<String>,
    key: Option<Key>,
}

impl Incoming {
    /// Reads a message, and the `id` to answer it under even if the rest is wrong.
    pub fn read(text: &[u8]) -> (Value, Result<Self, Refusal>) {
        let message = serde_json::from_slice::<Value>(text);
        let id = message.as_ref().ok().and_then(|message| message.get("id")).cloned().unwrap_or_default();
        (id, message.and_then(Self::of).map_err(|cause| malformed("message", &cause)))
    }

    fn of(message: Value) -> serde_json::Result<Self> {
        let Envelope { kind, seat, key } = Envelope::deserialize(&message)?;
        Ok(match kind.as_str() {
            "ping" => Self::Ping,
            "view" => Self::View(seat),
            _ => Self::Command(Command::deserialize(message)?, seat, key),
        })
    }
}
