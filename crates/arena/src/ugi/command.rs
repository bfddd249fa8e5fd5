//! The lines that a host sends an engine.

use std::str::FromStr;
use std::time::Duration;

use parlour_catalog::{Clock, Limits};
use parlour_core::Seat;
use parlour_core::text::{excerpt, mend};

use crate::matches::budget::under_clock;

use super::{around, first_word};

/// A line of the host's.
#[derive(Debug)]
pub(super) enum Command {
    Ugi,
    IsReady,
    SetOption { name: String, value: String },
    NewGame,
    Position { start: Option<String>, actions: Vec<String> },
    Go(Box<Go>),
    Query(Query),
    Board,
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Query {
    FirstSeatsTurn,
    GameOver,
    Result,
}

/// What follows `go`.
#[derive(Debug, Default)]
pub(super) struct Go {
    limits: Limits,
    clocks: [Option<Duration>; Seat::MAX],
    increments: [Duration; Seat::MAX],
    pub(super) infinite: bool,
    pub(super) only: Vec<String>,
}

/// Why a line is no command.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("there is no {kind} \"{word}\": {mend}")]
    Unknown { kind: &'static str, word: String, mend: String },
    #[error("{0} needs a whole number")]
    Number(String),
    #[error("write {0}")]
    Form(&'static str),
}

fn unknown(kind: &'static str, word: &str, known: &[&str]) -> Unreadable {
    Unreadable::Unknown { kind, word: excerpt(word), mend: mend(word, known).to_string() }
}

impl FromStr for Command {
    type Err = Unreadable;

    fn from_str(line: &str) -> Result<Self, Unreadable> {
        const KNOWN: &[&str] =
            &["ugi", "isready", "setoption", "uginewgame", "position", "go", "query", "board", "stop", "quit"];
        match first_word(line) {
            ("ugi", _) => Ok(Self::Ugi),
            ("isready", _) => Ok(Self::IsReady),
            ("setoption", rest) => set_option(rest),
            ("uginewgame", _) => Ok(Self::NewGame),
            ("position", rest) => position(rest),
            ("go", rest) => rest.parse().map(|go| Self::Go(Box::new(go))),
            ("query", "p1turn") => Ok(Self::Query(Query::FirstSeatsTurn)),
            ("query", "gameover") => Ok(Self::Query(Query::GameOver)),
            ("query", "result") => Ok(Self::Query(Query::Result)),
            ("query", other) => Err(unknown("query", other, &["p1turn", "gameover", "result"])),
            ("board", _) => Ok(Self::Board),
            ("stop", _) => Ok(Self::Stop),
            ("quit", _) => Ok(Self::Quit),
            (other, _) => Err(unknown("command", other, KNOWN)),
        }
    }
}

fn set_option(text: &str) -> Result<Command, Unreadable> {
    let ("name", rest) = first_word(text) else { return Err(Unreadable::Form("setoption name NAME value VALUE")) };
    let (name, value) = around(rest, "value");
    Ok(Command::SetOption { name, value: value.join(" ") })
}

fn position(text: &str) -> Result<Command, Unreadable> {
    let (start, actions) = around(text, "moves");
    let start = match first_word(&start) {
        ("startpos", "") => None,
        ("fen", position) => Some(position.to_owned()),
        _ => {
            return Err(Unreadable::Form("position startpos [moves ACTIONS] or position fen POSITION [moves ACTIONS]"));
        }
    };
    Ok(Command::Position { start, actions: actions.into_iter().map(str::to_owned).collect() })
}

impl FromStr for Go {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        const KNOWN: &[&str] =
            &["movetime", "nodes", "depth", "infinite", "p1time", "p2time", "p1inc", "p2inc", "searchmoves"];
        let (mut go, mut words) = (Self::default(), text.split_whitespace());
        while let Some(word) = words.next() {
            // A host may let a clock run below zero.
            let mut number = || {
                let number = words.next().and_then(|number| number.parse::<i128>().ok());
                number
                    .map(|number| number.clamp(0, u64::MAX.into()) as u64)
                    .ok_or_else(|| Unreadable::Number(excerpt(word)))
            };
            match (word, seat_of(word)) {
                ("movetime", _) => go.limits.time = Some(Duration::from_millis(number()?)),
                ("nodes", _) => go.limits.nodes = Some(number()?.max(1)),
                ("depth", _) => go.limits.depth = Some(number()?.clamp(1, u32::MAX.into()) as u32),
                ("infinite", _) => go.infinite = true,
                ("searchmoves", _) => go.only = words.by_ref().map(str::to_owned).collect(),
                (_, Some((seat, "time"))) => go.clocks[seat] = Some(Duration::from_millis(number()?)),
                (_, Some((seat, "inc"))) => go.increments[seat] = Duration::from_millis(number()?),
                _ => return Err(unknown("limit", word, KNOWN)),
            }
        }
        Ok(go)
    }
}

/// `p2time` as seat 1 and `time`.
fn seat_of(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.strip_prefix('p')?.split_at_checked(1)?;
    Some((number.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < Seat::MAX)?, rest))
}

impl Go {
    /// The limits of a search for `seat`.
    pub(super) fn limits(&self, seat: Seat) -> Limits {
        if self.infinite {
            return Limits::nodes(u64::MAX);
        }
        let increment = self.increments[seat.index()];
        let clock = self.clocks[seat.index()].map(|remaining| Clock { remaining, increment });
        under_clock(&self.limits, clock)
    }
}
