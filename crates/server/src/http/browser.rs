//! The cookie that names a browser.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use parlour_table::{Digest, Token};
use rand::Rng;

use super::guard::text;
use crate::Config;

const COOKIE_NAME: &str = "parlour";
/// The longest that browsers keep a cookie.
const COOKIE_LIFE: Duration = Duration::days(400);

/// The value of each cookie called `name`.
pub fn cookies(headers: &HeaderMap, name: &str) -> impl Iterator<Item = String> {
    // Another program on this host may have set a cookie that is not UTF-8.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours = lines.flat_map(Cookie::split_parse).flatten().filter(move |cookie| cookie.name() == name);
    ours.map(|cookie| cookie.value().to_owned())
}

/// A browser, by the secret in its cookie.
pub struct Browser(Token);

impl Browser {
    pub fn known(headers: &HeaderMap) -> Option<Self> {
        cookies(headers, COOKIE_NAME).find_map(|value| Token::read(&value)).map(Self)
    }

    pub fn new(secrets: &mut impl Rng) -> Self {
        Self(Token::random(secrets))
    }

    pub fn digest(&self) -> Digest {
        self.0.digest()
    }

    /// Secure only where the server is reached by HTTPS: browsers drop a secure cookie that comes over plain HTTP.
    pub fn cookie(&self, headers: &HeaderMap, config: &Config) -> [(HeaderName, String); 1] {
        let origin = text(headers, "origin").or(config.public_url.as_ref().map(|url| url.origin.as_str()));
        let secure = origin.is_some_and(|origin| origin.starts_with("https:"));
        let cookie = Cookie::build((COOKIE_NAME, self.0.reveal())).path("/").max_age(COOKIE_LIFE);
        [(SET_COOKIE, cookie.http_only(true).same_site(SameSite::Lax).secure(secure).to_string())]
    }
}
