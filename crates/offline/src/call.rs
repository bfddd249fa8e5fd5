//! What the worker and the module say to each other.

use std::collections::BTreeMap;

use parlour_table::BotTurn;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The parameters of an address.
pub(crate) type Query = BTreeMap<String, String>;

/// Something for the module to do.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct Call {
    pub(crate) job: Job,
    /// The tag of the page's language.
    pub(crate) language: String,
    /// Milliseconds since 1970.
    pub(crate) wall: i64,
    /// Whether bots act as soon as they have decided.
    pub(crate) quick: bool,
    /// The table that the job is about, if there is such a table.
    pub(crate) table: Option<Stored>,
    /// Has the job refused for this reason, in the form that its asker expects.
    pub(crate) fault: Option<StorageFault>,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Job {
    /// A request to one of the server's routes.
    Request(Request),
    /// The list of games.
    List { heads: Vec<Head> },
    /// Opens the table's socket, in place of any other.
    Open { query: Query },
    /// The body is a message to the socket, and the answer is its reply.
    Send,
    /// The answer is what the socket has yet to hear, if anything, and what the table waits for.
    Tell,
    /// Appends whatever has fallen due.
    Settle,
    /// Has the table's bots think. The answer, if they want to act, is the body for `act`.
    Think,
    /// Plays what the bots thought of, unless the game has moved on.
    Act,
    /// Brings the table back from a file. `known` is the log that the database has under its id.
    Restore {
        #[ts(optional)]
        known: Option<Vec<String>>,
    },
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct Request {
    pub method: String,
    /// The segments after `/api/`.
    pub path: Vec<String>,
    pub query: Query,
    /// Its `Idempotency-Key`.
    pub key: Option<String>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StorageFault {
    Full,
    Denied,
    Other,
}

/// A table's log, whose entries are those that a server stores.
#[derive(Deserialize, TS)]
pub(crate) struct Stored {
    pub id: String,
    pub log: Vec<String>,
    /// The table's time in milliseconds, which runs only while a page shows it.
    pub up: i64,
}

/// What the list of games needs of a table. It is stored: add to it, and change nothing.
#[derive(Serialize, Deserialize, TS)]
pub(crate) struct Head {
    pub id: String,
    /// The JSON of its outline.
    pub outline: String,
    pub to_act: Option<String>,
    /// Milliseconds since 1970.
    pub updated: i64,
    /// The table's time, when it was last noted.
    pub up: i64,
}

/// Entries to store.
#[derive(Serialize, TS)]
pub(crate) struct Change {
    pub head: Head,
    /// How many entries come before these. With none, the change makes its table, unless that is there already.
    pub from: usize,
    pub entries: Vec<String>,
}

/// What has come of a call. Its changes have to be stored before anything else is done with it.
#[derive(Default, Serialize, TS)]
pub struct Answer {
    /// As in HTTP.
    pub(crate) status: u16,
    pub(crate) body: String,
    pub(crate) changes: Vec<Change>,
    /// Names the moment at which bots have to think, if they have to.
    #[ts(type = "unknown")]
    pub(crate) bots: Option<BotTurn>,
    /// The milliseconds after which something will fall due, or a bot's action is to be played.
    pub(crate) wait: Option<i64>,
}

impl Answer {
    pub(crate) fn text(body: String) -> Self {
        Self { status: 200, body, ..Self::default() }
    }

    pub(crate) fn json(value: &impl Serialize) -> Self {
        Self::text(json(value))
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all that is sent has string keys")
}
