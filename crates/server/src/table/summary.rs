//! What the store keeps of a table beside its log, so that lists and alarms need no replay.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::chair::Keys;
use super::clock::{Clock, Control};
use super::entry::{Entry, Fact};
use super::state::{State, Table};
use crate::secret::Digest;
use crate::store::{Change, Head, Listed, Listing};
use crate::time::Uptime;

/// How long a bot may keep people waiting before any process that notices takes the table up.
const BOT_OVERDUE: Duration = Duration::from_secs(10);

/// The part of a summary that few entries change.
#[derive(Serialize, Deserialize, ToSchema)]
struct Outline {
    game: String,
    options: BTreeMap<String, String>,
    state: State,
    seats: Vec<SeatOutline>,
    result: Option<String>,
    clock: Option<Control>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct SeatOutline {
    seat: String,
    name: Option<String>,
    player: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    outline: Outline,
    host: Digest,
    browsers: Vec<Keys>,
}

/// A table in a list.
#[derive(Serialize, ToSchema)]
pub struct Summary {
    id: String,
    #[serde(flatten)]
    outline: Outline,
    mine: Vec<String>,
    host: bool,
    to_act: Option<String>,
    your_turn: bool,
    /// Milliseconds since 1970.
    updated: i64,
}

impl Summary {
    /// A stored table as `browser` sees it, if it can be read.
    pub fn of(listed: Listed, browser: Option<Digest>) -> Option<Self> {
        let Listed { id, updated, to_act, summary } = listed;
        let Stored { outline, host, browsers } = serde_json::from_str(&summary).ok()?;
        let held = outline.seats.iter().zip(&browsers).filter(|(_, keys)| browser.is_some_and(|key| keys.has(key)));
        let held: Vec<&SeatOutline> = held.map(|(seat, _)| seat).collect();
        let waited_for = |seat: &&SeatOutline| seat.player == "human" && Some(&seat.seat) == to_act.as_ref();
        let your_turn = outline.state == State::Live && held.iter().any(waited_for);
        let mine = held.iter().map(|seat| seat.seat.clone()).collect();
        Some(Self { id, outline, mine, host: browser == Some(host), to_act, your_turn, updated })
    }

    pub fn is_mine(&self) -> bool {
        self.host || !self.mine.is_empty()
    }
}

impl Table {
    /// What to write for `entry`, which has just been applied.
    pub fn change_for(&self, entry: &Entry, expiry: Duration) -> Change {
        let same_outline = match entry.fact {
            Fact::Acted(_) => self.state() != State::Over,
            Fact::Present { .. } | Fact::Said { .. } | Fact::Offered(_) | Fact::Declined { .. } => true,
            _ => false,
        };
        let listing = (!same_outline).then(|| self.listing());
        let body = serde_json::to_string(entry).expect("entries have string keys");
        Change { head: self.head(expiry), listing, entries: vec![body], sequel: None }
    }

    pub fn head(&self, expiry: Duration) -> Head {
        let bot_due = self.waited_for().and_then(|seat| self.bot(seat)).filter(|_| self.has_people());
        let wake = self.deadline(expiry).or(bot_due.map(|_| self.updated.up.plus(BOT_OVERDUE)));
        Head { id: self.id, event: self.event, updated: self.updated.wall, wake, to_act: self.to_act() }
    }

    /// When a flag falls, or the table expires for want of guests.
    pub fn deadline(&self, expiry: Duration) -> Option<Uptime> {
        match self.state() {
            State::Waiting => Some(self.updated.up.plus(expiry)),
            State::Live => self.clock.as_ref().and_then(Clock::deadline),
            State::Over => None,
        }
    }

    pub fn listing(&self) -> Listing {
        let seat = |seat| SeatOutline {
            seat: self.play.seat_name(seat).to_owned(),
            name: self.chair(seat).name.clone(),
            player: self.chair(seat).player.to_string(),
        };
        let outline = Outline {
            game: self.play.game().info.name.to_owned(),
            options: self.options().into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
            state: self.state(),
            seats: self.seats().map(seat).collect(),
            result: self.result(),
            clock: self.terms.clock,
        };
        let (host, browsers) = (self.terms.host_browser, self.chairs.iter().map(|chair| chair.browsers.clone()));
        let stored = Stored { outline, host, browsers: browsers.collect() };
        Listing {
            in_lobby: self.terms.public && self.state() != State::Over,
            summary: serde_json::to_string(&stored).expect("summaries have string keys"),
            browsers: stored.browsers.iter().flat_map(Keys::iter).chain([host]).collect(),
        }
    }
}
