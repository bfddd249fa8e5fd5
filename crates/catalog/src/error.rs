//! Why the catalog refuses something. Every message is safe to print and tells the asker no secret.

use parlour_core::chance::ScriptError;
use parlour_core::options::OptionError;
use parlour_core::record::ReadError;
use parlour_core::text::{excerpt, printable};

/// Bad input: a name, an option, a position or an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
pub enum Error {
    #[error("there is no game \"{name}\": {mend}")]
    UnknownGame { name: String, mend: String },
    #[error("there is no seat \"{name}\": {mend}")]
    UnknownSeat { name: String, mend: String },
    #[error("there is no bot \"{name}\": {mend}")]
    UnknownBot { name: String, mend: String },
    #[error(transparent)]
    Options(#[from] OptionError),
    #[error("position: {0}")]
    Position(String),
    #[error("{action}: {cause}")]
    Illegal { action: String, cause: String },
    #[error("{action}: that is for {actor} to play, not {seat}")]
    OutOfTurn { action: String, actor: &'static str, seat: &'static str },
    #[error("{action}: the game is over")]
    Over { action: String },
    #[error("{0}")]
    Ending(&'static str),
    #[error(transparent)]
    Cards(#[from] ScriptError),
    #[error("{0} has no action to take back")]
    NothingToUndo(&'static str),
    #[error("that cannot be taken back: a card has been drawn or shown since")]
    Irrevocable,
    #[error("{0} has random cards, so its action sequences cannot be counted")]
    HasChance(&'static str),
    #[error("{0} is not the number of an action here")]
    NoSuchNumber(i64),
    #[doc(hidden)]
    #[error("{given} actions were given for {games} games")]
    BatchSize { given: usize, games: usize },
    #[doc(hidden)]
    #[error("game {index} of the batch: {cause}")]
    InBatch { index: usize, cause: Box<Error> },
    #[error("a bot for {bot} cannot play {game}")]
    WrongGame { bot: &'static str, game: &'static str },
}

impl Error {
    pub(crate) fn illegal(text: &str, cause: &impl ToString) -> Self {
        Self::Illegal { action: excerpt(text), cause: printable(&cause.to_string()) }
    }
}

/// A place in a record that is wrong, in its syntax or by the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct RecordError {
    /// The line in the file, from 1.
    pub line: usize,
    /// The action or tag, and what is wrong with it.
    pub cause: String,
}

impl RecordError {
    #[doc(hidden)]
    pub fn new(line: usize, cause: impl std::fmt::Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        Self::new(error.line, error.fault)
    }
}
