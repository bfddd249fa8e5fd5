//! What an organiser chooses.

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_catalog::find;
use parlour_core::chance::seeded;
use parlour_core::{Options, Say, message};
use parlour_table::{Control, Digest, Ground, NewTable, Policy, Refusal, TableId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::entrants::typed_names;
use super::log::Fact;
use super::{MOST_ENTRANTS, MOST_ROUNDS, Person, Season};
use crate::Name;

const LONGEST_TITLE: usize = 60;
const USUAL_ROUNDS: usize = 5;
const USUAL_WAIT: u32 = 300;
/// That of an online tournament for which none is asked: one player must not be able to hold a round up for ever.
const USUAL_CLOCK: Control = Control::Increment { base: 600, increment: 5 };

/// How rounds are paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Equal scores meet.
    #[default]
    Swiss,
    /// All play all.
    RoundRobin,
}

/// A request for a tournament.
#[derive(Serialize, Deserialize, ToSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewTournament {
    #[schema(example = "Thursday night")]
    name: String,
    #[schema(example = "barragoon")]
    game: String,
    /// The game's options that are off their defaults. `players` is how many sit at a table.
    options: Option<BTreeMap<String, String>>,
    /// `swiss` if left out.
    system: Option<System>,
    /// If left out: five, or in a round robin as many as it takes.
    rounds: Option<usize>,
    /// Whether a round makes tables, as it does if this is left out.
    online: Option<bool>,
    /// That of each table.
    clock: Option<Control>,
    /// How long a table waits for a seat's first action.
    wait_seconds: Option<u32>,
    /// Whether its games count for ratings.
    pub rated: Option<bool>,
    /// Whether bots may enter.
    bots: Option<bool>,
    /// The name of a season: one that the caller organises a tournament of, or else a new one.
    pub season: Option<String>,
    /// The names to begin the list with, the strongest first.
    entrants: Option<Vec<String>>,
}

/// What a tournament is played under. It is stored: add to it, and change nothing.
#[derive(Clone, Serialize, Deserialize, ToSchema, TS)]
#[schema(as = TournamentTerms)]
#[ts(rename = "TournamentTerms")]
#[allow(clippy::struct_excessive_bools, reason = "they are separate choices")]
pub struct Terms {
    /// What the tournament is called.
    pub name: String,
    /// Its game's name.
    pub game: String,
    pub(super) options: BTreeMap<String, String>,
    pub(super) system: System,
    /// Null for a round robin that has as many as it takes.
    pub(super) rounds: Option<usize>,
    pub(super) online: bool,
    pub(super) clock: Control,
    pub(super) wait_seconds: u32,
    pub(super) rated: bool,
    pub(super) bots: bool,
    /// Whether players may enter themselves.
    pub(super) open: bool,
    /// The season that it counts towards.
    pub season: Option<Season>,
}

/// The name of a tournament or a season, as it is kept.
pub(super) fn title(typed: &str) -> Result<String, Refusal> {
    let text = Name::unchecked(typed).text;
    let fits = (1..=LONGEST_TITLE).contains(&text.chars().count());
    Ground::Illegal.unless(fits, message!("tournament-title-length", most = LONGEST_TITLE)).map(|()| text)
}

pub(super) fn check_rounds(rounds: usize, least: usize) -> Result<(), Refusal> {
    Ground::Illegal
        .unless((least..=MOST_ROUNDS).contains(&rounds), message!("tournament-rounds", least, most = MOST_ROUNDS))
}

impl NewTournament {
    /// The first fact of the tournament that the holder `founder` asks for, who may be a `person`.
    pub fn make(
        self,
        host_token: Digest,
        founder: Digest,
        person: Option<Person>,
        season: Option<Season>,
    ) -> Result<Fact, Refusal> {
        let info = find(&self.game)?.info;
        let options = Options::new(info, self.options.unwrap_or_default())
            .map_err(|cause| Ground::Illegal.because(cause.message()))?;
        let system = self.system.unwrap_or_default();
        let terms = Terms {
            name: title(&self.name)?,
            game: info.name.to_owned(),
            options: options.settings().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
            system,
            rounds: self.rounds.or((system == System::Swiss).then_some(USUAL_ROUNDS)),
            online: self.online.unwrap_or(true),
            clock: self.clock.unwrap_or(USUAL_CLOCK),
            wait_seconds: self.wait_seconds.unwrap_or(USUAL_WAIT),
            rated: self.rated.unwrap_or_default(),
            bots: self.bots.unwrap_or_default(),
            open: true,
            season,
        };
        terms.rounds.map(|rounds| check_rounds(rounds, 1)).transpose()?;
        Ground::Illegal.unless((1..=3600).contains(&terms.wait_seconds), message!("tournament-wait"))?;
        Ground::Illegal.unless((2..=4).contains(&options.seats().len()), message!("tournament-seats"))?;
        for seats in terms.table_sizes() {
            terms.table(seats).make(Digest::NOBODY, &Policy::default(), &mut seeded(0), &mut seeded(0))?;
        }
        let names = typed_names(&self.entrants.unwrap_or_default(), &[], terms.most_entrants())?;
        Ok(Fact::Made { terms: Box::new(terms), host_token, founder, person, names })
    }
}

impl Terms {
    /// The request for the table of a board with so many `seats`.
    pub fn table(&self, seats: usize) -> NewTable {
        let (game, options) = (Some(self.game.clone()), self.options_for(seats));
        NewTable { game, options, clock: Some(self.clock), rated: self.rated, ..NewTable::default() }
    }

    /// The first fact of a table, as one of the boards of the tournament `id`.
    pub fn bind(&self, id: TableId, fact: parlour_table::Fact) -> parlour_table::Fact {
        fact.for_board(id, Duration::from_secs(self.wait_seconds.into()))
    }

    fn options_for(&self, seats: usize) -> BTreeMap<String, String> {
        let mut options = self.options.clone();
        if seats != self.seats() {
            options.insert("players".to_owned(), seats.to_string());
        }
        options
    }

    fn seats_under(&self, options: &BTreeMap<String, String>) -> &'static [&'static str] {
        find(&self.game)
            .ok()
            .and_then(|game| Options::new(game.info, options).ok())
            .map_or(&[], |options| options.seats())
    }

    /// How many sit at a full table.
    pub(super) fn seats(&self) -> usize {
        self.seats_under(&self.options).len()
    }

    /// The names of the seats at a table of each size, by that size.
    pub(super) fn seat_names(&self) -> BTreeMap<usize, &'static [&'static str]> {
        self.table_sizes().map(|seats| (seats, self.seats_under(&self.options_for(seats)))).collect()
    }

    pub(super) fn table_sizes(&self) -> std::ops::RangeInclusive<usize> {
        self.seats().saturating_sub(1).max(2)..=self.seats()
    }

    pub(super) fn most_entrants(&self) -> usize {
        if self.system == System::Swiss { MOST_ENTRANTS } else { MOST_ROUNDS }
    }
}
