//! Putting a handler's refusal into its reader's language.

use axum::http::header::{CONTENT_ENCODING, CONTENT_LENGTH};
use axum::response::Response;
use parlour_api::Refusal;
use parlour_core::Language;

/// Puts `response` into `language`, if it is a handler's refusal.
pub fn reword(response: &mut Response, language: &Language) {
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        *response.body_mut() = refusal.document(language, serde_json::Map::new()).into();
        response.headers_mut().remove(CONTENT_LENGTH);
        response.headers_mut().remove(CONTENT_ENCODING);
    }
}
