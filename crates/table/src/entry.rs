//! The entries of a table's log, as they are stored. Old logs must stay readable: add to these types, change nothing.

use parlour_catalog::Termination;
use parlour_core::{Card, Seat, Seats};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::clock::Control;
use crate::occupant::{Occupant, Player};
use crate::secret::{Digest, TableId};
use crate::time::Moment;

/// A fact, and when it came about.
#[derive(Serialize, Deserialize)]
pub struct LogEntry {
    /// When it was decided.
    pub at: Moment,
    /// What happened.
    pub fact: Fact,
    /// The request that it answers, if its sender named that so that it is done only once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<Digest>,
}

impl LogEntry {
    /// The entry for a `fact` that answers no named request.
    pub fn new(at: Moment, fact: Fact) -> Self {
        Self { at, fact, request: None }
    }
}

/// Something that happened at a table. Replaying one consults no chance, clock or setting.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "only a table makes or reads one, and what is not plain has a comment")]
pub enum Fact {
    Made(Box<Setup>),
    Joined {
        seat: SeatNo,
        name: Option<String>,
        token: Digest,
        browser: Digest,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        invite: Option<Digest>,
        /// Whether the guest came with no cookie, and so has none if the reply is lost.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        anonymous: bool,
    },
    /// A guest gave the seat up before the start.
    Left {
        seat: SeatNo,
    },
    Invited {
        seat: SeatNo,
        invite: Digest,
        reissue: bool,
    },
    /// A player will not take the seat that this invite kept for them.
    ChallengeDeclined {
        invite: Digest,
        name: String,
    },
    /// A seat got a private link.
    Linked {
        seat: SeatNo,
        token: Digest,
        /// Whether it carries the host's powers.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        host: bool,
    },
    /// A browser came to a seat `by` one of its tokens, or asked again for one that it had.
    Moved {
        seat: SeatNo,
        browser: Digest,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Digest>,
        /// A new token, in place of the one that it came by.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<Digest>,
    },
    /// A seat's links were revoked, with all that had come by them but the proof that asked.
    Revoked {
        seat: SeatNo,
        kept: Option<Digest>,
    },
    Renamed {
        seat: SeatNo,
        name: Option<String>,
    },
    BotSeated {
        seat: SeatNo,
        bot: Player,
    },
    Acted(Action),
    /// The actions after the first `length` were taken back, and any early ending.
    TookBack {
        seat: SeatNo,
        length: usize,
    },
    /// An offer was made, or fewer seats are now waited for.
    Offered(Offer),
    /// An offer was declined or, by the seat that made it, withdrawn.
    Declined {
        seat: SeatNo,
        kind: OfferKind,
    },
    TakenOver {
        seat: SeatNo,
        bot: Player,
        cause: Cause,
        /// The seat that claimed it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<SeatNo>,
    },
    /// A person took their seat back from its stand-in.
    Returned {
        seat: SeatNo,
    },
    /// With every person out, the bots were told to finish at once.
    Hurried,
    Ended(End),
    Rematched {
        table: TableId,
        /// The people who have not agreed to it, for whom it starts with stand-ins.
        #[serde(default, with = "seat_list", skip_serializing_if = "seat_list::is_empty")]
        left_out: Seats,
    },
    /// A line of chat from a seat, or from a host who holds none.
    Said {
        seat: Option<SeatNo>,
        text: String,
    },
    /// Who is at the table through one server process.
    Present {
        node: u32,
        attendance: Attendance,
    },
}

impl Fact {
    /// The seats that it names, which the table must have.
    pub(crate) fn seats(&self) -> Seats {
        let named = match *self {
            Self::Joined { seat, .. }
            | Self::Left { seat }
            | Self::Invited { seat, .. }
            | Self::Linked { seat, .. }
            | Self::Moved { seat, .. }
            | Self::Revoked { seat, .. }
            | Self::Renamed { seat, .. }
            | Self::BotSeated { seat, .. }
            | Self::TookBack { seat, .. }
            | Self::Declined { seat, .. }
            | Self::Returned { seat } => [Some(seat), None],
            Self::Offered(offer) => [Some(offer.by), None],
            Self::TakenOver { seat, by, .. } => [Some(seat), by],
            Self::Ended(End { by: seat, .. }) | Self::Said { seat, .. } => [seat, None],
            Self::Made(_)
            | Self::ChallengeDeclined { .. }
            | Self::Acted(_)
            | Self::Hurried
            | Self::Rematched { .. }
            | Self::Present { .. } => [None, None],
        };
        named.into_iter().flatten().map(|SeatNo(seat)| seat).collect()
    }
}

/// How a table starts.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub options: String,
    pub position: Option<String>,
    pub deal: Run,
    /// What a record had played already, and how it ended.
    pub actions: Vec<Action>,
    pub end: Option<End>,
    /// That record, for the tags, comments and variations that people wrote in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
    #[serde(rename = "chairs")]
    pub occupants: Vec<Occupant>,
    pub terms: Terms,
    /// The seats whose bots only stand in for people.
    #[serde(default, with = "seat_list", skip_serializing_if = "seat_list::is_empty")]
    pub stand_ins: Seats,
    /// The seats that the host reissued in an earlier game, and may still be able to open.
    #[serde(default, with = "seat_list", skip_serializing_if = "seat_list::is_empty")]
    pub known_hands: Seats,
}

/// What the host chose, beside the game and the players.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[allow(clippy::struct_excessive_bools, reason = "they are separate choices")]
pub struct Terms {
    pub host_token: Digest,
    pub host_browser: Digest,
    pub clock: Option<Control>,
    pub public: bool,
    pub hints: bool,
    pub seed: Option<u64>,
    pub host_knows_cards: bool,
    /// How long a seat's first action is waited for, if not for ever.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grace_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// The tournament that it is a board of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TableId>,
}

#[derive(Serialize, Deserialize)]
pub struct Action {
    pub text: String,
    #[serde(default, skip_serializing_if = "Run::is_empty")]
    pub cards: Run,
    /// What a bot is charged for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thought_ms: Option<u32>,
    /// Marks a seat's first action, which is free. One without the mark is from 0.1.0, and keeps what it was charged.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub first: bool,
}

/// What needs the others' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    /// Ending the game as a draw between all.
    Draw,
    /// Going back to the asker's last decision.
    Takeback,
    /// Another game, with everybody one seat on.
    Rematch,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: SeatNo,
    #[serde(with = "seat_list")]
    pub waiting: Seats,
    /// The people who have not agreed to a rematch, and are not waited for.
    #[serde(default, with = "seat_list", skip_serializing_if = "seat_list::is_empty")]
    pub left_out: Seats,
}

/// Why a game ended before its rules ended it, or a bot took a seat over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Resignation,
    Time,
    Absence,
    Agreement,
    /// By the host.
    Cancelled,
    /// By a seat, before its first action.
    CalledOff,
    /// A seat's first action did not come.
    NoShow,
    /// At a tournament's table of three or more, too few people are left for play to change a place.
    Desertion,
    /// The log can take no more actions.
    Limit,
    /// The record that the table was opened from has no result.
    Recorded,
    /// That record ended in a way in which no table does.
    Stated(Stated),
}

/// A record's termination, stored as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Stated(pub Termination);

impl TryFrom<String> for Stated {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Termination::named(&name).map(Self).ok_or("there is no such termination")
    }
}

impl From<Stated> for String {
    fn from(Stated(termination): Stated) -> Self {
        termination.name().to_owned()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct End {
    pub cause: Cause,
    /// The winner, or those who share the draw; nobody if there is no result.
    #[serde(with = "seat_list")]
    pub leaders: Seats,
    /// Who caused an ending that has no result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<SeatNo>,
}

/// Who is at a table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    /// The seats whose holders are.
    #[serde(with = "seat_list")]
    pub seats: Seats,
    /// How many are who hold none.
    pub spectators: u32,
}

/// A seat, stored as its number in turn order.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct SeatNo(pub Seat);

impl TryFrom<usize> for SeatNo {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        (index < Seat::MAX).then(|| Self(Seat::new(index))).ok_or("there is no such seat")
    }
}

impl From<SeatNo> for usize {
    fn from(SeatNo(seat): SeatNo) -> Self {
        seat.index()
    }
}

/// Random cards in the order that they fell, stored as text.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Run(pub Vec<Card>);

impl Run {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<String> for Run {
    type Error = parlour_core::CardError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Card::parse_run(&text).map(Self)
    }
}

impl From<Run> for String {
    fn from(run: Run) -> Self {
        run.0.iter().map(Card::to_string).collect()
    }
}

pub(crate) mod seat_list {
    use parlour_core::Seats;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::SeatNo;

    #[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn serialize<S: Serializer>(seats: &Seats, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(seats.iter().map(SeatNo))
    }

    #[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn is_empty(seats: &Seats) -> bool {
        seats.is_empty()
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seats, D::Error> {
        Ok(Vec::<SeatNo>::deserialize(deserializer)?.into_iter().map(|SeatNo(seat)| seat).collect())
    }
}
