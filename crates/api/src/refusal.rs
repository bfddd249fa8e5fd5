//! Why a request is refused. Every message is fit to show the asker, and tells no secret.

use parlour_core::text::printable;
use parlour_core::{Language, Message, Say, message};
use parlour_table::{Damaged, Ground};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// The kind of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the manual's page on HTTP has a row for each")]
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
    /// A refusal of this kind.
    pub fn because(self, detail: Message) -> Refusal {
        Refusal { code: self, detail }
    }

    /// Refuses unless `allowed`.
    pub fn unless(self, allowed: bool, detail: Message) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(detail)) }
    }

    /// Its status in HTTP.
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

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    /// Its kind.
    pub code: Code,
    /// Its cause.
    pub detail: Message,
}

impl Refusal {
    /// The refusal of something that the rules do not allow.
    #[allow(clippy::needless_pass_by_value, reason = "`map_err` hands it over")]
    pub fn illegal(cause: impl Say) -> Self {
        Code::Illegal.because(cause.message())
    }

    /// The stable name of the rule that refused.
    pub fn rule(&self) -> &str {
        // Advice on how to mend it is no rule.
        self.detail.causes().map(Message::id).filter(|id| !id.starts_with("mend-")).last().unwrap_or(self.detail.id())
    }

    pub(crate) fn shown(&self, language: &Language) -> Shown<'_> {
        let message = &self.detail;
        let clause = language.say(message.causes().last().unwrap_or(message));
        Shown { sentence: language.say_alone(message), clause, message }
    }

    /// There is no such table.
    pub fn no_table() -> Self {
        parlour_table::Refusal::no_table().into()
    }

    /// The server is on its way down.
    pub fn stopping() -> Self {
        Code::Unavailable.because(message!("server-stopping"))
    }
}

/// The refusal of a `part` of a request, which is one of those that the message knows.
pub fn malformed(part: &str, cause: &impl ToString) -> Refusal {
    let cause: String = cause.to_string().chars().take(300).collect();
    Code::Malformed.because(message!("server-malformed", part, detail = printable(&cause)))
}

/// What the pages make of a refusal. It may change with any release.
#[derive(Serialize, ToSchema, TS)]
pub struct Shown<'a> {
    /// The whole of it, to stand alone.
    sentence: String,
    /// Its root cause alone, without the action or the place that it is about.
    clause: String,
    #[schema(value_type = Object)]
    message: &'a Message,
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

impl From<parlour_study::Refusal> for Refusal {
    fn from(parlour_study::Refusal { ground, detail }: parlour_study::Refusal) -> Self {
        let code = match ground {
            parlour_study::Ground::NotFound => Code::NotFound,
            parlour_study::Ground::TooLarge => Code::TooLarge,
            parlour_study::Ground::Illegal => Code::Illegal,
        };
        code.because(detail)
    }
}

impl From<Damaged> for Refusal {
    fn from(damage: Damaged) -> Self {
        Code::Unavailable.because(damage.message())
    }
}
