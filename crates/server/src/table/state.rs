//! A table as its log has left it, and the plain questions that can be asked of it.

use std::collections::VecDeque;

use parlour_catalog::{BotName, Ending, Play, Termination};
use parlour_core::text::capital;
use parlour_core::{Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::chair::{Chair, Player};
use super::clock::Clock;
use super::entry::{Attendance, Cause, End, Offer, Terms};
use crate::refusal::{Code, Refusal};
use crate::secret::TableId;
use crate::time::{Moment, Uptime};

pub struct Table {
    pub id: TableId,
    /// How many entries the log has.
    pub event: u64,
    /// How many of them were actions, takebacks or the ending.
    pub seq: u64,
    pub(super) play: Play,
    /// The record that it was opened from.
    pub(super) source: Option<String>,
    pub(super) terms: Terms,
    pub(super) chairs: Vec<Chair>,
    pub(super) clock: Option<Clock>,
    pub(super) end: Option<End>,
    /// The event of each action that stands.
    pub(super) action_events: Vec<u64>,
    /// `seq` after each seat's last action.
    pub(super) acted: [u64; Seat::MAX],
    /// Whose turn it is and in which round, if increments need it.
    pub(super) turn: Option<(Seat, u32)>,
    pub(super) offers: Vec<Offer>,
    pub(super) takeovers: Vec<Takeover>,
    pub(super) rematch: Option<TableId>,
    pub(super) messages: VecDeque<Message>,
    pub(super) presence: Vec<Presence>,
    /// Since when the seat waited for has been waited for and, if it is away, away.
    pub(super) unheard_since: Uptime,
    pub(super) made: Moment,
    /// The last entry that was more than somebody coming or going.
    pub(super) updated: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Waiting,
    Live,
    Over,
}

pub(super) struct Takeover {
    pub seat: Seat,
    pub cause: Cause,
    /// How many actions had been played.
    pub length: usize,
}

/// Who is connected to one server process, and when it said so.
#[derive(Clone, Copy)]
pub struct Presence {
    pub node: u32,
    pub attendance: Attendance,
    pub wall: i64,
}

/// A line of chat, or a notice from the server.
#[derive(Serialize, ToSchema)]
pub struct Message {
    pub event: u64,
    pub seat: Option<&'static str>,
    pub name: Option<String>,
    pub text: String,
    /// Milliseconds since 1970.
    pub at: i64,
    pub notice: bool,
}

impl Table {
    pub fn state(&self) -> State {
        if self.end.is_some() || self.play.to_act().is_none() {
            State::Over
        } else if self.chairs.iter().any(|chair| chair.player == Player::Open) {
            State::Waiting
        } else {
            State::Live
        }
    }

    pub fn presence(&self) -> &[Presence] {
        &self.presence
    }

    /// Whether any seat is played by a person.
    pub fn has_people(&self) -> bool {
        !self.humans().is_empty()
    }

    pub(super) fn require_live(&self) -> Result<(), Refusal> {
        match self.state() {
            State::Live => Ok(()),
            State::Waiting => Err(Code::Illegal.because("the game has not started: a seat still waits for its guest")),
            State::Over => Err(Code::Illegal.because("the game is over")),
        }
    }

    /// The seat that a live table waits for.
    pub(super) fn waited_for(&self) -> Option<Seat> {
        self.play.to_act().filter(|_| self.state() == State::Live)
    }

    pub(super) fn to_act(&self) -> Option<&'static str> {
        self.play.to_act().filter(|_| self.end.is_none()).map(|seat| self.play.seat_name(seat))
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.chairs.len())
    }

    pub(super) fn seats_where(&self, test: impl Fn(&Chair) -> bool) -> Seats {
        self.seats().filter(|&seat| test(self.chair(seat))).collect()
    }

    pub(super) fn humans(&self) -> Seats {
        self.seats_where(|chair| chair.player == Player::Human)
    }

    pub(super) fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub(super) fn bot(&self, seat: Seat) -> Option<&BotName> {
        self.chair(seat).player.bot()
    }

    pub(super) fn takeover(&self, seat: Seat) -> Option<Cause> {
        self.takeovers.iter().find(|takeover| takeover.seat == seat).map(|takeover| takeover.cause)
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.presence.iter().any(|presence| presence.attendance.seats.contains(seat))
    }

    /// The seat's name at the head of a sentence.
    pub(super) fn title(&self, seat: Seat) -> String {
        capital(self.play.seat_name(seat))
    }

    pub(super) fn names(&self, seats: Seats) -> Vec<&'static str> {
        self.seats().filter(|&seat| seats.contains(seat)).map(|seat| self.play.seat_name(seat)).collect()
    }

    pub(super) fn ending(&self) -> Ending {
        let Some(End { cause, leaders }) = self.end else {
            return Ending { outcome: self.play.outcome(), termination: None };
        };
        // A record's `abandoned` has no winner, so a win over an absent seat is one on time.
        let termination = if cause == Cause::Absence { Termination::Time } else { cause.termination() };
        Ending { outcome: (!leaders.is_empty()).then(|| Outcome::shared(leaders)), termination: Some(termination) }
    }

    /// As a record's `Result` tag has it, once the game is over.
    pub(super) fn result(&self) -> Option<String> {
        let text = |outcome: Outcome| outcome.text(self.play.seats());
        (self.state() == State::Over).then(|| self.ending().outcome.map_or_else(|| "*".to_owned(), text))
    }
}

/// The `seats` that are not among `others`.
pub(super) fn except(seats: Seats, others: Seats) -> Seats {
    others.iter().fold(seats, Seats::without)
}
