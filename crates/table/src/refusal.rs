//! Why a table refuses. Every sentence is fit to show the asker, and tells no secret.

use std::borrow::Cow;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The request cannot be understood.
    Malformed,
    /// It has no proof, or a wrong one.
    Unauthorized,
    /// It is somebody else's to make.
    Forbidden,
    /// It names something that is not there.
    NotFound,
    /// The game has moved on.
    Stale,
    /// The table's log has no room for it.
    Full,
    /// It is against the rules, or not possible now.
    Illegal,
}

impl Ground {
    pub(crate) fn because(self, detail: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { ground: self, detail: detail.into() }
    }

    pub(crate) fn unless(self, allowed: bool, detail: &'static str) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(detail)) }
    }
}

/// A request that changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    /// Its kind.
    pub ground: Ground,
    /// Its cause, as a sentence.
    pub detail: Cow<'static, str>,
}

impl Refusal {
    pub(crate) fn illegal(cause: impl std::fmt::Display) -> Self {
        Ground::Illegal.because(cause.to_string())
    }

    /// The answer to an id that names no table.
    pub fn no_table() -> Self {
        Ground::NotFound.because("there is no such table: check the link; it may have expired or been deleted")
    }
}

impl From<parlour_catalog::Error> for Refusal {
    fn from(error: parlour_catalog::Error) -> Self {
        Self::illegal(error)
    }
}
