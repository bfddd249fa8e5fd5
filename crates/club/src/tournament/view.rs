//! A tournament as anybody may see it.

use std::collections::BTreeMap;

use parlour_table::{Places, Proof};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::standings::{FINE, POINT, Part, Standing, TieBreak};
use super::{Board, Correction, Person, Season, Terms, Tournament};

type SeatNames = BTreeMap<usize, &'static [&'static str]>;

/// How far a tournament has come.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    /// No round has been paired.
    Entering,
    Playing,
    /// Every round has all its results.
    Over,
}

/// A tournament in a list.
#[derive(Serialize, Deserialize, ToSchema, TS)]
pub struct TournamentSummary {
    id: String,
    pub(super) name: String,
    game: String,
    state: Stage,
    /// Milliseconds since 1970.
    made: i64,
    entrants: usize,
    /// How many rounds have been paired.
    round: usize,
    rounds: usize,
    /// The season that it counts towards.
    pub season: Option<Season>,
    /// Whether the caller organises it.
    pub host: bool,
}

/// A tournament as it is now.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = Tournament)]
pub struct TournamentView {
    id: String,
    #[serde(flatten)]
    terms: Terms,
    state: Stage,
    /// Rises with every change.
    event: u64,
    /// How many rounds it will have, as things stand.
    planned_rounds: usize,
    /// The seats in turn order at a table of each size.
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    seats_by_players: SeatNames,
    organisers: Vec<Somebody>,
    /// Whether the caller is an organiser.
    host: bool,
    /// The caller's name on the list.
    mine: Option<String>,
    /// In the order in which they apply.
    tie_breaks: Vec<TieBreak>,
    pub(super) standings: Vec<StandingView>,
    pairings: Vec<RoundView>,
    corrections: Vec<CorrectionView>,
}

#[derive(Serialize, ToSchema, TS)]
#[schema(as = TournamentPlayer)]
#[ts(rename = "TournamentPlayer")]
struct Somebody {
    id: String,
    name: String,
    bot: bool,
}

#[derive(Serialize, ToSchema, TS)]
#[schema(as = Standing)]
pub(super) struct StandingView {
    pub place: usize,
    pub name: String,
    pub points: f64,
    pub tie_breaks: Vec<f64>,
    /// Null while it is a name that nobody has claimed.
    player: Option<Somebody>,
    /// Who asks for that name.
    claimant: Option<Somebody>,
    withdrawn: bool,
    /// Whether they missed a game, and are not paired until they rejoin.
    no_show: bool,
    /// The rounds that they have asked to sit out.
    requested_byes: Vec<usize>,
    pub rounds: Vec<PartView>,
}

/// What an entrant did in one round.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = Part)]
pub(super) struct PartView {
    #[ts(type = r#""unpaired" | "bye" | "requested-bye" | "playing" | "played" | "absent""#)]
    pub kind: &'static str,
    pub points: f64,
    board: Option<usize>,
    pub seat: Option<&'static str>,
    pub opponents: Vec<String>,
}

/// A round as it is now.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = Round)]
pub struct RoundView {
    round: usize,
    boards: Vec<BoardView>,
    /// Those who were left over.
    byes: Vec<String>,
    /// Those who had asked to sit out.
    requested_byes: Vec<String>,
}

#[derive(Serialize, ToSchema, TS)]
#[schema(as = Board)]
struct BoardView {
    board: usize,
    /// Changes whenever its seats do.
    id: String,
    #[serde(flatten)]
    score: Score,
    /// The id of its table, if it has had one.
    table: Option<String>,
    /// Whether its result is to come from that table.
    live: bool,
    corrected: bool,
}

/// Who sits at a board, and how it went.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = BoardScore)]
#[ts(rename = "BoardScore")]
struct Score {
    seats: BTreeMap<&'static str, String>,
    /// The seat that has won, `draw`, or `none` if nobody came; null until it is known.
    result: Option<&'static str>,
    /// The place of each seat that came.
    places: BTreeMap<&'static str, usize>,
    absent: Vec<&'static str>,
}

#[derive(Serialize, ToSchema, TS)]
#[schema(as = Correction)]
struct CorrectionView {
    /// Milliseconds since 1970.
    at: i64,
    /// The organiser's name, if they are a player.
    by: Option<String>,
    round: usize,
    /// Null, as are `before` and `after`, if the round was taken back.
    board: Option<usize>,
    before: Option<Score>,
    after: Option<Score>,
}

impl From<&Person> for Somebody {
    fn from(person: &Person) -> Self {
        Self { id: person.id.clone(), name: person.name.clone(), bot: person.is_bot }
    }
}

/// So many `units`, of which a point has `whole`, to two decimals.
pub(super) fn shown(units: u32, whole: u32) -> f64 {
    (f64::from(units) * 100.0 / f64::from(whole)).round() / 100.0
}

impl Tournament {
    fn stage(&self) -> Stage {
        match self.rounds.len() {
            0 => Stage::Entering,
            _ if self.is_over() => Stage::Over,
            _ => Stage::Playing,
        }
    }

    /// What lists know of it.
    pub fn summary(&self) -> TournamentSummary {
        TournamentSummary {
            id: self.id.to_string(),
            name: self.terms.name.clone(),
            game: self.terms.game.clone(),
            state: self.stage(),
            made: self.made,
            entrants: self.listed().count(),
            round: self.rounds.len(),
            rounds: self.planned_rounds(),
            season: self.terms.season.clone(),
            host: false,
        }
    }

    /// All of it, for the reader who has this `proof`.
    pub fn view(&self, proof: Proof) -> TournamentView {
        let names = self.terms.seat_names();
        let mine = if let Proof::Browser(holder) = proof { self.entrant_of(holder) } else { None };
        TournamentView {
            id: self.id.to_string(),
            terms: self.terms.clone(),
            state: self.stage(),
            event: self.event,
            planned_rounds: self.planned_rounds(),
            organisers: self.organisers.iter().map(Somebody::from).collect(),
            host: self.is_organiser(proof),
            mine: mine.map(|entrant| self.entrants[entrant].name.clone()),
            tie_breaks: self.tie_breaks().into(),
            standings: self.standings().iter().map(|standing| self.standing_view(standing, &names)).collect(),
            pairings: (1..=self.rounds.len()).filter_map(|number| self.round_view(number)).collect(),
            corrections: self.corrections.iter().map(|correction| self.correction_view(correction, &names)).collect(),
            seats_by_players: names,
        }
    }

    /// The round with this `number` from 1.
    pub fn round_view(&self, number: usize) -> Option<RoundView> {
        let (round, names) = (self.rounds.get(number.checked_sub(1)?)?, self.terms.seat_names());
        let board = |(number, board): (usize, &Board)| BoardView {
            board: number,
            id: board.id.to_string(),
            score: self.score_view(&board.seats, board.progress.places.as_ref(), &names),
            table: board.has_table.then(|| board.id.to_string()),
            live: board.is_live(),
            corrected: board.progress.is_corrected,
        };
        Some(RoundView {
            round: number,
            boards: (1..).zip(&round.boards).map(board).collect(),
            byes: self.names(&round.byes),
            requested_byes: self.names(&round.excused),
        })
    }

    /// The result that `board` counts as, if an organiser has corrected it.
    pub fn corrected_result(&self, board: &Board) -> Option<&'static str> {
        self.result_of(board).filter(|_| board.progress.is_corrected)
    }

    pub(super) fn result_of(&self, board: &Board) -> Option<&'static str> {
        self.score_view(&board.seats, board.progress.places.as_ref(), &self.terms.seat_names()).result
    }

    fn names<'a>(&self, entrants: impl IntoIterator<Item = &'a usize>) -> Vec<String> {
        entrants.into_iter().map(|&entrant| self.entrants[entrant].name.clone()).collect()
    }

    fn score_view(&self, seated: &[usize], places: Option<&Places>, names: &SeatNames) -> Score {
        let seats = || names.get(&seated.len()).copied().unwrap_or_default().iter().copied();
        let ranking = || seats().zip(places.into_iter().flatten().copied());
        let result = match ranking().filter(|&(_, place)| place == Some(1)).collect::<Vec<_>>()[..] {
            [] => "none",
            [(winner, _)] => winner,
            _ => "draw",
        };
        Score {
            seats: seats().zip(self.names(seated)).collect(),
            result: places.map(|_| result),
            places: ranking().filter_map(|(seat, place)| Some((seat, place?))).collect(),
            absent: ranking().filter(|(_, place)| place.is_none()).map(|(seat, _)| seat).collect(),
        }
    }

    fn standing_view(&self, standing: &Standing, names: &SeatNames) -> StandingView {
        let entrant = &self.entrants[standing.entrant];
        let part = |&(part, points): &(Part, u32)| {
            let alone =
                |kind| PartView { kind, points: shown(points, POINT), board: None, seat: None, opponents: Vec::new() };
            match part {
                Part::Unpaired => alone("unpaired"),
                Part::Bye => alone("bye"),
                Part::Excused => alone("requested-bye"),
                Part::Seated { number, board, seat } => PartView {
                    board: Some(number),
                    seat: names.get(&board.seats.len()).and_then(|names| names.get(seat).copied()),
                    opponents: self.names(board.seats.iter().filter(|&&other| other != standing.entrant)),
                    ..alone(
                        board
                            .progress
                            .places
                            .as_ref()
                            .map_or("playing", |places| places[seat].map_or("absent", |_| "played")),
                    )
                },
            }
        };
        StandingView {
            place: standing.place,
            name: entrant.name.clone(),
            points: shown(standing.points, POINT),
            tie_breaks: standing.tie_breaks.map(|units| shown(units, FINE)).into(),
            player: entrant.person.as_ref().map(Somebody::from),
            claimant: entrant.claimant.as_ref().map(Somebody::from),
            withdrawn: entrant.is_withdrawn,
            no_show: entrant.missed.is_some(),
            requested_byes: entrant.byes.iter().map(|round| round + 1).collect(),
            rounds: standing.rounds.iter().map(part).collect(),
        }
    }

    fn correction_view(
        &self,
        &Correction { at, ref by, round, ref board }: &Correction,
        names: &SeatNames,
    ) -> CorrectionView {
        let side = |side: usize| {
            board.as_ref().map(|(_, sides)| self.score_view(&sides[side].0, sides[side].1.as_ref(), names))
        };
        CorrectionView {
            at,
            by: by.clone(),
            round: round + 1,
            board: board.as_ref().map(|(at, _)| at + 1),
            before: side(0),
            after: side(1),
        }
    }
}
