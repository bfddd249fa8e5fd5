//! Why a request to study something is refused.

use parlour_core::{Message, Say};

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// There is no such lesson, puzzle or book.
    NotFound,
    /// It is past a limit.
    TooLarge,
    /// The rules, or those of records, do not allow it.
    Illegal,
}

/// A refusal, whose message is fit to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    /// Its kind.
    pub ground: Ground,
    /// Its cause.
    pub detail: Message,
}

impl Ground {
    pub(crate) fn because(self, detail: Message) -> Refusal {
        Refusal { ground: self, detail }
    }

    /// Refuses unless `allowed`.
    pub(crate) fn unless(self, allowed: bool, detail: Message) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(detail)) }
    }
}

/// Whatever the rules or the reader of records have to say is about something illegal.
impl<Cause: Say> From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Ground::Illegal.because(cause.message())
    }
}
