//! What lists know of a table, so that they need no replay.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::clock::Control;
use crate::entry::Fact;
use crate::occupant::Keys;
use crate::secret::Digest;
use crate::state::{State, Table};

/// The part of a table that few entries change, with who holds it. It is stored: add to it, and change nothing.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    #[serde(rename = "outline")]
    public: PublicOutline,
    host: Digest,
    /// The browsers to which a link has brought the host's powers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hosts: Vec<Digest>,
    browsers: Vec<Keys>,
}

#[derive(Serialize, Deserialize, ToSchema, TS)]
#[schema(as = Outline)]
struct PublicOutline {
    game: String,
    options: BTreeMap<String, String>,
    state: State,
    seats: Vec<SeatOutline>,
    result: Option<String>,
    clock: Option<Control>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rated: bool,
}

#[derive(Serialize, Deserialize, ToSchema, TS)]
struct SeatOutline {
    seat: String,
    name: Option<String>,
    player: String,
}

/// A table in a list.
#[derive(Serialize, ToSchema, TS)]
pub struct Summary {
    id: String,
    #[serde(flatten)]
    outline: PublicOutline,
    mine: Vec<String>,
    host: bool,
    to_act: Option<String>,
    your_turn: bool,
    /// Milliseconds since 1970.
    updated: i64,
    /// The seats that a bot plays for the person named.
    stand_ins: Vec<String>,
}

impl Outline {
    /// Every browser that holds a seat or is the host.
    pub fn browsers(&self) -> Vec<Digest> {
        self.browsers.iter().flat_map(Keys::iter).chain([self.host]).collect()
    }

    /// The table `id` as `browser` sees it in a list, given whom it waits for and when it was `updated`.
    pub fn summary(self, id: String, to_act: Option<String>, updated: i64, browser: Option<Digest>) -> Summary {
        let seats = || self.public.seats.iter().zip(&self.browsers);
        let held = || seats().filter(|(_, keys)| browser.is_some_and(|key| keys.has(key))).map(|(seat, _)| seat);
        let waited_for = |seat: &SeatOutline| seat.player == "human" && Some(&seat.seat) == to_act.as_ref();
        let relieved = seats().filter(|(seat, keys)| seat.player != "human" && !keys.is_empty());
        Summary {
            id,
            mine: held().map(|seat| seat.seat.clone()).collect(),
            host: browser.is_some_and(|key| key == self.host || self.hosts.contains(&key)),
            your_turn: self.public.state == State::Live && held().any(waited_for),
            stand_ins: relieved.map(|(seat, _)| seat.seat.clone()).collect(),
            outline: self.public,
            to_act,
            updated,
        }
    }
}

impl Summary {
    /// Whether its browser holds a seat or is the host.
    pub fn is_mine(&self) -> bool {
        self.host || !self.mine.is_empty()
    }
}

impl Table {
    /// Whether `fact`, which has just been applied, may have changed the [outline](Table::outline).
    pub fn changed_outline(&self, fact: &Fact) -> bool {
        match fact {
            Fact::Acted(_) => self.state() == State::Over,
            Fact::Present { .. } | Fact::Said { .. } | Fact::Offered(_) | Fact::Declined { .. } => false,
            _ => true,
        }
    }

    /// Whether it is public and unfinished.
    pub fn is_in_lobby(&self) -> bool {
        self.terms.public && self.state() != State::Over
    }

    /// What lists know of it.
    pub fn outline(&self) -> Outline {
        let seat = |seat| SeatOutline {
            seat: self.play.seat_name(seat).to_owned(),
            name: self.occupant(seat).name.clone(),
            player: self.occupant(seat).player.to_string(),
        };
        let public = PublicOutline {
            game: self.play.game().info.name.to_owned(),
            options: self.play.options().settings().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
            state: self.state(),
            seats: self.seats().map(seat).collect(),
            result: self.result(),
            clock: self.terms.clock,
            rated: self.terms.rated,
        };
        let hosts =
            self.occupants.iter().flat_map(|occupant| occupant.browsers.iter().filter(|&key| occupant.makes_host(key)));
        let browsers = self.occupants.iter().map(|occupant| occupant.browsers.clone()).collect();
        Outline { public, host: self.terms.host_browser, hosts: hosts.collect(), browsers }
    }
}
