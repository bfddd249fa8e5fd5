//! Challenges. One is an open seat that is kept for a player, who takes it by joining with no invite.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_api::{Code, Once, Refusal};
use parlour_core::message;
use parlour_table::Summary;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Done, Somebody, find};
use crate::herald::{Notice, NoticeKind, Word};
use crate::http::App;
use crate::http::body::Body;
use crate::http::extract::Call;
use crate::http::sender::Sender;
use crate::store::{Link, Player};

#[derive(Deserialize, ToSchema, TS)]
pub struct NewChallenge {
    /// Their name or id.
    player: String,
    /// An open seat.
    target: String,
}

#[derive(Serialize, ToSchema, TS)]
pub struct Challenge {
    from: Somebody,
    table: Summary,
}

async fn notify(
    call: &Call,
    kind: NoticeKind,
    from: Option<&Player>,
    to: parlour_table::Digest,
) -> Result<(), Refusal> {
    let game = call.room.lock().await?.game().to_owned();
    call.app
        .herald()
        .tell(to, Word::Notice(Notice { kind, table: call.room.id, game, name: from.map(|from| from.name.clone()) }));
    Ok(())
}

/// Asks a player to take an open seat at the host's table.
#[utoipa::path(post, path = "/api/tables/{id}/challenges", request_body = NewChallenge, responses((status = 200, description = "Who has been challenged", body = Somebody)))]
pub async fn challenge(call: Call, Body(asked): Body<NewChallenge>) -> Result<Json<Somebody>, Refusal> {
    let (guest, store) = (find(&call.app, &asked.player).await?, call.app.store());
    // A person can block only a player, and a bot minds nobody.
    let from = if guest.is_bot { call.room.lock().await?.host() } else { call.sender.require_player()?.holder };
    let (to, id) = (guest.holder, call.room.id);
    Code::Illegal.unless(from != to, message!("player-yourself"))?;
    let are_apart = store.read(async |link| link.are_apart(from, to).await).await?;
    Code::Forbidden.unless(!are_apart && !guest.is_banned, message!("player-blocked"))?;
    call.app.count_challenge(call.sender.holder().unwrap_or(from))?;
    let keep =
        move |table: &parlour_table::Table, access, _, policy: &_| table.challenge(access, &asked.target, to, policy);
    call.submit(call.asker.clone(), Once::new(None, None, &()), keep).await?;
    if store.transact(async move |link: &mut Link| Ok(link.add_challenge(to, id, from).await?)).await? {
        notify(&call, NoticeKind::Challenge, call.sender.player.as_deref(), to).await?;
    }
    Ok(Json(Somebody::from(&guest)))
}

/// Gives up the seat that is kept for the player, and tells the challenger.
#[utoipa::path(post, path = "/api/tables/{id}/decline", responses((status = 200, description = "It is declined", body = Done)))]
pub async fn decline(call: Call) -> Result<Json<Done>, Refusal> {
    let (player, id) = (call.sender.require_player()?, call.room.id);
    let (holder, name) = (player.holder, player.name.clone());
    call.room.submit(move |table, _| Ok(table.decline_challenge(holder, &name).map(|fact| (fact, None)))).await?;
    if let Some(challenger) = call.app.store().write(async |link| link.drop_challenge(holder, id).await).await? {
        notify(&call, NoticeKind::Declined, Some(&player), challenger).await?;
    }
    Ok(Json(Done {}))
}

/// The challenges that wait for the player's answer, the latest first.
#[utoipa::path(get, path = "/api/challenges", responses((status = 200, description = "The challenges", body = Vec<Challenge>)))]
pub async fn list(State(app): State<Arc<App>>, sender: Sender) -> Result<Json<Vec<Challenge>>, Refusal> {
    let (holder, mut challenges) = (sender.holder().unwrap_or_default(), Vec::new());
    for (row, challenger) in app.store().read(async |link| link.challenges(holder).await).await? {
        let from =
            app.store().read(async |link| link.player(challenger).await).await?.filter(|player| !player.is_banned);
        let table = row.summary(Some(holder)).filter(|table| !table.is_mine());
        challenges.extend(from.zip(table).map(|(from, table)| Challenge { from: Somebody::from(&from), table }));
    }
    Ok(Json(challenges))
}
