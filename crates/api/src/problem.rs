//! Refusals as RFC 9457 problem documents.

use http::StatusCode;
use parlour_core::Language;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::refusal::{Code, Refusal, Shown};

/// A refusal as it is sent.
#[derive(Serialize, ToSchema, TS)]
pub struct Problem<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    code: Code,
    /// The rule that refused. Its name is the same in every language and release.
    rule: &'a str,
    /// The cause, for people.
    detail: String,
    shown: Shown<'a>,
}

#[derive(Serialize)]
struct Extended<'a, T> {
    #[serde(flatten)]
    more: T,
    #[serde(flatten)]
    problem: Problem<'a>,
}

impl Refusal {
    pub(crate) fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::BAD_REQUEST)
    }

    /// The text of its problem document, with the fields of `more` beside its own.
    pub fn document(&self, language: &Language, more: impl Serialize) -> String {
        let (title, detail) = (self.status().canonical_reason().unwrap_or("Error"), language.say(&self.detail));
        let shown = self.shown(language);
        let problem = Problem {
            kind: "about:blank",
            title,
            status: self.code.status(),
            code: self.code,
            rule: self.rule(),
            detail,
            shown,
        };
        // Through a map, so that the problem's `status` replaces a table's rather than standing twice.
        serde_json::to_value(Extended { more, problem }).unwrap_or_default().to_string()
    }
}
