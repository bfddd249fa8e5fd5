//! Which language a request's sender reads.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use parlour_core::Language;

use super::browser::cookies;
use super::guard::{Source, text};

/// The cookie that the switch in Settings sets.
const CHOICE: &str = "parlour-language";

/// The language that was chosen in this browser.
pub fn chosen(headers: &HeaderMap) -> Option<&'static Language> {
    cookies(headers, CHOICE).find_map(|tag| parlour_web::language(&tag))
}

/// That, or else the best for its `Accept-Language`.
pub fn wanted(headers: &HeaderMap) -> &'static Language {
    chosen(headers).unwrap_or_else(|| parlour_web::negotiate(text(headers, "accept-language").unwrap_or("")))
}

/// The player's own language or else the [wanted] one, for a handler.
pub struct Reads(pub &'static Language);

impl<S: Sync> FromRequestParts<S> for Reads {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(parts.extensions.get::<Source>().map_or_else(|| wanted(&parts.headers), |source| source.language)))
    }
}
