//! Why a command ends early, and the exit status that says so.

use std::io;
use std::process::ExitCode;

use crate::screen;

/// The result of a command, or of a part of one.
pub type Done<T = ()> = Result<T, Failure>;

/// Why a command ends early. All but [`Failure::Usage`] are bad input.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The arguments do not fit together.
    #[error("{0}")]
    Usage(String),
    /// A name, an option, a position or an action was refused.
    #[error(transparent)]
    Refused(#[from] parlour_catalog::Error),
    /// A table refused what was asked of it.
    #[error(transparent)]
    Table(#[from] parlour_table::Refusal),
    /// A place in a file is wrong.
    #[error("{file}:{line}: {cause}")]
    Record { file: String, line: usize, cause: String },
    /// A file cannot be read or written.
    #[error("{file}: {cause}")]
    File { file: String, cause: io::Error },
    /// Any other bad input, as a sentence with its place, cause and mend.
    #[error("{0}")]
    Input(String),
    /// The causes have been printed already.
    #[error("see the messages above")]
    Reported,
    /// Standard output takes no more.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// The bot called `name` has failed. Its `fault` is the rest of a sentence about it.
    pub fn of_bot(name: impl std::fmt::Display, fault: impl std::fmt::Display) -> Self {
        Self::Input(format!("{name} {fault}"))
    }

    /// Bad input whose `cause` says it all.
    pub fn input(cause: impl std::fmt::Display) -> Self {
        Self::Input(cause.to_string())
    }

    /// Whether whoever reads our output, such as `head`, has all that it wants.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Tells the user, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        match self {
            _ if self.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::Reported => {}
            // Editors jump to a place only if the line starts with it.
            Self::Record { .. } => screen::note(self),
            _ => screen::error(self),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
