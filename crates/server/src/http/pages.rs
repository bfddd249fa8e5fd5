//! The site's pages and assets: compressed once, and fetched again only when they have changed.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, VARY};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use flate2::write::GzEncoder;
use parking_lot::Mutex;
use parlour_web::Resource;

use super::guard::text;
use crate::refusal::Code;

const VARIES: (HeaderName, &str) = (VARY, "accept-encoding");

/// Gzipped resources by their tags, of which there are as many as files.
static GZIPPED: LazyLock<Mutex<HashMap<String, Bytes>>> = LazyLock::new(Mutex::default);

/// The answer to a request that no route of the interface took.
pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path();
    if path.starts_with("/api/") || ![Method::GET, Method::HEAD].contains(&method) {
        return Code::NotFound.because("there is no such route: /api/openapi.json lists them").into_response();
    }
    let Some(resource) = path.strip_prefix("/assets/").map_or_else(|| parlour_web::page(path), parlour_web::asset)
    else {
        return (StatusCode::NOT_FOUND, body(parlour_web::not_found(), &headers)).into_response();
    };
    // Weak, since one tag stands for both encodings.
    let caching = [(ETAG, format!("W/{}", resource.etag)), (CACHE_CONTROL, "no-cache".to_owned())];
    if text(&headers, "if-none-match").is_some_and(|tags| tags.contains(&resource.etag)) {
        return (StatusCode::NOT_MODIFIED, caching, [VARIES]).into_response();
    }
    (caching, body(resource, &headers)).into_response()
}

fn body(resource: Resource, headers: &HeaderMap) -> Response {
    let kind = [(CONTENT_TYPE, resource.content_type), VARIES];
    match takes_gzip(headers).then(|| gzipped(&resource)).flatten() {
        Some(gzipped) => (kind, [(CONTENT_ENCODING, "gzip")], gzipped).into_response(),
        None => (kind, resource.body).into_response(),
    }
}

fn gzipped(resource: &Resource) -> Option<Bytes> {
    if let Some(known) = GZIPPED.lock().get(&resource.etag) {
        return Some(known.clone());
    }
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(&resource.body).ok()?;
    let gzipped = Bytes::from(encoder.finish().ok()?);
    GZIPPED.lock().insert(resource.etag.clone(), gzipped.clone());
    Some(gzipped)
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    text(headers, "accept-encoding").unwrap_or("").split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim() == "gzip" && weight.trim().strip_prefix("q=").is_none_or(|weight| weight.parse() != Ok(0.0))
    })
}
