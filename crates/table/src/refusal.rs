//! Why a table refuses. Every message is fit to show the asker, and tells no secret.

use parlour_core::{Message, Say, message};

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
    /// A refusal of this kind.
    pub fn because(self, detail: Message) -> Refusal {
        Refusal { ground: self, detail }
    }

    /// Refuses unless `allowed`.
    pub fn unless(self, allowed: bool, detail: Message) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(detail)) }
    }
}

/// A request that changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    /// Its kind.
    pub ground: Ground,
    /// Its cause.
    pub detail: Message,
}

impl Refusal {
    #[allow(clippy::needless_pass_by_value, reason = "`map_err` hands it over")]
    pub(crate) fn illegal(cause: impl Say) -> Self {
        Ground::Illegal.because(cause.message())
    }

    /// The answer to an id that names no table.
    pub fn no_table() -> Self {
        Ground::NotFound.because(message!("table-not-found"))
    }
}

impl From<parlour_catalog::Error> for Refusal {
    fn from(error: parlour_catalog::Error) -> Self {
        Self::illegal(error)
    }
}
