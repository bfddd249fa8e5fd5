//! What a socket may be sent.

use serde::Deserialize;
use serde_json::Value;

use super::extract::malformed;
use crate::refusal::Refusal;
use crate::table::Command;

pub enum Incoming {
    Ping,
    /// Asks for this seat's view, or the spectator's.
    View(Option<String>),
    /// A command, and the seat that gives it if not the one in view.
    Command(Command, Option<String>),
}

#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "type")]
    kind: String,
    seat: Option<String>,
}

impl Incoming {
    /// Reads a message, and the `id` to answer it under even if the rest is wrong.
    pub fn read(text: &[u8]) -> (Value, Result<Self, Refusal>) {
        let message = serde_json::from_slice::<Value>(text);
        let id = message.as_ref().ok().and_then(|message| message.get("id")).cloned().unwrap_or_default();
        (id, message.and_then(Self::of).map_err(|cause| malformed("the message", &cause)))
    }

    fn of(message: Value) -> serde_json::Result<Self> {
        let Envelope { kind, seat } = Envelope::deserialize(&message)?;
        Ok(match kind.as_str() {
            "ping" => Self::Ping,
            "view" => Self::View(seat),
            _ => Self::Command(Command::deserialize(message)?, seat),
        })
    }
}
