//! Becoming a player, and signing in and out.
//!
//! A guest's cookie becomes their first session as it is, so a lost reply loses no game. Signing in makes a new token.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::LOCATION;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use parlour_api::{Code, Key, Once, Refusal};
use parlour_club::Name;
use parlour_core::message;
use parlour_table::{Digest, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Done, Ring, find, passwords};
use crate::http::body::Body;
use crate::http::browser::{Browser, LARGEST_RING};
use crate::http::guard::{Source, text};
use crate::http::sender::Sender;
use crate::http::{App, language};
use crate::store::{Halt, Link, LinkKind, Player, Session};
use crate::time;

#[derive(Serialize, Deserialize, ToSchema, TS)]
#[ts(optional_fields = nullable)]
pub struct NewPlayer {
    #[schema(example = "Ada")]
    name: String,
    /// What a server that is closed to others asks for.
    invitation: Option<Token>,
    /// Makes a bot, which stays one.
    bot: Option<bool>,
}

/// A name and a password, or else a link.
#[derive(Serialize, Deserialize, ToSchema, TS)]
#[ts(optional_fields = nullable)]
pub struct SignIn {
    name: Option<String>,
    password: Option<String>,
    link: Option<Token>,
}

#[derive(Serialize, ToSchema, TS)]
pub struct SignedIn {
    id: String,
    name: String,
    /// As a bearer token, it stands for the player.
    token: Token,
}

/// The browser and the system that a `User-Agent` names, for a list of devices.
fn device(headers: &HeaderMap) -> String {
    const BROWSERS: [(&str, &str); 6] = [
        ("Edg", "Edge"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrome", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
    ];
    const SYSTEMS: [(&str, &str); 7] = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("CrOS", "ChromeOS"),
        ("Windows", "Windows"),
        ("Mac", "Mac"),
        ("Linux", "Linux"),
    ];
    let agent = text(headers, "user-agent").unwrap_or("");
    let first =
        |known: &[(&str, &'static str)]| known.iter().find(|(mark, _)| agent.contains(mark)).map(|&(_, name)| name);
    [first(&BROWSERS), first(&SYSTEMS)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The token that a request gets, which is the same if it is sent again under its key.
fn fresh_token(headers: &HeaderMap, content: &impl Serialize) -> Result<Token, Refusal> {
    Ok(Token::random(&mut Once::new(Key::of(headers)?.as_ref(), None, content).secrets()))
}

/// The player whom an earlier sending of the same request has given the token `secret`.
async fn done_already(link: &mut Link, secret: Digest) -> Result<Option<Player>, Halt> {
    match link.session(secret).await? {
        Session::None => Ok(None),
        Session::Live { player, .. } => Ok(Some(player)),
        Session::Ended => Err(Code::Illegal.because(message!("server-token-gone")).into()),
    }
}

fn require_room(ring: &Ring) -> Result<(), Refusal> {
    Code::TooLarge.unless(ring.players().count() + 1 < LARGEST_RING, message!("player-device-full"))
}

fn signed_in(app: &App, headers: &HeaderMap, ring: Ring, player: Player, token: Token) -> Response {
    let cookies = Browser::from(token.clone()).cookies_on(&ring.with(&token), headers, app.config());
    (cookies, Json(SignedIn { id: player.id, name: player.name, token })).into_response()
}

fn spent() -> Refusal {
    Code::Forbidden.because(message!("player-link-spent"))
}

/// Makes a player. A guest's browser becomes theirs, with its games.
#[utoipa::path(post, path = "/api/players", request_body = NewPlayer, responses((status = 201, description = "The player's id and token", body = SignedIn)))]
pub async fn make_player(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    headers: HeaderMap,
    Body(new): Body<NewPlayer>,
) -> Result<Response, Refusal> {
    let (name, ring) =
        (Name::read(&new.name).map_err(|cause| Code::Illegal.because(cause))?, Ring::of(&headers, app.store()).await?);
    app.count_sign_in(source.client)?;
    // Asking again for the name that one has makes nobody new.
    let is_own = sender.player.as_ref().is_none_or(|player| player.name == name.text);
    let token = sender.token.filter(|_| is_own).map_or_else(|| fresh_token(&headers, &new), Ok)?;
    let (holder, is_closed, device, language) =
        (token.digest(), app.config().invite_only, device(&headers), language::chosen(&headers));
    let (invitation, room) = (new.invitation.as_ref().map_or(Digest::NOBODY, Token::digest), require_room(&ring));
    let make = async move |link: &mut Link| {
        if let Some(player) = done_already(link, holder).await? {
            return Ok(player);
        }
        room?;
        if is_closed {
            Code::Forbidden.unless(invitation != Digest::NOBODY, message!("server-invite-only"))?;
            link.find_link(invitation, time::wall())
                .await?
                .filter(|&(kind, _)| kind == LinkKind::Invitation)
                .ok_or_else(spent)?;
            link.spend_link(invitation).await?;
        }
        link.add_player(holder, &name, new.bot == Some(true), time::wall()).await?;
        link.set_language(holder, language.map_or("", |language| language.tag())).await?;
        link.add_session(holder, holder, &device, time::wall()).await?;
        Ok(link.player(holder).await?.ok_or_else(Refusal::stopping)?)
    };
    let player = app.store().transact(make).await?;
    let location = [(LOCATION, format!("/api/players/{}", player.id))];
    Ok((StatusCode::CREATED, location, signed_in(&app, &headers, ring, player, token)).into_response())
}

/// Gives a player another token.
#[utoipa::path(post, path = "/api/sessions", request_body = SignIn, responses((status = 200, description = "The player's id and token", body = SignedIn)))]
pub async fn sign_in(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    headers: HeaderMap,
    Body(asked): Body<SignIn>,
) -> Result<Response, Refusal> {
    app.count_sign_in(source.client)?;
    let (token, mut ring) = (fresh_token(&headers, &asked)?, Ring::of(&headers, app.store()).await?);
    let (secret, device, room) = (token.digest(), device(&headers), require_room(&ring));
    let opened = asked.link.as_ref().map_or(Digest::NOBODY, Token::digest);
    let mut checked = None;
    if asked.link.is_none() {
        let player = find(&app, asked.name.as_deref().unwrap_or("")).await?;
        Code::Forbidden.unless(!player.password.is_empty(), message!("player-no-password"))?;
        passwords::check(&app, &player, asked.password.unwrap_or_default()).await?;
        checked = Some(player);
    }
    let here: Vec<_> =
        ring.0.iter().filter_map(|(token, player)| Some((player.as_ref()?.holder, token.digest()))).collect();
    let enter = async move |link: &mut Link| {
        if let Some(player) = done_already(link, secret).await? {
            return Ok((player, LinkKind::Device));
        }
        let (kind, holder) = match &checked {
            Some(player) => (LinkKind::Device, player.holder),
            None => link.find_link(opened, time::wall()).await?.ok_or_else(spent)?,
        };
        let player = link.player(holder).await?.ok_or_else(spent)?;
        // It may have been changed while it was being checked.
        Code::Forbidden
            .unless(checked.is_none_or(|then| then.password == player.password), message!("player-wrong-password"))?;
        Code::Forbidden.unless(!player.is_banned, message!("player-banned"))?;
        link.spend_link(opened).await?;
        match here.into_iter().find(|&(known, _)| known == holder) {
            Some((_, old)) => link.end_session(old).await?,
            None => room?,
        }
        if kind == LinkKind::Reset {
            link.set_password(holder, "").await?;
            link.end_sessions(holder, None).await?;
        }
        link.add_session(holder, secret, &device, time::wall()).await?;
        Ok((player, kind))
    };
    let (player, kind) = app.store().transact(enter).await?;
    app.herald().find_ended_sessions();
    if kind == LinkKind::Reset {
        // The link is spent, so its token must not be lost over this.
        _ = super::account::revoke_links(&app, player.holder, source.client).await;
    }
    ring.0.retain(|(_, other)| other.as_ref().is_none_or(|other| other.holder != player.holder));
    Ok(signed_in(&app, &headers, ring, player, token))
}

#[derive(Serialize, Deserialize, TS)]
pub struct PlayerLink {
    link: Token,
}

#[derive(Serialize, TS)]
pub struct LinkOwner {
    name: String,
    is_reset: bool,
}

/// Whom a link would sign in. It changes nothing.
pub async fn read_link(State(app): State<Arc<App>>, Body(asked): Body<PlayerLink>) -> Result<Json<LinkOwner>, Refusal> {
    let secret = asked.link.digest();
    let (kind, holder) =
        app.store().read(async |link| link.find_link(secret, time::wall()).await).await?.ok_or_else(spent)?;
    let player = app.store().read(async |link| link.player(holder).await).await?.ok_or_else(spent)?;
    Ok(Json(LinkOwner { name: player.name, is_reset: kind == LinkKind::Reset }))
}

/// A link that signs the player in on another device, in place of any earlier one.
pub async fn make_link(State(app): State<Arc<App>>, sender: Sender) -> Result<Json<PlayerLink>, Refusal> {
    let (holder, secret) = (sender.require_player()?.holder, sender.secret().unwrap_or_default());
    let make = async move |link: &mut Link| {
        // Or a session could outlive its end through a link that it was just making.
        done_already(link, secret).await?;
        Ok(link.add_link(LinkKind::Device, Some(holder), time::wall()).await?)
    };
    Ok(Json(PlayerLink { link: app.store().transact(make).await? }))
}

#[derive(Deserialize, TS)]
pub struct Switch {
    /// Null for the browser's guest.
    player: Option<String>,
}

/// Has the browser speak for another of those who share it.
pub async fn switch(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Body(Switch { player }): Body<Switch>,
) -> Result<Response, Refusal> {
    let ring = Ring::of(&headers, app.store()).await?;
    let token = ring.token_of(player.as_deref()).or_else(|| player.is_none().then(|| Token::random(&mut rand::rng())));
    let token = token.ok_or(Code::Unauthorized.because(message!("player-signed-out")))?;
    Ok((Browser::from(token.clone()).cookies_on(&ring.with(&token), &headers, app.config()), Json(Done {}))
        .into_response())
}

/// What a list of devices calls a session.
pub fn device_id(secret: Digest) -> String {
    Digest::of(&String::from(secret)).into()
}

#[derive(Deserialize, ToSchema, TS)]
pub struct SignOut {
    /// The caller's own, if left out.
    #[ts(optional)]
    device: Option<String>,
}

/// Ends one of the player's tokens, with its sockets.
#[utoipa::path(post, path = "/api/account/sign-out", request_body = SignOut, responses((status = 200, description = "It has ended", body = Done)))]
pub async fn sign_out(
    State(app): State<Arc<App>>,
    sender: Sender,
    Body(SignOut { device }): Body<SignOut>,
) -> Result<Json<Done>, Refusal> {
    let (holder, device) = (sender.require_player()?.holder, device.or(sender.secret().map(device_id)));
    let end = async move |link: &mut Link| {
        if let Some((secret, ..)) =
            link.sessions(holder).await?.into_iter().find(|&(secret, ..)| Some(device_id(secret)) == device)
        {
            link.end_session(secret).await?;
        }
        Ok(())
    };
    app.store().transact(end).await?;
    app.herald().find_ended_sessions();
    Ok(Json(Done {}))
}
