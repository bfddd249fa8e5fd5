//! Which language a request's sender reads.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use parlour_core::Language;

use super::browser::cookies;
use super::guard::text;

/// The cookie that the switch in Settings sets.
const CHOICE: &str = "parlour-language";

/// The language that the player has chosen, or else the best for their `Accept-Language`.
pub fn wanted(headers: &HeaderMap) -> &'static Language {
    let chosen = cookies(headers, CHOICE).find_map(|tag| parlour_web::language(&tag));
    chosen.unwrap_or_else(|| parlour_web::negotiate(text(headers, "accept-language").unwrap_or("")))
}

/// The [wanted] language, for a handler.
pub struct Reads(pub &'static Language);

impl<S: Sync> FromRequestParts<S> for Reads {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(wanted(&parts.headers)))
    }
}
