//! Reading requests, with a problem document for each that cannot be read.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::header::{AUTHORIZATION, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use parlour_core::text::printable;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::app::{App, SMALL_BODY};
use super::guard::Source;
use crate::Config;
use crate::hall::{Held, Room};
use crate::refusal::{Code, Refusal};
use crate::secret::{Digest, Token};
use crate::table::{Access, Asker, Proof};

const COOKIE_NAME: &str = "parlour";
/// The longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
const BODY_PATIENCE: Duration = Duration::from_secs(30);

pub fn malformed(what: &str, cause: &impl ToString) -> Refusal {
    let cause: String = cause.to_string().chars().take(300).collect();
    Code::Malformed.because(format!("{what}: {}", printable(&cause)))
}

/// A body of at most `LIMIT` bytes.
pub struct Raw<const LIMIT: usize>(pub Bytes);

impl<S: Sync, const LIMIT: usize> FromRequest<S> for Raw<LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let read = tokio::time::timeout(BODY_PATIENCE, axum::body::to_bytes(request.into_body(), LIMIT)).await;
        let read = read.map_err(|_| Code::Malformed.because("the request's body did not arrive in time"))?;
        read.map(Self).map_err(|_| Code::TooLarge.because(format!("this request may hold at most {} KB", LIMIT >> 10)))
    }
}

/// A JSON body, whatever type it claims: the origin check is what keeps other sites' forms out.
pub struct Body<T, const LIMIT: usize = SMALL_BODY>(pub T);

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let Raw::<LIMIT>(bytes) = Raw::from_request(request, state).await?;
        serde_json::from_slice(&bytes).map(Self).map_err(|cause| malformed("the request's JSON", &cause))
    }
}

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|cause| malformed("the query", &cause.body_text()))
    }
}

pub struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|cause| malformed("the path", &cause.body_text()))
    }
}

/// The browser that sent a request, or a new one if it has no cookie yet.
pub struct Browser(Token);

impl Browser {
    pub fn known(headers: &HeaderMap) -> Option<Self> {
        let cookies = headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        let mut cookies = cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
        cookies.find_map(|(name, value)| Token::read(value).filter(|_| name == COOKIE_NAME)).map(Self)
    }

    pub fn of(headers: &HeaderMap) -> Self {
        Self::known(headers).unwrap_or_else(|| Self(Token::random()))
    }

    pub fn digest(&self) -> Digest {
        self.0.digest()
    }

    /// Secure only where the server is reached by HTTPS: browsers drop a secure cookie that comes over plain HTTP.
    pub fn cookie(&self, headers: &HeaderMap, config: &Config) -> [(HeaderName, String); 1] {
        let origin =
            super::guard::text(headers, "origin").or(config.public_url.as_ref().map(|url| url.origin.as_str()));
        let secure = if origin.is_some_and(|origin| origin.starts_with("https:")) { "; Secure" } else { "" };
        let value = self.0.reveal();
        [(
            SET_COOKIE,
            format!("{COOKIE_NAME}={value}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"),
        )]
    }
}

fn proof(headers: &HeaderMap) -> Result<Proof, Refusal> {
    let words = headers.get(AUTHORIZATION).map(|value| value.to_str().unwrap_or("").trim());
    match words.map(|words| words.split_once(' ').unwrap_or((words, ""))) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Proof::Token(Digest::of(token.trim()))),
        // A proxy that asks for a password passes it on, and it says nothing of seats.
        Some((scheme, _)) if !scheme.eq_ignore_ascii_case("basic") => {
            Err(Code::Unauthorized.because("a token is sent as Authorization: Bearer TOKEN"))
        }
        _ => Ok(Browser::known(headers).map_or(Proof::None, |browser| Proof::Browser(browser.digest()))),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Pick {
    /// Which of a browser's seats to speak for, or `none` for the spectator's view.
    seat: Option<String>,
}

/// A request to one table.
pub struct Call {
    pub app: Arc<App>,
    pub source: Source,
    pub room: Arc<Room>,
    pub asker: Asker,
}

impl Call {
    pub async fn read(&self) -> Result<(Held, Access), Refusal> {
        let table = self.room.read().await?;
        let access = table.admit(&self.asker)?;
        Ok((table, access))
    }
}

/// The part of the route's path called `name`.
pub async fn path_part(parts: &mut Parts, name: &str) -> Option<String> {
    let all = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    all.iter().find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
}

impl FromRequestParts<Arc<App>> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let id = path_part(parts, "id").await.unwrap_or_default().parse()?;
        let Query(Pick { seat }) = Query::from_request_parts(parts, app).await?;
        let asker = Asker { proof: proof(&parts.headers)?, seat };
        let source = *parts.extensions.get::<Source>().ok_or_else(Refusal::stopping)?;
        Ok(Self { room: app.hall.room(id, source.client).await?, app: Arc::clone(app), source, asker })
    }
}
