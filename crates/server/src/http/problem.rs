//! Refusals as RFC 9457 problem documents.

use axum::http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use parlour_core::Language;
use parlour_core::words::english;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::refusal::{Code, Refusal, Shown};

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
    fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::BAD_REQUEST)
    }

    fn document(&self, language: &Language, more: impl Serialize) -> String {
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

    /// The problem document, with the fields of `more` beside its own.
    pub fn respond_with(&self, language: &Language, more: impl Serialize) -> Response {
        let kind = [(CONTENT_TYPE, "application/problem+json")];
        let mut response = (self.status(), kind, self.document(language, more)).into_response();
        let advice = match self.code {
            Code::Unauthorized => Some((WWW_AUTHENTICATE, "Bearer")),
            Code::TooMany | Code::Unavailable => Some((RETRY_AFTER, "2")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

/// A handler's error does not know who asked, so it answers in English and goes along to be [reworded](reword).
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = self.respond_with(english(), serde_json::Map::new());
        response.extensions_mut().insert(self);
        response
    }
}

/// Puts `response` into `language`, if it is a handler's refusal.
pub fn reword(response: &mut Response, language: &Language) {
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        *response.body_mut() = refusal.document(language, serde_json::Map::new()).into();
        response.headers_mut().remove(CONTENT_LENGTH);
        response.headers_mut().remove(CONTENT_ENCODING);
    }
}
