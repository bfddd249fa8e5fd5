//! Why the catalog refuses something. Every message is safe to print and tells the asker no secret.

use parlour_core::chance::ScriptError;
use parlour_core::options::OptionError;
use parlour_core::record::ReadError;
use parlour_core::text::excerpt;
use parlour_core::{Message, Say, Sentence, message};

/// Bad input: a name, an option, a position or an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
#[error("{}", self.message())]
pub enum Error {
    UnknownGame {
        name: String,
        mend: Sentence,
    },
    UnknownSeat {
        name: String,
        mend: Sentence,
    },
    UnknownBot {
        name: String,
        mend: Sentence,
    },
    Options(#[from] OptionError),
    Position(Sentence),
    Illegal {
        action: String,
        cause: Sentence,
    },
    OutOfTurn {
        action: String,
        actor: &'static str,
        seat: &'static str,
    },
    Over {
        action: String,
    },
    Ending(Sentence),
    Cards(#[from] ScriptError),
    NothingToUndo(&'static str),
    Irrevocable,
    HasChance(&'static str),
    NoSuchNumber(i64),
    #[doc(hidden)]
    NoCoach(&'static str),
    #[doc(hidden)]
    NoEncoding(&'static str),
    #[doc(hidden)]
    BatchSize {
        given: usize,
        games: usize,
    },
    #[doc(hidden)]
    InBatch {
        index: usize,
        cause: Box<Error>,
    },
    WrongGame {
        bot: &'static str,
        game: &'static str,
    },
    #[doc(hidden)]
    Network(#[from] parlour_bots::NotANetwork),
}

impl Say for Error {
    fn message(&self) -> Message {
        match self {
            Self::UnknownGame { name, mend } => message!("play-unknown-game", name, mend),
            Self::UnknownSeat { name, mend } => message!("play-unknown-seat", name, mend),
            Self::UnknownBot { name, mend } => message!("play-unknown-bot", name, mend),
            Self::Options(cause) => cause.message(),
            Self::Position(cause) => message!("play-position", cause),
            Self::Illegal { action, cause } => message!("fault-at", place = action, cause),
            Self::OutOfTurn { action, actor, seat } => {
                message!("fault-at", place = action, cause = message!("play-out-of-turn", actor, seat))
            }
            Self::Over { action } => message!("fault-at", place = action, cause = message!("game-over")),
            Self::Ending(cause) => cause.message().clone(),
            Self::Cards(cause) => cause.message(),
            Self::NothingToUndo(seat) => message!("play-nothing-to-undo", seat),
            Self::Irrevocable => message!("play-irrevocable"),
            Self::HasChance(game) => message!("play-has-chance", game),
            Self::NoSuchNumber(number) => message!("play-no-such-number", number),
            Self::NoCoach(game) => message!("play-no-coach", game),
            Self::NoEncoding(game) => message!("play-no-encoding", game),
            Self::BatchSize { given, games } => message!("play-batch-size", given, games),
            Self::InBatch { index, cause } => message!("play-in-batch", index, cause = cause.message()),
            Self::WrongGame { bot, game } => message!("play-wrong-game", bot, game),
            Self::Network(_) => message!("play-not-a-network"),
        }
    }
}

impl Error {
    pub(crate) fn illegal(text: &str, cause: &impl Say) -> Self {
        Self::Illegal { action: excerpt(text), cause: cause.message().into() }
    }
}

/// A place in a record that is wrong, in its syntax or by the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct RecordError {
    /// The line in the file, from 1.
    pub line: usize,
    /// The action or tag, and what is wrong with it.
    pub cause: String,
    fault: Message,
}

impl RecordError {
    #[doc(hidden)]
    pub fn new(line: usize, fault: Message) -> Self {
        Self { line, cause: fault.to_string(), fault }
    }

    /// The cause, without its line.
    #[doc(hidden)]
    pub fn fault(&self) -> &Message {
        &self.fault
    }
}

impl Say for RecordError {
    fn message(&self) -> Message {
        message!("at-line", line = self.line, cause = self.fault)
    }
}

impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        Self::new(error.line, error.fault.message())
    }
}
