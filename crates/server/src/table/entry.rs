//! The entries of a table's log, as they are stored. Old logs must stay readable: add to these types, change nothing.

use parlour_catalog::Termination;
use parlour_core::{Card, Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::chair::{Chair, Player};
use super::clock::Control;
use crate::secret::{Digest, TableId};
use crate::time::Moment;

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub at: Moment,
    pub fact: Fact,
}

/// Something that happened at a table. Replaying one consults no chance, clock or setting.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Made(Box<Setup>),
    Joined {
        seat: Place,
        name: Option<String>,
        token: Digest,
        browser: Digest,
    },
    Invited {
        seat: Place,
        invite: Digest,
        reissue: bool,
    },
    /// A seat got a private link.
    Linked {
        seat: Place,
        token: Digest,
    },
    /// A private link was opened.
    Moved {
        seat: Place,
        browser: Digest,
    },
    Renamed {
        seat: Place,
        name: Option<String>,
    },
    BotSeated {
        seat: Place,
        bot: Player,
    },
    Acted(Action),
    TookBack {
        seat: Place,
        length: usize,
    },
    /// An offer was made, or fewer seats are now waited for.
    Offered(Offer),
    Declined {
        seat: Place,
        kind: OfferKind,
    },
    TakenOver {
        seat: Place,
        bot: Player,
        cause: Cause,
    },
    Ended(End),
    Rematched {
        table: TableId,
    },
    /// A line of chat from a seat, or from a host who holds none.
    Said {
        seat: Option<Place>,
        text: String,
    },
    /// Who has a socket open to one server process.
    Present {
        node: u32,
        attendance: Attendance,
    },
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
    pub chairs: Vec<Chair>,
    pub terms: Terms,
}

/// What the host chose, beside the game and the players.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Terms {
    pub host_token: Digest,
    pub host_browser: Digest,
    pub clock: Option<Control>,
    pub public: bool,
    pub hints: bool,
    pub seed: Option<u64>,
    pub host_knows_cards: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Action {
    pub text: String,
    #[serde(default, skip_serializing_if = "Run::is_empty")]
    pub cards: Run,
    /// What a bot is charged for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thought_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Place,
    #[serde(with = "seat_list")]
    pub waiting: Seats,
}

/// Why a game ended before its rules ended it, or a bot took a seat over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Resignation,
    Time,
    Absence,
    Agreement,
    Cancelled,
}

impl Cause {
    pub fn termination(self) -> Termination {
        match self {
            Self::Resignation => Termination::Resignation,
            Self::Time => Termination::Time,
            Self::Agreement => Termination::Agreement,
            Self::Absence | Self::Cancelled => Termination::Abandoned,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct End {
    pub cause: Cause,
    /// The winner, or those who share the draw; nobody if there is no result.
    #[serde(with = "seat_list")]
    pub leaders: Seats,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    #[serde(with = "seat_list")]
    pub seats: Seats,
    pub spectators: u32,
}

/// A seat, stored as its place in turn order.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Place(pub Seat);

impl TryFrom<usize> for Place {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        (index < Seat::MAX).then(|| Self(Seat::new(index))).ok_or("there is no such seat")
    }
}

impl From<Place> for usize {
    fn from(place: Place) -> Self {
        place.0.index()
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

mod seat_list {
    use parlour_core::Seats;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Place;

    #[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn serialize<S: Serializer>(seats: &Seats, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(seats.iter().map(Place))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seats, D::Error> {
        Ok(Vec::<Place>::deserialize(deserializer)?.into_iter().map(|place| place.0).collect())
    }
}
