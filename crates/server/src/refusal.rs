//! Why a request is refused. Every sentence is fit to show the asker, and tells no secret.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Malformed,
    Unauthorized,
    Forbidden,
    NotFound,
    WrongMethod,
    Stale,
    TooLarge,
    Illegal,
    TooMany,
    Unavailable,
}

impl Code {
    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { code: self, detail: detail.into() }
    }

    /// Refuses unless `allowed`.
    pub fn unless(self, allowed: bool, detail: &'static str) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(detail)) }
    }

    pub fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Unauthorized => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::WrongMethod => 405,
            Self::Stale => 409,
            Self::TooLarge => 413,
            Self::Illegal => 422,
            Self::TooMany => 429,
            Self::Unavailable => 503,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    pub code: Code,
    pub detail: Cow<'static, str>,
}

impl Refusal {
    pub fn illegal(cause: impl std::fmt::Display) -> Self {
        Code::Illegal.because(cause.to_string())
    }

    pub fn no_table() -> Self {
        Code::NotFound.because("there is no such table: check the link; it may have expired or been deleted")
    }

    pub fn stopping() -> Self {
        Code::Unavailable.because("the server is stopping")
    }
}

impl From<parlour_catalog::Error> for Refusal {
    fn from(error: parlour_catalog::Error) -> Self {
        Self::illegal(error)
    }
}
