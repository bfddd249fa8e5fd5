//! Who has sent a request: a player, a guest's browser, or nobody that the server knows.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use parlour_api::{Code, Refusal};
use parlour_core::{Language, message};
use parlour_table::{Digest, Proof, Token};

use super::browser::{self, Browser};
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
    /// The secret and the holder of the session that has issued the seat's token which they came with.
    issuer: Option<(Digest, Digest)>,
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

fn signed_out() -> Refusal {
    Code::Unauthorized.because(message!("player-signed-out"))
}

fn player_needed() -> Refusal {
    Code::Unauthorized.because(message!("player-needed"))
}

impl Sender {
    /// Looks a request's tokens up.
    pub async fn of(headers: &HeaderMap, store: &Store) -> Result<Self, Refusal> {
        let Some(token) = bearer(headers).ok().flatten().and_then(Token::read) else {
            return Self::of_cookie(headers, store).await;
        };
        let secret = token.digest();
        match store.read(async |link| link.session(secret).await).await? {
            Session::Live { player, seen, blocked } => {
                Ok(Self { is_program: true, ..Self::of_player(token, player, seen, blocked) })
            }
            Session::Ended => Err(signed_out()),
            Session::None => Self::of_cookie(headers, store).await?.with_seat(&token, store).await,
        }
    }

    fn of_player(token: Token, player: Player, seen: i64, blocked: Vec<Digest>) -> Self {
        Self { token: Some(token), player: Some(player.into()), seen, blocked: blocked.into(), ..Self::default() }
    }

    /// A browser whose session has ended is its guest's again, or nobody's.
    async fn of_cookie(headers: &HeaderMap, store: &Store) -> Result<Self, Refusal> {
        for (place, token) in browser::ring(headers).into_iter().enumerate() {
            let secret = token.digest();
            match store.read(async |link| link.session(secret).await).await? {
                Session::Live { player, seen, blocked } if place == 0 => {
                    return Ok(Self::of_player(token, player, seen, blocked));
                }
                Session::None => return Ok(Self { token: Some(token), ..Self::default() }),
                _ => {}
            }
        }
        Ok(Self::default())
    }

    /// The same sender with a seat's `token`, which ends with the session that has issued it.
    pub async fn with_seat(self, token: &Token, store: &Store) -> Result<Self, Refusal> {
        if token.mark().is_none() {
            return Ok(self);
        }
        match store.read(async |link| link.issuer(token).await).await? {
            Some((secret, Session::Live { player, blocked, .. })) => {
                Ok(Self { issuer: Some((secret, player.holder)), blocked: blocked.into(), ..self })
            }
            Some(_) => Err(signed_out()),
            None => Ok(self),
        }
    }

    /// The secret and the holder whose end is also that of their sockets.
    pub fn session(&self) -> Option<(Digest, Digest)> {
        self.issuer.or(self.secret().zip(self.holder()))
    }

    /// What the seats' tokens that they ask for are issued by.
    pub fn issuer(&self) -> Option<Digest> {
        self.session().filter(|_| self.issuer.is_some() || self.player.is_some()).map(|(secret, _)| secret)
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
        self.player.clone().ok_or_else(player_needed)
    }

    /// The [`holder`](Self::holder) of a player or a guest.
    pub fn require_holder(&self) -> Result<Digest, Refusal> {
        self.holder().ok_or_else(player_needed)
    }

    /// The language that the player has chosen.
    pub fn language(&self) -> Option<&'static Language> {
        parlour_web::language(&self.player.as_ref()?.language)
    }

    /// Whether their session has ended since it was looked up. Asked once a socket listens for that, it leaves no gap.
    pub async fn has_ended(&self, store: &Store) -> Result<bool, Refusal> {
        let Some((secret, _)) = self.session() else { return Ok(false) };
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
