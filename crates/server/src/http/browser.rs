//! The cookie that names a browser.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use parlour_table::{Digest, Token};
use rand::Rng;

use super::guard::text;
use crate::Config;

const COOKIE_NAME: &str = "parlour";
/// The longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A browser, by the secret in its cookie.
pub struct Browser(Token);

impl Browser {
    pub fn known(headers: &HeaderMap) -> Option<Self> {
        let cookies = headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        let mut cookies = cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
        cookies.find_map(|(name, value)| Token::read(value).filter(|_| name == COOKIE_NAME)).map(Self)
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
        let secure = if origin.is_some_and(|origin| origin.starts_with("https:")) { "; Secure" } else { "" };
        let value = self.0.reveal();
        [(
            SET_COOKIE,
            format!("{COOKIE_NAME}={value}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"),
        )]
    }
}
