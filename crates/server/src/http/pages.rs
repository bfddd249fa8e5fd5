//! The site's pages and assets: compressed once, and fetched again only when they have changed.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, VARY};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use parlour_api::Code;
use parlour_core::message;
use parlour_web::{DEVICE_PATH, Resource};

use super::App;
use super::guard::{POLICY, text};
use super::language::Reads;

/// The headers that choose among the forms of an asset, and of a page.
const ASSET_VARIES: &str = "accept-encoding";
const PAGE_VARIES: &str = "accept-encoding, accept-language, cookie";

/// Gzipped resources by their tags, of which there are as many as files and pages in each language.
static GZIPPED: LazyLock<Mutex<HashMap<String, Bytes>>> = LazyLock::new(Mutex::default);

/// The answer to a request that no route of the interface took.
pub async fn serve(
    State(app): State<Arc<App>>,
    method: Method,
    uri: Uri,
    Reads(language): Reads,
    headers: HeaderMap,
) -> Response {
    let path = uri.path();
    if path.starts_with("/api/") || ![Method::GET, Method::HEAD].contains(&method) {
        return Code::NotFound.because(message!("server-no-such-route")).into_response();
    }
    let device = app.device.as_ref();
    if device.is_some() && DEVICE_PATH.strip_suffix('/') == Some(path) {
        return axum::response::Redirect::temporary(DEVICE_PATH).into_response();
    }
    let (resource, varies) = if let Some(asset) = path.strip_prefix("/assets/") {
        (parlour_web::asset(asset), ASSET_VARIES)
    } else if let Some((site, file)) = device.zip(path.strip_prefix(DEVICE_PATH)) {
        (site.get(file).cloned(), ASSET_VARIES)
    } else {
        (parlour_web::page(path, language, device), PAGE_VARIES)
    };
    let Some(resource) = resource else {
        let page = body(parlour_web::not_found(language, device), &headers);
        return (StatusCode::NOT_FOUND, [(VARY, PAGE_VARIES)], page).into_response();
    };
    // Weak, since one tag stands for both encodings.
    let caching =
        [(ETAG, format!("W/{}", resource.etag)), (CACHE_CONTROL, "no-cache".to_owned()), (VARY, varies.to_owned())];
    // The static site's workers compile the module, and its service worker also stands in for the server's own pages.
    let for_workers = path.starts_with(DEVICE_PATH).then(|| {
        [
            ("content-security-policy", format!("{POLICY}; script-src 'self' 'wasm-unsafe-eval'")),
            ("service-worker-allowed", "/".to_owned()),
        ]
    });
    // A browser replaces the headers of its copy with those of this answer.
    if text(&headers, "if-none-match").is_some_and(|tags| tags.contains(&resource.etag)) {
        return (StatusCode::NOT_MODIFIED, caching, for_workers, ()).into_response();
    }
    (caching, for_workers, body(resource, &headers)).into_response()
}

fn body(resource: Resource, headers: &HeaderMap) -> Response {
    let kind = [(CONTENT_TYPE, resource.content_type)];
    if takes_gzip(headers) {
        (kind, [(CONTENT_ENCODING, "gzip")], gzipped(&resource)).into_response()
    } else {
        (kind, resource.body).into_response()
    }
}

fn gzipped(resource: &Resource) -> Bytes {
    if let Some(known) = GZIPPED.lock().get(&resource.etag) {
        return known.clone();
    }
    let gzipped = Bytes::from(parlour_web::gzip(&resource.body));
    GZIPPED.lock().insert(resource.etag.clone(), gzipped.clone());
    gzipped
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    text(headers, "accept-encoding").unwrap_or("").split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim() == "gzip" && weight.trim().strip_prefix("q=").is_none_or(|weight| weight.parse() != Ok(0.0))
    })
}
