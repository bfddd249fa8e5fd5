//! Refusals as RFC 9457 problem documents.

use axum::Json;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::refusal::{Code, Refusal};

#[derive(Serialize, ToSchema)]
pub struct Problem<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    code: Code,
    /// A sentence to show people.
    detail: &'a str,
}

#[derive(Serialize)]
struct Extended<'a, T> {
    #[serde(flatten)]
    more: T,
    #[serde(flatten)]
    problem: Problem<'a>,
}

impl Refusal {
    /// The problem document, with the fields of `more` beside its own.
    pub fn respond_with(&self, more: impl Serialize) -> Response {
        let status = StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::BAD_REQUEST);
        let title = status.canonical_reason().unwrap_or("Error");
        let problem =
            Problem { kind: "about:blank", title, status: status.as_u16(), code: self.code, detail: &self.detail };
        // Through a map, so that the problem's `status` replaces a table's rather than standing twice.
        let body = serde_json::to_value(Extended { more, problem }).unwrap_or_default();
        let mut response = (status, [(CONTENT_TYPE, "application/problem+json")], Json(body)).into_response();
        let advice = match self.code {
            Code::Unauthorized => Some((WWW_AUTHENTICATE, "Bearer")),
            Code::TooMany | Code::Unavailable => Some((RETRY_AFTER, "2")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        self.respond_with(serde_json::Map::new())
    }
}
