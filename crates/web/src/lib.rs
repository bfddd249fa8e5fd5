//! Parlour's pages, boards and styles, embedded at build time.
//!
//! Pages are static shells, one for each language: all their data comes from the server's `/api`, or in a
//! [`StaticSite`] from the same Rust in a worker. No script or style in
//! them is inline, so they run under a content security policy without `'unsafe-inline'`.
//!
//! ```
//! let german = parlour_web::negotiate("de-AT, en;q=0.5");
//! let front = parlour_web::page("/", german, None).expect("there is a front page");
//! assert_eq!(front.content_type, "text/html; charset=utf-8");
//! assert!(parlour_web::asset("logo.svg").is_some());
//! assert!(parlour_web::page("/cellar", german, None).is_none());
//! ```

mod assets;
mod languages;
mod modules;
mod pages;
mod phrases;
mod rules;
mod shell;
mod static_site;

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

pub use assets::asset;
pub use languages::{language, languages, negotiate};
pub use pages::{not_found, page};
pub use static_site::{DEVICE_PATH, SERVICE_WORKER, StaticSite, gzip};

/// A page or an asset, ready to be sent.
#[derive(Clone, Debug)]
pub struct Resource {
    /// Its bytes.
    pub body: Cow<'static, [u8]>,
    /// The value of its `Content-Type` header.
    pub content_type: &'static str,
    /// The value of its `ETag` header, quotes included.
    pub etag: String,
}

/// An `ETag` that changes when `content` does.
fn etag(content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("\"{:016x}\"", hasher.finish())
}
