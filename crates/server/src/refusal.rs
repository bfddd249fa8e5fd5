//! Why a request is refused. Every sentence is fit to show the asker, and tells no secret.

use std::borrow::Cow;

use parlour_table::{Damaged, Ground};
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
        parlour_table::Refusal::no_table().into()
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

impl From<parlour_table::Refusal> for Refusal {
    fn from(parlour_table::Refusal { ground, detail }: parlour_table::Refusal) -> Self {
        let code = match ground {
            Ground::Malformed => Code::Malformed,
            Ground::Unauthorized => Code::Unauthorized,
            Ground::Forbidden => Code::Forbidden,
            Ground::NotFound => Code::NotFound,
            Ground::Stale => Code::Stale,
            Ground::Full => Code::TooLarge,
            Ground::Illegal => Code::Illegal,
        };
        code.because(detail)
    }
}

impl From<Damaged> for Refusal {
    fn from(damage: Damaged) -> Self {
        Code::Unavailable.because(damage.to_string())
    }
}
