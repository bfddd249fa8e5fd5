//! What a socket says. It is told the table as it is now, and the steps and messages since it was last told.
//!
//! Nothing is queued for a socket: one that falls behind is next sent a single message that covers all it missed.

use parlour_core::{Language, Seat, message};
use parlour_table::{Access, History, Table, TableView};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::extract::Call;
use crate::refusal::{Code, Refusal, Shown};
use crate::rooms::Visit;

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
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

    pub fn text(&self) -> String {
        let mut text = Vec::with_capacity(if matches!(self, Self::Table { .. }) { 2048 } else { 128 });
        serde_json::to_writer(&mut text, self).expect("messages have string keys");
        String::from_utf8(text).expect("JSON is UTF-8")
    }
}

/// How much one socket has been told.
pub struct Feed {
    guide: bool,
    viewer: Option<Seat>,
    /// Whose cards it has been shown.
    sees: Option<Seat>,
    visit: Visit,
    /// The event up to which it has the messages.
    heard: u64,
    /// The event up to which it has the steps as `sees` sees them.
    shown: u64,
    /// Whether it is owed the table even if nothing has happened.
    owed: bool,
    /// The table's setbacks when it was last told.
    setbacks: u32,
}

impl Feed {
    /// A feed for a socket that has seen all up to `event`.
    pub fn new(call: &Call, access: Access, event: u64, guide: bool) -> Self {
        let visit = call.room.visit(access.mine());
        let (viewer, sees, setbacks) = (access.viewer(), access.sees(), call.room.setbacks());
        Self { guide, viewer, sees, visit, heard: event, shown: event, owed: true, setbacks }
    }

    /// Has all steps sent again, as `access` shows them.
    pub fn switch_to(&mut self, access: Access) {
        (self.viewer, self.sees, self.shown, self.owed) = (access.viewer(), access.sees(), 0, true);
    }

    /// The message that brings the socket up to `table`, if it needs one. An error means that it has lost its seat.
    pub fn update(&mut self, call: &Call, table: &Table) -> Result<Option<String>, Refusal> {
        if self.setbacks != call.room.setbacks() {
            (self.setbacks, self.heard, self.shown, self.owed) = (call.room.setbacks(), 0, 0, true);
        }
        if !self.owed && self.heard == table.event() {
            return Ok(None);
        }
        let access = table.admit(&call.asker)?;
        Code::Unauthorized
            .unless(self.viewer.is_none_or(|seat| access.mine().contains(seat)), message!("server-seat-lost"))?;
        if (access.viewer(), access.sees()) != (self.viewer, self.sees) {
            self.switch_to(access);
        }
        if access.mine() != self.visit.seats {
            self.visit = call.room.visit(access.mine());
        }
        let language = call.source.language;
        let history = table.history(access, language, table.length_at(self.shown), self.heard);
        let view = table.view(access, language, self.guide, call.room.now().up, &call.app.rooms.services.policy);
        (self.heard, self.shown, self.owed) = (table.event(), table.event(), false);
        Ok(Some(Outgoing::Table { history, table: &view }.text()))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.visit.forget_polls();
    }
}
