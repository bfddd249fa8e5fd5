//! A tournament is its log, as a table is: deciding turns a request into a [`Fact`], and only applying one changes it.
//!
//! Entrants are numbered in the order of their entering, and rounds and boards from 0. Requests and views name entrants,
//! and count from 1.

mod command;
mod entrants;
mod log;
mod results;
mod rounds;
mod season;
mod spreadsheet;
mod standings;
mod terms;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;

use parlour_core::message;
use parlour_table::{Digest, Ground, Places, Proof, Refusal, TableId};
use serde::{Deserialize, Serialize};

pub use self::command::{Asker, TournamentCommand};
pub use self::log::{Entry, Fact};
pub use self::results::NewResult;
pub use self::season::{Season, SeasonView};
pub use self::terms::{NewTournament, System, Terms};
pub use self::view::{RoundView, TournamentSummary, TournamentView};

/// The most entrants of a Swiss tournament.
pub const MOST_ENTRANTS: usize = 500;
/// The most rounds, and so the most entrants of a round robin.
pub const MOST_ROUNDS: usize = 50;
/// The most tournaments of a season.
pub const LONGEST_SEASON: usize = 100;

/// A player, as they were when they came to a tournament.
#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    /// What tables know them by.
    pub holder: Digest,
    /// What everybody else does.
    pub id: String,
    /// Their name as a player.
    pub name: String,
    /// Whether they are a program.
    pub is_bot: bool,
    /// In the tournament's game. It orders equal scores when they are paired.
    pub rating: i32,
}

impl Person {
    fn is_called(&self, id_or_name: &str) -> bool {
        self.id == id_or_name || self.name == id_or_name
    }
}

#[derive(Clone, Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are separate facts")]
struct Entrant {
    name: String,
    /// None while it is only a name that an organiser has typed.
    person: Option<Person>,
    /// The holder that it had, if that player has deleted themselves. Their opponents' games stay rated.
    gone: Option<Digest>,
    /// Who asks to be given that name.
    claimant: Option<Person>,
    /// Whether an organiser has taken the name from a player, who must not simply take it again.
    was_released: bool,
    is_withdrawn: bool,
    /// Whether its player has withdrawn by their own wish.
    has_left: bool,
    /// Whether its player has put it on the list, and not an organiser.
    is_own_entry: bool,
    /// The round in which they did not come, and since which they have not said that they are back.
    missed: Option<usize>,
    /// The rounds that they have asked to sit out.
    byes: BTreeSet<usize>,
    /// Whether they have been taken off the list, which is only done before they are paired.
    is_removed: bool,
}

/// One game of a round.
#[derive(Clone, Serialize, Deserialize)]
pub struct Board {
    /// What it is rated under, and its table's id if it has one. It changes whenever its seats do.
    pub id: TableId,
    seats: Vec<usize>,
    /// Whether a table was made for it.
    pub has_table: bool,
    #[serde(skip)]
    progress: Progress,
}

#[derive(Clone, Default)]
struct Progress {
    /// Whether its table no longer has a say in its result.
    is_released: bool,
    places: Option<Places>,
    is_corrected: bool,
}

impl Board {
    /// Whether its result is to come from its table.
    pub fn is_live(&self) -> bool {
        self.has_table && !self.progress.is_released
    }
}

/// A round as it has been paired.
#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    boards: Vec<Board>,
    /// Those who were left over.
    byes: Vec<usize>,
    /// Those who had asked to sit out.
    excused: Vec<usize>,
}

/// A change that an organiser has made to what everybody had been told.
#[derive(Clone)]
struct Correction {
    at: i64,
    by: Option<String>,
    round: usize,
    /// With its lineup before and after. There is none if the whole round was taken back.
    board: Option<(usize, [Lineup; 2])>,
}

/// The entrants of a board in the order of their seats, and their places if it has a result.
type Lineup = (Vec<usize>, Option<Places>);

/// A tournament as its log has left it.
#[derive(Clone)]
pub struct Tournament {
    /// Its name in addresses, which lets anybody follow it.
    pub id: TableId,
    /// What it is played under.
    pub terms: Terms,
    /// When it was made.
    pub made: i64,
    /// How many entries its log has.
    pub event: u64,
    host_token: Digest,
    founder: Digest,
    organisers: Vec<Person>,
    entrants: Vec<Entrant>,
    rounds: Vec<Round>,
    corrections: Vec<Correction>,
    /// When a board last got its first result.
    last_played: i64,
    /// The requests that were named, so that each is done once.
    requests: Vec<Digest>,
    /// The player behind each entry that no organiser asked for.
    askers: Vec<Digest>,
}

/// A board with its players, as the server makes its table or rates it.
pub struct Seating {
    /// The board's id.
    pub id: TableId,
    /// Each seat's holder and name.
    pub people: Vec<(Digest, Option<String>)>,
}

impl Tournament {
    /// The answer to an id that names none.
    pub fn unknown() -> Refusal {
        Ground::NotFound.because(message!("tournament-unknown"))
    }

    /// Whether `proof` is that of one of its organisers.
    pub fn is_organiser(&self, proof: Proof) -> bool {
        match proof {
            Proof::None => false,
            Proof::Token(key) => key == self.host_token,
            Proof::Browser(key) => key == self.founder || self.organisers.iter().any(|person| person.holder == key),
        }
    }

    /// Everybody who organises it, has entered or asks for a name.
    pub fn holders(&self) -> Vec<Digest> {
        let entered = self.listed().flat_map(|(_, entrant)| entrant.person.iter().chain(&entrant.claimant));
        self.organisers.iter().chain(entered).map(|person| person.holder).chain([self.founder]).collect()
    }

    /// Whether one of its entries was made for `request`.
    pub fn has_done(&self, request: Digest) -> bool {
        self.requests.contains(&request)
    }

    /// How many rounds have been paired.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    /// Every board with its round and its number, from 1.
    pub fn boards(&self) -> impl Iterator<Item = (usize, usize, &Board)> {
        (1..)
            .zip(&self.rounds)
            .flat_map(|(round, paired)| (1..).zip(&paired.boards).map(move |(at, board)| (round, at, board)))
    }

    /// The boards that are being played at tables.
    pub fn live_boards(&self) -> Vec<Seating> {
        let person = |&seated: &usize| {
            let entrant = &self.entrants[seated];
            (entrant.person.as_ref().map_or(Digest::NOBODY, |person| person.holder), Some(entrant.name.clone()))
        };
        let live = self.boards().filter(|(.., board)| board.is_live());
        live.map(|(.., board)| Seating { id: board.id, people: board.seats.iter().map(person).collect() }).collect()
    }

    /// The players of the latest round's boards that are not played at tables.
    pub fn players_on_wood(&self) -> Vec<Digest> {
        let wooden = self.rounds.last().into_iter().flat_map(|round| &round.boards).filter(|board| !board.is_live());
        wooden
            .flat_map(|board| &board.seats)
            .filter_map(|&seated| Some(self.entrants[seated].person.as_ref()?.holder))
            .collect()
    }

    /// The boards that count for ratings, each with its players' places: those at which at least two came, and all who
    /// did are players.
    pub fn rated_boards(&self) -> Vec<(TableId, Vec<(Digest, usize)>)> {
        let holder = |entrant: &Entrant| entrant.person.as_ref().map(|person| person.holder).or(entrant.gone);
        let places = |board: &Board| {
            let came = board
                .seats
                .iter()
                .zip(board.progress.places.as_ref()?)
                .filter_map(|(&seated, &place)| Some((seated, place?)));
            let places: Option<Vec<_>> =
                came.map(|(seated, place)| Some((holder(&self.entrants[seated])?, place))).collect();
            places.filter(|places| places.len() > 1)
        };
        self.boards().filter(|_| self.terms.rated).filter_map(|(.., board)| Some((board.id, places(board)?))).collect()
    }

    fn listed(&self) -> impl Iterator<Item = (usize, &Entrant)> {
        self.entrants.iter().enumerate().filter(|(_, entrant)| !entrant.is_removed)
    }

    fn entrant_of(&self, holder: Digest) -> Option<usize> {
        self.listed()
            .find(|(_, entrant)| entrant.person.as_ref().is_some_and(|person| person.holder == holder))
            .map(|(at, _)| at)
    }
}

impl Round {
    /// The board and the seat of `entrant`.
    fn place_of(&self, entrant: usize) -> Option<(usize, usize)> {
        self.boards
            .iter()
            .enumerate()
            .find_map(|(at, board)| Some((at, board.seats.iter().position(|&seated| seated == entrant)?)))
    }

    fn open_board(&self) -> Option<usize> {
        self.boards.iter().position(|board| board.progress.places.is_none())
    }
}
