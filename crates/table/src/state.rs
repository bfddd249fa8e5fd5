//! A table as its log has left it, and the plain questions that can be asked of it.

use std::collections::VecDeque;

use parlour_catalog::{BotName, Play};
use parlour_core::text::capital;
use parlour_core::{Seat, Seats, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::allowance::Tally;
use crate::clock::Clock;
use crate::entry::{Attendance, Cause, End, Offer, Terms};
use crate::messages::Post;
use crate::occupant::{Keys, Occupant, Player};
use crate::offers::Lapse;
use crate::refusal::{Ground, Refusal};
use crate::secret::{Digest, TableId};
use crate::time::{Moment, Uptime};

/// One game between seats.
pub struct Table {
    pub(crate) id: TableId,
    pub(crate) event: u64,
    pub(crate) seq: u64,
    pub(crate) play: Play,
    /// The record that it was opened from.
    pub(crate) source: Option<String>,
    pub(crate) terms: Terms,
    pub(crate) occupants: Vec<Occupant>,
    pub(crate) tenures: Vec<Tenure>,
    pub(crate) clock: Option<Clock>,
    /// Why `play` ended early, and who caused that.
    pub(crate) end: Option<End>,
    /// The event of each action that stands.
    pub(crate) action_events: Vec<u64>,
    pub(crate) offers: Vec<Offer>,
    pub(crate) lapses: Vec<Lapse>,
    /// Comments for the record, each with the event that it tells of.
    pub(crate) remarks: Vec<(u64, String)>,
    /// Whether the bots are to finish without delay.
    pub(crate) is_hurried: bool,
    pub(crate) rematch: Option<TableId>,
    pub(crate) messages: VecDeque<Post>,
    pub(crate) presence: Vec<Presence>,
    /// The latest requests that were named, so that each is done once.
    pub(crate) requests: VecDeque<Digest>,
    pub(crate) tally: Tally,
    /// Since when the person waited for has been.
    pub(crate) waited_since: Uptime,
    /// Since when nothing has been seen of the people who are awaited.
    pub(crate) unheard_since: Uptime,
    /// The seat of the latest guest, and when they came.
    pub(crate) arrival: Option<(Seat, Uptime)>,
    pub(crate) made: Moment,
    /// When the game ended, in milliseconds since 1970.
    pub(crate) ended: Option<i64>,
    /// The last entry that was more than somebody coming or going.
    pub(crate) updated: Moment,
}

/// How far a table has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// A seat waits for its guest.
    Waiting,
    /// The game is being played.
    Live,
    /// It has ended.
    Over,
}

/// What has happened to a seat at this table.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each can be true or false without the others")]
pub(crate) struct Tenure {
    /// `seq` after its last action, even one that was taken back; 0 before its first.
    pub acted: u64,
    /// Whether its own player has acted, and not only a stand-in.
    pub has_begun: bool,
    /// Whether its holder has ever been at the table.
    pub has_come: bool,
    pub stand_in: Option<StandIn>,
    /// The event at which a stand-in first had to play for it.
    pub left: Option<u64>,
    /// Whether it was open, and somebody took it.
    pub is_guest: bool,
    /// The invites and links by which it has been entered.
    pub spent: Keys,
    /// The invite and the name of a guest who had no cookie, until the seat is first used.
    pub unconfirmed: Option<(Digest, Option<String>)>,
    /// Whether it was reissued in a card game, here or before a rematch.
    pub hand_may_be_known: bool,
    /// After how many actions its person resigned, in the record that the table was opened from.
    pub resigned_in_record: Option<usize>,
}

/// A bot's playing of a person's seat.
#[derive(Clone, Copy)]
pub(crate) struct StandIn {
    pub cause: Cause,
    /// The table's `event` and `seq` when it began.
    pub event: u64,
    pub seq: u64,
    /// Whether the seat had been put out by then.
    pub was_out: bool,
    /// Whether the person has come to the table since.
    pub person_arrived: bool,
}

/// Who is at the table through one process.
#[derive(Clone, Copy)]
pub struct Presence {
    /// The process.
    pub node: u32,
    /// When it said so.
    pub since: Uptime,
    pub(crate) attendance: Attendance,
}

impl Table {
    /// Its name.
    pub fn id(&self) -> TableId {
        self.id
    }

    /// How many entries its log has.
    pub fn event(&self) -> u64 {
        self.event
    }

    /// How many of them were actions, takebacks or the ending.
    pub fn seq(&self) -> u64 {
        self.seq
    }

    /// When something last happened, besides comings and goings.
    pub fn updated(&self) -> Moment {
        self.updated
    }

    /// How far it has come.
    pub fn state(&self) -> State {
        if self.play.to_act().is_none() {
            State::Over
        } else if self.occupants.iter().any(|occupant| occupant.player == Player::Open) {
            State::Waiting
        } else {
            State::Live
        }
    }

    /// The processes that have somebody at it.
    pub fn presence(&self) -> &[Presence] {
        &self.presence
    }

    /// Whether any seat is played by a person.
    pub fn has_people(&self) -> bool {
        !self.humans().is_empty()
    }

    /// Whether a bot has to act.
    pub fn waits_for_bot(&self) -> bool {
        self.waited_for().is_some_and(|seat| self.bot(seat).is_some())
    }

    /// Whether anything can still happen that depends on who is there.
    pub fn minds_presence(&self) -> bool {
        self.state() != State::Over || !self.offers.is_empty()
    }

    /// Whether one of the latest entries was made for `request`.
    pub fn has_done(&self, request: Digest) -> bool {
        self.requests.contains(&request)
    }

    /// The name of the seat that is waited for, until the game is over.
    pub fn to_act(&self) -> Option<&'static str> {
        self.play.to_act().map(|seat| self.play.seat_name(seat))
    }

    /// How many of the actions that stand were played by the time of `event`.
    pub fn length_at(&self, event: u64) -> usize {
        self.action_events.partition_point(|&played| played <= event)
    }

    pub(crate) fn length(&self) -> usize {
        self.action_events.len()
    }

    pub(crate) fn require_live(&self) -> Result<(), Refusal> {
        match self.state() {
            State::Live => Ok(()),
            State::Waiting => Err(Ground::Illegal.because(message!("table-not-started"))),
            State::Over => Err(Ground::Illegal.because(message!("game-over"))),
        }
    }

    /// The seat that a live table waits for.
    pub(crate) fn waited_for(&self) -> Option<Seat> {
        self.play.to_act().filter(|_| self.state() == State::Live)
    }

    pub(crate) fn person_waited_for(&self) -> Option<Seat> {
        self.waited_for().filter(|&seat| self.bot(seat).is_none())
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.occupants.len())
    }

    pub(crate) fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> Seats {
        self.seats().filter(|&seat| test(self.occupant(seat))).collect()
    }

    /// The seats that people are playing now.
    pub(crate) fn humans(&self) -> Seats {
        self.seats_where(|occupant| occupant.player == Player::Human)
    }

    pub(crate) fn occupant(&self, seat: Seat) -> &Occupant {
        &self.occupants[seat.index()]
    }

    pub(crate) fn tenure(&self, seat: Seat) -> &Tenure {
        &self.tenures[seat.index()]
    }

    pub(crate) fn bot(&self, seat: Seat) -> Option<&BotName> {
        self.occupant(seat).player.bot()
    }

    pub(crate) fn has_acted(&self, seat: Seat) -> bool {
        self.tenure(seat).acted > 0
    }

    pub(crate) fn has_begun(&self, seat: Seat) -> bool {
        self.tenure(seat).has_begun
    }

    /// The seats whose holders are at it.
    pub fn present(&self) -> Seats {
        self.presence.iter().flat_map(|presence| presence.attendance.seats.iter()).collect()
    }

    /// The seat's name at the head of a sentence.
    pub(crate) fn title(&self, seat: Seat) -> String {
        capital(self.play.seat_name(seat))
    }

    pub(crate) fn names(&self, seats: Seats) -> Vec<&'static str> {
        self.seats().filter(|&seat| seats.contains(seat)).map(|seat| self.play.seat_name(seat)).collect()
    }
}

/// The `seats` that are not among `others`.
pub(crate) fn except(seats: Seats, others: Seats) -> Seats {
    others.iter().fold(seats, Seats::without)
}

/// The `seats` that are among `others`.
pub(crate) fn among(seats: Seats, others: Seats) -> Seats {
    except(seats, except(seats, others))
}
