//! How a game ends: by its rules, or early.

use std::fmt;

use parlour_core::record::{Record, Score};
use parlour_core::text::tidy;
use parlour_core::{Argument, Message, Outcome, Seat, Seats, ToArgument, all_of, message};

/// Why a game ended before its rules ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The players agreed on the result.
    Agreement,
    /// The loser left or, if there is no result, the game was called off.
    Abandoned,
    /// Somebody else decided the game.
    Adjudication,
    /// A player broke a rule of the event.
    Infraction,
    /// Something unforeseen stopped the game.
    Emergency,
    /// A player died.
    Death,
    /// The game has a result, and its record gives no cause.
    Normal,
}

impl Termination {
    pub(crate) const ALL: [Self; 9] = [
        Self::Resignation,
        Self::Time,
        Self::Agreement,
        Self::Abandoned,
        Self::Adjudication,
        Self::Infraction,
        Self::Emergency,
        Self::Death,
        Self::Normal,
    ];

    /// Its name in a record's `Termination` tag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
            Self::Abandoned => "abandoned",
            Self::Adjudication => "adjudication",
            Self::Infraction => "rules infraction",
            Self::Emergency => "emergency",
            Self::Death => "death",
            Self::Normal => "normal",
        }
    }

    /// The termination called `name`, here or in PGN's standard.
    pub fn named(name: &str) -> Option<Self> {
        let name = tidy(name).replace(['-', '_'], " ").split_whitespace().collect::<Vec<_>>().join(" ");
        let name = if name == "time forfeit" { Self::Time.name() } else { &name };
        Self::ALL.into_iter().find(|termination| termination.name() == name)
    }

    /// Whether, if there is a result, it is one seat's loss to the only other.
    fn is_forfeit(self) -> bool {
        matches!(self, Self::Resignation | Self::Time | Self::Abandoned)
    }
}

/// Its name as one word.
impl ToArgument for Termination {
    fn to_argument(&self) -> Argument {
        Argument::name(if *self == Self::Infraction { "infraction" } else { self.name() })
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How a game stands: a record's `Result` and `Termination` tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// The result, if there is one.
    pub outcome: Option<Outcome>,
    /// Why it ended early, if it did.
    pub termination: Option<Termination>,
}

impl Ending {
    /// The ending of a game that is called off with no result.
    pub const CALLED_OFF: Self = Self { outcome: None, termination: Some(Termination::Abandoned) };

    /// The ending of a game of so many `seats` that `loser` forfeits. With more than two seats there is none.
    pub fn forfeit(seats: usize, loser: Seat, why: Termination) -> Option<Self> {
        let others = Seat::all(seats).collect::<Seats>().without(loser);
        (others.len() == 1).then(|| Self { outcome: Some(Outcome::shared(others)), termination: Some(why) })
    }

    /// As a record's `Result` tag has it, given the seats' names.
    pub fn result(self, seats: &[&str]) -> String {
        self.outcome.map_or_else(|| "*".to_owned(), |outcome| outcome.text(seats))
    }

    /// Puts this ending into the tags and the closing marker of `record`, whose seats are `seats`.
    pub fn write(self, record: &mut Record, seats: &[&str]) {
        match self.termination {
            Some(termination) => record.set_tag("Termination", termination.name()),
            None => record.tags.retain(|tag| !tag.name.eq_ignore_ascii_case("Termination")),
        }
        record.set_tag("Result", self.result(seats));
        let fits = |&score: &Score| seats.len() == 2 && Some(outcome_of(score)) == self.outcome;
        if let Some(score) = [Score::First, Score::Second, Score::Draw].into_iter().find(fits) {
            record.close(score, 0);
        }
    }

    /// Whether a game of so many `seats` can end early like this, and if not, why.
    pub(crate) fn check_early(self, seats: usize) -> Result<(), Message> {
        let leaders = self.outcome.map_or(Seats::NONE, Outcome::leaders);
        match (self.termination, leaders.len()) {
            _ if leaders.iter().any(|seat| seat.index() >= seats) => Err(message!("ending-unknown-seat")),
            (None, _) => Err(message!("ending-no-termination")),
            (Some(Termination::Agreement), 0) => Err(message!("ending-nothing-agreed")),
            (Some(Termination::Normal), 0) => Err(message!("ending-normal-without-result")),
            (Some(Termination::Abandoned), 0) => Ok(()),
            (Some(why), _) if !why.is_forfeit() => Ok(()),
            _ if seats > 2 => Err(message!("ending-forfeit-in-crowd")),
            (_, 1) => Ok(()),
            (Some(Termination::Abandoned), _) => Err(message!("ending-abandoned-draw")),
            _ => Err(message!("ending-no-winner")),
        }
    }

    /// How an early ending came about.
    pub(crate) fn describe(self, seats: &[&str]) -> Message {
        let why = self.termination.unwrap_or(Termination::Normal);
        let Some(outcome) = self.outcome else { return message!("ended-without-result", why) };
        let named = |won: bool| {
            let side = Seat::all(seats.len()).filter(|&seat| outcome.leaders().contains(seat) == won);
            all_of(side.map(|seat| seats[seat.index()]))
        };
        match outcome.winner() {
            None => message!("ended-drawn", seats = named(true), why),
            Some(_) if why.is_forfeit() => {
                message!("ended-by-forfeit", winner = named(true), loser = named(false), why)
            }
            Some(_) => message!("ended-won", winner = named(true), why),
        }
    }
}

/// What `score` means in a game of two seats.
pub(crate) fn outcome_of(score: Score) -> Outcome {
    match score {
        Score::First => Outcome::win(Seat::new(0)),
        Score::Second => Outcome::win(Seat::new(1)),
        Score::Draw => Outcome::shared(Seat::all(2).collect()),
    }
}

/// Each seat's place from 1, where a lower key is better. Equal keys share a place, and the next is left out.
#[doc(hidden)]
pub fn places_by<K: Ord>(keys: &[K]) -> Vec<usize> {
    keys.iter().map(|key| 1 + keys.iter().filter(|&other| other < key).count()).collect()
}
