//! A player's own affairs.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_api::{Code, Refusal};
use parlour_club::Name;
use parlour_core::message;
use parlour_table::{Asker, Command, Digest, Proof, State as TableState};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::sessions::device_id;
use super::{Done, Ring, Somebody, find, passwords};
use crate::herald::Word;
use crate::http::App;
use crate::http::body::Body;
use crate::http::guard::Source;
use crate::http::sender::Sender;
use crate::limiter::Client;
use crate::store::{Link, REGISTERS, Session};
use crate::time;

/// A session's use is noted no more often than this.
const SEEN_EVERY_MS: i64 = 60 * 60 * 1000;

/// What every page knows of its reader.
#[derive(Serialize, TS)]
pub struct Account {
    player: Option<Somebody>,
    /// The tag of the language that the player has chosen, or nothing.
    language: String,
    /// That of the player's progress.
    revision: i64,
    is_invite_only: bool,
    /// What to subscribe to pushes with, unless they are turned off.
    push_key: Option<String>,
    is_subscribed: bool,
}

pub async fn read(
    State(app): State<Arc<App>>,
    sender: Sender,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let (player, secret, now) = (sender.player.as_deref(), sender.secret().unwrap_or_default(), time::wall());
    let is_due = player.is_some() && now - sender.seen > SEEN_EVERY_MS && app.store().is_healthy();
    if is_due {
        _ = app.store().write(async |link| link.note_use(secret, now).await).await;
    }
    // Somebody who only does puzzles would otherwise be signed out when the cookies expire.
    let ring = crate::http::browser::ring(&headers);
    let renewed = sender.browser().filter(|_| is_due).map(|browser| browser.cookies_on(&ring, &headers, app.config()));
    let account = Account {
        player: player.map(Somebody::from),
        language: player.map(|player| player.language.clone()).unwrap_or_default(),
        revision: player.map_or(0, |player| player.revision),
        is_invite_only: app.config().invite_only,
        push_key: app.herald().pusher.public_key(),
        is_subscribed: app.store().read(async |link| link.is_subscribed(secret).await).await?,
    };
    Ok((renewed, Json(account)))
}

#[derive(Serialize, TS)]
pub struct Details {
    has_password: bool,
    devices: Vec<Device>,
    blocked: Vec<Somebody>,
    /// Everybody who is signed in on this browser.
    here: Vec<Somebody>,
}

#[derive(Serialize, TS)]
struct Device {
    id: String,
    /// Its browser and system, or nothing for a program.
    name: String,
    seen: i64,
    is_this: bool,
}

pub async fn details(
    State(app): State<Arc<App>>,
    sender: Sender,
    headers: HeaderMap,
) -> Result<Json<Details>, Refusal> {
    let holder = sender.holder().unwrap_or_default();
    let (sessions, blocked) =
        app.store().read(async |link| Ok((link.sessions(holder).await?, link.blocked_by(holder).await?))).await?;
    let mut here: Vec<_> = Ring::of(&headers, app.store()).await?.players().map(Somebody::from).collect();
    here.sort_by(|one, other| one.name.cmp(&other.name));
    let device =
        |(secret, name, seen)| Device { id: device_id(secret), name, seen, is_this: Some(secret) == sender.secret() };
    Ok(Json(Details {
        has_password: sender.player.as_ref().is_some_and(|player| !player.password.is_empty()),
        devices: sessions.into_iter().map(device).collect(),
        blocked: blocked.iter().map(Somebody::from).collect(),
        here,
    }))
}

#[derive(Deserialize, TS)]
pub struct Rename {
    name: String,
}

pub async fn rename(
    State(app): State<Arc<App>>,
    sender: Sender,
    Body(asked): Body<Rename>,
) -> Result<Json<Somebody>, Refusal> {
    let (player, name) =
        (sender.require_player()?, Name::read(&asked.name).map_err(|cause| Code::Illegal.because(cause))?);
    let (holder, renamed) = (player.holder, Somebody { id: player.id.clone(), name: name.text.clone() });
    app.store().transact(async move |link: &mut Link| link.rename(holder, &name).await).await?;
    Ok(Json(renamed))
}

#[derive(Deserialize, TS)]
pub struct LanguageChoice {
    /// Nothing leaves it to the browser.
    tag: String,
}

pub async fn set_language(
    State(app): State<Arc<App>>,
    sender: Sender,
    Body(asked): Body<LanguageChoice>,
) -> Result<Json<Done>, Refusal> {
    let (holder, tag) =
        (sender.require_player()?.holder, parlour_web::language(&asked.tag).map_or("", |language| language.tag()));
    app.store().write(async |link| link.set_language(holder, tag).await).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct NewPassword {
    password: String,
    /// The one that it replaces, if there is one.
    old: Option<String>,
}

/// Sets the password, and ends every other session.
pub async fn set_password(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    Body(asked): Body<NewPassword>,
) -> Result<Json<Done>, Refusal> {
    let (player, secret) = (sender.require_player()?, sender.secret().unwrap_or_default());
    app.count_sign_in(source.client)?;
    let hash = passwords::hash(asked.password).await?;
    passwords::confirm(&app, &player, asked.old).await?;
    let holder = player.holder;
    let set = async move |link: &mut Link| {
        // Of two devices that change it at once, the first has signed the second out.
        Code::Unauthorized
            .unless(matches!(link.session(secret).await?, Session::Live { .. }), message!("player-signed-out"))?;
        link.set_password(player.holder, &hash).await?;
        Ok(link.end_sessions(player.holder, Some(secret)).await?)
    };
    app.store().transact(set).await?;
    app.herald().find_ended_sessions();
    revoke_links(&app, holder, source.client).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, TS)]
pub struct Block {
    player: String,
    is_blocked: bool,
}

pub async fn block(
    State(app): State<Arc<App>>,
    sender: Sender,
    Body(asked): Body<Block>,
) -> Result<Json<Done>, Refusal> {
    let (holder, other) = (sender.require_player()?.holder, find(&app, &asked.player).await?.holder);
    Code::Illegal.unless(holder != other, message!("player-yourself"))?;
    app.store().transact(async move |link: &mut Link| link.set_blocked(holder, other, asked.is_blocked).await).await?;
    app.herald().tell(holder, Word::Changed);
    Ok(Json(Done {}))
}

/// All that is kept of the player beside their games, without what could open their account or is somebody else's.
pub async fn data(State(app): State<Arc<App>>, sender: Sender) -> Result<impl IntoResponse, Refusal> {
    const SECRETS: [&str; 8] = ["holder", "field", "secret", "password", "challenger", "endpoint", "p256dh", "auth"];
    let (holder, mut data) = (sender.require_player()?.holder, Map::new());
    let key = String::from(holder);
    for register in REGISTERS.iter() {
        let mut rows = app.store().read(async |link| link.rows_of(register, [&key, &key]).await).await?;
        for row in &mut rows {
            row.retain(|column, _| !SECRETS.contains(&column.as_str()));
        }
        data.insert(register.name.to_owned(), json!(rows));
    }
    let blocked = app.store().read(async |link| link.blocked_by(holder).await).await?;
    data.insert("blocks".to_owned(), json!(blocked.iter().map(Somebody::from).collect::<Vec<_>>()));
    let tournaments = app.store().read(async |link| link.tournaments_of(holder, i64::MAX).await).await?;
    data.insert("tournaments".to_owned(), json!(tournaments));
    Ok(([(CONTENT_DISPOSITION, "attachment; filename=\"parlour-player.json\"")], Json(Value::Object(data))))
}

#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Deletion {
    password: Option<String>,
}

/// Deletes the player, who first resigns every game that is going on.
pub async fn delete(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    Body(asked): Body<Deletion>,
) -> Result<Json<Done>, Refusal> {
    let player = sender.require_player()?;
    passwords::confirm(&app, &player, asked.password).await?;
    at_each_seat(&app, player.holder, source.client, ways_to_leave).await?;
    app.store().transact(async move |link: &mut Link| Ok(link.delete_player(player.holder).await?)).await?;
    app.herald().find_ended_sessions();
    Ok(Json(Done {}))
}

fn ways_to_leave(state: TableState) -> &'static [Command] {
    if state == TableState::Waiting { &[Command::Leave, Command::Cancel] } else { &[Command::Resign] }
}

/// Takes the player's seats back from the browsers that they have been linked to.
pub async fn revoke_links(app: &App, holder: Digest, client: Client) -> Result<(), Refusal> {
    at_each_seat(app, holder, client, |_| &[Command::Revoke]).await
}

/// At each table that is going on with others, gives for each seat the first of the `commands` that it may.
async fn at_each_seat(
    app: &App,
    holder: Digest,
    client: Client,
    commands: fn(TableState) -> &'static [Command],
) -> Result<(), Refusal> {
    let policy = app.rooms.services.policy;
    for id in app.store().read(async |link| link.unfinished_with_others(holder).await).await? {
        // One that is damaged must not hold up the rest.
        let Ok(room) = app.rooms.room(id, client).await else { continue };
        let seats = room.read().await?.holders();
        for seat in seats.into_iter().map(|(seat, _)| Some(seat.to_owned())).chain([None]) {
            let asker = Asker { proof: Proof::Browser(holder), seat };
            let given = room.submit(move |table, now| {
                let decide =
                    |command| table.decide(table.admit(&asker).ok()?, command, now, &policy, &mut rand::rng()).ok();
                Ok(commands(table.state()).iter().find_map(decide).map(|fact| (fact, None)))
            });
            given.await?;
        }
    }
    Ok(())
}
