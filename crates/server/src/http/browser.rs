//! The cookies of a browser: the token that it speaks with, and all those that it may switch to.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use parlour_table::Token;
use rand::Rng;

use super::guard::text;
use crate::Config;

const COOKIE_NAME: &str = "parlour";
const RING_NAME: &str = "parlour-ring";
/// The most players on one browser, with its guest.
pub const LARGEST_RING: usize = 12;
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

    pub fn into_token(self) -> Token {
        self.0
    }

    pub fn cookie(&self, headers: &HeaderMap, config: &Config) -> [(HeaderName, String); 1] {
        [set_cookie(COOKIE_NAME, self.0.reveal(), headers, config)]
    }

    /// Its cookie, and another with the tokens of the `ring` that it is on.
    pub fn cookies_on(
        &self,
        ring: &[Token],
        headers: &HeaderMap,
        config: &Config,
    ) -> AppendHeaders<[(HeaderName, String); 2]> {
        let ring = ring.iter().map(Token::reveal).collect::<Vec<_>>().join(".");
        AppendHeaders(
            [(COOKIE_NAME, self.0.reveal()), (RING_NAME, &ring)]
                .map(|(name, value)| set_cookie(name, value, headers, config)),
        )
    }
}

impl From<Token> for Browser {
    fn from(token: Token) -> Self {
        Self(token)
    }
}

/// Every token that the browser has, each once, and the one that it speaks with first.
pub fn ring(headers: &HeaderMap) -> Vec<Token> {
    let mut ring: Vec<Token> = Vec::new();
    let own = Browser::known(headers).map(|browser| browser.0.reveal().to_owned());
    for value in own.into_iter().chain(cookies(headers, RING_NAME)) {
        for token in value.split('.').filter_map(Token::read) {
            if ring.len() <= LARGEST_RING && ring.iter().all(|known| known.reveal() != token.reveal()) {
                ring.push(token);
            }
        }
    }
    ring
}

/// Secure only where the server is reached by HTTPS: browsers drop a secure cookie that comes over plain HTTP.
fn set_cookie(name: &str, value: &str, headers: &HeaderMap, config: &Config) -> (HeaderName, String) {
    let origin = text(headers, "origin").or(config.public_url.as_ref().map(|url| url.origin.as_str()));
    let secure = origin.is_some_and(|origin| origin.starts_with("https:"));
    let cookie = Cookie::build((name, value)).path("/").max_age(COOKIE_LIFE);
    (SET_COOKIE, cookie.http_only(true).same_site(SameSite::Lax).secure(secure).to_string())
}
