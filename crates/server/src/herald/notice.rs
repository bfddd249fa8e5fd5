//! What somebody is told of a table that they are not at. It has names alone, and so no card.

use parlour_core::words::ToArgument;
use parlour_core::{Argument, Language, Message, message};
use parlour_table::{AlertKind, TableId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum NoticeKind {
    Arrival,
    Turn,
    Clock,
    Challenge,
    Declined,
    /// A tournament has made the reader a table.
    Seated,
    /// It has paired them on wood. The notice's `table` is then the tournament.
    Paired,
}

impl From<AlertKind> for NoticeKind {
    fn from(kind: AlertKind) -> Self {
        match kind {
            AlertKind::Arrival => Self::Arrival,
            AlertKind::Turn => Self::Turn,
            AlertKind::Clock => Self::Clock,
        }
    }
}

impl NoticeKind {
    /// As it is stored.
    pub(super) fn name(self) -> &'static str {
        ["arrival", "turn", "clock", "challenge", "declined", "seated", "paired"][self as usize]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Notice {
    pub kind: NoticeKind,
    pub table: TableId,
    pub game: String,
    /// Who has arrived, challenged or declined; or the tournament.
    pub name: Option<String>,
}

/// A notice for one reader.
#[derive(Serialize, TS)]
pub struct Told {
    kind: NoticeKind,
    table: String,
    text: String,
    /// The page that answers it.
    path: String,
}

impl Notice {
    pub fn told_in(&self, language: &Language) -> Told {
        let game = parlour_catalog::find(&self.game)
            .map_or_else(|_| message!("alert-a-game"), |game| Message::named(&[game.info.name, "title"]));
        let name = self.name.as_deref().map_or_else(|| message!("alert-a-guest").to_argument(), Argument::text);
        let text = match self.kind {
            NoticeKind::Arrival => message!("alert-arrival", name, game),
            NoticeKind::Turn => message!("alert-turn", game),
            NoticeKind::Clock => message!("alert-clock", game),
            NoticeKind::Challenge => message!("alert-challenge", name, game),
            NoticeKind::Declined => message!("alert-declined", name, game),
            NoticeKind::Seated | NoticeKind::Paired => message!("alert-pairing", name),
        };
        let path = match self.kind {
            NoticeKind::Challenge => format!("/t/{}#join", self.table),
            NoticeKind::Paired => format!("/tournaments/{}", self.table),
            _ => format!("/t/{}", self.table),
        };
        Told { kind: self.kind, table: self.table.to_string(), text: language.say(&text), path }
    }
}
