//! Faults in a record's syntax.

use crate::{Message, Say, message};

/// A place in a file that is not a record's syntax.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

impl Say for ReadError {
    fn message(&self) -> Message {
        message!("at-line", line = self.line, cause = self.fault.message())
    }
}

/// What is wrong with a record's syntax.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum Fault {
    /// The file could not be read.
    Io(String),
    /// Bytes that are not text in UTF-8, nor in UTF-16 with its byte-order mark.
    NotUtf8,
    /// There is text, but no tag anywhere.
    NoTags,
    /// A `[` that opens no proper tag.
    BadTag(String),
    /// A tag that cannot be added to a record.
    BadLabel(String),
    /// A tag where only actions may stand.
    UnexpectedTag,
    /// Words among the actions.
    Prose(String),
    /// A result in words or in a tag, under the actions.
    LateResult(String),
    /// An action, a word or another score after the score that closes the game.
    AfterScore(String, String),
    /// A `$` without a number from 0 to 255.
    BadMark(String),
    /// A closing bracket that nothing opened.
    Unopened(char),
    /// A comment or variation that is never closed.
    Unclosed(char),
    /// A variation or a mark with no action before it.
    Dangling,
    /// The record is past one of the limits.
    TooLarge {
        /// The limit.
        most: usize,
        /// What it counts.
        what: &'static str,
    },
}

impl Say for Fault {
    fn message(&self) -> Message {
        match self {
            Self::Io(cause) => Message::verbatim(cause),
            Self::NotUtf8 => message!("record-not-utf8"),
            Self::NoTags => message!("record-no-tags"),
            Self::BadTag(text) => message!("record-bad-tag", text),
            Self::BadLabel(name) => message!("record-bad-label", name),
            Self::UnexpectedTag => message!("record-unexpected-tag"),
            Self::Prose(text) => message!("record-prose", text),
            Self::LateResult(text) => message!("record-late-result", text),
            Self::AfterScore(text, score) => message!("record-after-score", text, score),
            Self::BadMark(text) => message!("record-bad-mark", text),
            Self::Unopened(bracket) => message!("record-unopened", bracket),
            Self::Unclosed(bracket) => message!("record-unclosed", bracket),
            Self::Dangling => message!("record-dangling"),
            Self::TooLarge { most, what } => {
                message!("record-too-large", most, what = what.replace(", ", "-").replace(' ', "-"))
            }
        }
    }
}
