//! A season, which is the tournaments that name it, and their points in one table.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use parlour_catalog::places_by;
use parlour_table::{Refusal, TableId};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::entrants::spelling;
use super::standings::POINT;
use super::terms::title;
use super::view::shown;
use super::{Tournament, TournamentSummary};

/// What a tournament knows of its season.
#[derive(Clone, Serialize, Deserialize, ToSchema, TS)]
pub struct Season {
    /// Its name in addresses.
    #[schema(value_type = String)]
    #[ts(type = "string")]
    pub id: TableId,
    name: String,
}

/// A season's tournaments, the oldest first, and their sum.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = SeasonTable)]
pub struct SeasonView {
    #[serde(flatten)]
    season: Season,
    pub(super) tournaments: Vec<TournamentSummary>,
    pub(super) standings: Vec<SeasonStanding>,
}

#[derive(Serialize, ToSchema, TS)]
pub(super) struct SeasonStanding {
    pub place: usize,
    pub name: String,
    /// The player's id, unless no tournament knows more than a name.
    player: Option<String>,
    pub points: f64,
    /// The points in each tournament; null where they took no part.
    pub tournaments: Vec<Option<f64>>,
}

impl Season {
    /// The one of the `known` seasons that is called `typed`, or else a new one; or none, if that is blank.
    pub fn named(
        typed: &str,
        known: impl IntoIterator<Item = Self>,
        rng: &mut impl Rng,
    ) -> Result<Option<Self>, Refusal> {
        if typed.trim().is_empty() {
            return Ok(None);
        }
        let name = title(typed)?;
        let same = known.into_iter().find(|season| spelling(&season.name) == spelling(&name));
        Ok(Some(same.unwrap_or_else(|| Self { id: TableId::random(rng), name })))
    }
}

impl SeasonView {
    /// The season of these `tournaments`, if there are any. A typed name counts for the one player who has entered
    /// another of them under it.
    pub fn of(tournaments: &[Tournament]) -> Option<Self> {
        let mut players = BTreeMap::<String, BTreeSet<&str>>::new();
        for (_, entrant) in tournaments.iter().flat_map(Tournament::listed) {
            players
                .entry(spelling(&entrant.name))
                .or_default()
                .extend(entrant.person.as_ref().map(|person| person.id.as_str()));
        }
        let mut rows = BTreeMap::<Result<&str, String>, (&str, Vec<Option<u32>>)>::new();
        for (column, tournament) in tournaments.iter().enumerate() {
            let points = tournament.points();
            let here: BTreeSet<_> =
                tournament.listed().filter_map(|(_, entrant)| Some(entrant.person.as_ref()?.id.as_str())).collect();
            for (at, entrant) in tournament.listed() {
                let (name, own) = (spelling(&entrant.name), entrant.person.as_ref().map(|person| person.id.as_str()));
                let namesake =
                    players[&name].first().copied().filter(|id| players[&name].len() == 1 && !here.contains(id));
                let row =
                    rows.entry(own.or(namesake).ok_or(name)).or_insert_with(|| ("", vec![None; tournaments.len()]));
                row.0 = &entrant.name;
                *row.1[column].get_or_insert(0) += points[at];
            }
        }
        let total = |columns: &[Option<u32>]| columns.iter().flatten().sum::<u32>();
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|(_, (name, columns))| (Reverse(total(columns)), *name));
        let places = places_by(&rows.iter().map(|(_, (_, columns))| Reverse(total(columns))).collect::<Vec<_>>());
        let standings = rows.into_iter().zip(places).map(|((key, (name, columns)), place)| SeasonStanding {
            place,
            name: name.to_owned(),
            player: key.ok().map(str::to_owned),
            points: shown(total(&columns), POINT),
            tournaments: columns.iter().map(|points| points.map(|points| shown(points, POINT))).collect(),
        });
        Some(Self {
            season: tournaments.first()?.terms.season.clone()?,
            standings: standings.collect(),
            tournaments: tournaments.iter().map(Tournament::summary).collect(),
        })
    }
}
