//! Faults in a record's syntax.

/// A place in a file that is not a record's syntax.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with a record's syntax.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The file could not be read.
    #[error("{0}")]
    Io(String),
    /// Bytes that are not text in UTF-8, nor in UTF-16 with its byte-order mark.
    #[error("this is not UTF-8: save the file as UTF-8")]
    NotUtf8,
    /// There is text, but no tag anywhere.
    #[error("no record here: a record starts with a tag such as [Game \"barragoon\"]")]
    NoTags,
    /// A `[` that opens no proper tag.
    #[error("{0}: a tag is written [Name \"value\"], on one line")]
    BadTag(String),
    /// A tag that cannot be added to a record.
    #[error("\"{0}\" cannot be added as a tag: use one word that is not a tag of the game's own")]
    BadLabel(String),
    /// A tag where only actions may stand.
    #[error("only actions may stand here, not tags")]
    UnexpectedTag,
    /// Words among the actions.
    #[error("{0}: this is not an action; put a remark in {{braces}}")]
    Prose(String),
    /// A result in words or in a tag, under the actions.
    #[error("{0}: a result goes in a Result tag above the actions, or closes them as a score such as 1-0")]
    LateResult(String),
    /// An action, a word or another score after the score that closes the game.
    #[error("{0}: the game was closed by {1} before this; put a remark in {{braces}}")]
    AfterScore(String, String),
    /// A `$` without a number from 0 to 255.
    #[error("{0}: a mark is written $0 to $255")]
    BadMark(String),
    /// A closing bracket that nothing opened.
    #[error("this {0} closes nothing")]
    Unopened(char),
    /// A comment or variation that is never closed.
    #[error("this {0} is never closed")]
    Unclosed(char),
    /// A variation or a mark with no action before it.
    #[error("a variation or a mark must follow an action")]
    Dangling,
    /// The record is past one of the limits.
    #[error("a record may have at most {most} {what}")]
    TooLarge {
        /// The limit.
        most: usize,
        /// What it counts.
        what: &'static str,
    },
}
