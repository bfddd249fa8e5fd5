//! Who has sent a request: a player, a guest's browser, or nobody that the server knows.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use parlour_api::{Code, Refusal};
use parlour_core::{Language, message};
use parlour_table::{Digest, Proof, Token};

use super::browser::Browser;
use crate::store::{Player, Session, Store};

#[derive(Clone, Default)]
pub struct Sender {
    /// The player's token, or the guest's cookie.
    pub token: Option<Token>,
    pub player: Option<Arc<Player>>,
    /// When that token was last noted as used.
    pub seen: i64,
    /// The holders whom the player has blocked.
    pub blocked: Arc<[Digest]>,
    /// Whether the token came as a bearer's, so that no cookie is wanted.
    pub is_program: bool,
}

/// The token in a request's `Authorization`, if it has one.
pub fn bearer(headers: &HeaderMap) -> Result<Option<&str>, Refusal> {
    let words = headers.get(AUTHORIZATION).map(|value| value.to_str().unwrap_or("").trim());
    match words.map(|words| words.split_once(' ').unwrap_or((words, ""))) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        // A proxy that asks for a password passes it on, and it says nothing of seats.
        Some((scheme, _)) if !scheme.eq_ignore_ascii_case("basic") => {
            Err(Code::Unauthorized.because(message!("server-not-bearer")))
        }
        _ => Ok(None),
    }
}

impl Sender {
    /// Looks a request's tokens up. A cookie whose session has ended is no cookie.
    pub async fn of(headers: &HeaderMap, store: &Store) -> Result<Self, Refusal> {
        let bearer = bearer(headers).ok().flatten().and_then(Token::read);
        for (token, is_program) in [(bearer, true), (Browser::known(headers).map(Browser::into_token), false)] {
            let Some(token) = token else { continue };
            let secret = token.digest();
            match store.read(async |link| link.session(secret).await).await? {
                Session::Live { player, seen, blocked } => {
                    return Ok(Self {
                        token: Some(token),
                        player: Some(player.into()),
                        seen,
                        blocked: blocked.into(),
                        is_program,
                    });
                }
                Session::Ended if is_program => return Err(Code::Unauthorized.because(message!("player-signed-out"))),
                Session::None if !is_program => return Ok(Self { token: Some(token), ..Self::default() }),
                Session::Ended | Session::None => {}
            }
        }
        Ok(Self::default())
    }

    /// The same sender, as a guest with this new cookie if they were nobody.
    pub fn or_guest(self, cookie: Token) -> Self {
        Self { token: Some(self.token.unwrap_or(cookie)), ..self }
    }

    pub fn secret(&self) -> Option<Digest> {
        self.token.as_ref().map(Token::digest)
    }

    /// What tables know them by.
    pub fn holder(&self) -> Option<Digest> {
        self.player.as_ref().map(|player| player.holder).or_else(|| self.secret())
    }

    /// Their cookie, if they are a browser.
    pub fn browser(&self) -> Option<Browser> {
        self.token.clone().filter(|_| !self.is_program).map(Browser::from)
    }

    /// What proves their seats. A seat's own token in `headers` comes before a cookie.
    pub fn proof(&self, headers: &HeaderMap) -> Result<Proof, Refusal> {
        let seats_token = bearer(headers)?.filter(|_| !self.is_program).map(Digest::of);
        Ok(seats_token.map(Proof::Token).or(self.holder().map(Proof::Browser)).unwrap_or(Proof::None))
    }

    pub fn require_player(&self) -> Result<Arc<Player>, Refusal> {
        self.player.clone().ok_or(Code::Unauthorized.because(message!("player-needed")))
    }

    /// The language that the player has chosen.
    pub fn language(&self) -> Option<&'static Language> {
        parlour_web::language(&self.player.as_ref()?.language)
    }

    /// Whether their session has ended since it was looked up. Asked once a socket listens for that, it leaves no gap.
    pub async fn has_ended(&self, store: &Store) -> Result<bool, Refusal> {
        let Some(secret) = self.secret() else { return Ok(false) };
        Ok(matches!(store.read(async |link| link.session(secret).await).await?, Session::Ended))
    }
}

/// The guard has looked the sender up. If it could not, only the routes that need them fail.
impl<S: Sync> FromRequestParts<S> for Sender {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        parts.extensions.get::<Result<Self, Refusal>>().cloned().unwrap_or_else(|| Err(Refusal::stopping()))
    }
}
