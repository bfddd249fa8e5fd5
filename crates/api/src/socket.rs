//! What a table's socket is sent, and what it says.

use parlour_core::Language;
use parlour_table::{Command, History, TableView};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::refusal::Shown;
use crate::{Code, Key, Refusal, malformed};

/// A message to a socket.
pub enum Incoming {
    /// Asks for a sign of life.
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

/// A message from a socket.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the manual's page on HTTP describes each")]
pub enum Outgoing<'a> {
    Table {
        #[serde(flatten)]
        history: History<'a>,
        table: &'a TableView<'a>,
    },
    Ack {
        #[ts(type = "unknown")]
        id: &'a Value,
        seq: u64,
        event: u64,
    },
    Error {
        #[ts(type = "unknown")]
        id: &'a Value,
        status: u16,
        code: Code,
        rule: &'a str,
        detail: String,
        shown: Shown<'a>,
    },
    Pong,
}

impl Outgoing<'_> {
    /// The text that refuses the message `id`.
    pub fn error(id: &Value, refusal: &Refusal, language: &Language) -> String {
        let (code, detail) = (refusal.code, language.say(&refusal.detail));
        Outgoing::Error {
            id,
            status: code.status(),
            code,
            rule: refusal.rule(),
            detail,
            shown: refusal.shown(language),
        }
        .text()
    }

    /// Its JSON.
    #[expect(clippy::missing_panics_doc, reason = "every message has string keys")]
    pub fn text(&self) -> String {
        let mut text = Vec::with_capacity(if matches!(self, Self::Table { .. }) { 2048 } else { 128 });
        serde_json::to_writer(&mut text, self).expect("messages have string keys");
        String::from_utf8(text).expect("JSON is UTF-8")
    }
}
