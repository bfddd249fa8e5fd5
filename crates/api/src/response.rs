//! A refusal as axum sends it.

use axum::response::{IntoResponse, Response};
use http::HeaderValue;
use http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use parlour_core::Language;
use parlour_core::words::english;
use serde::Serialize;

use crate::{Code, Refusal};

impl Refusal {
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

/// A handler's error does not know who asked, so it answers in English and goes along to be reworded.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = self.respond_with(english(), serde_json::Map::new());
        response.extensions_mut().insert(self);
        response
    }
}
