//! Making a table, reading it, and playing at it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, LOCATION};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use parlour_api::{Code, Key, LARGE_BODY, Once, Refusal, SMALL_BODY, TableReply};
use parlour_core::message;
use parlour_core::text::tidy;
use parlour_table::{Access, Asker, Command, MadeTable, NewTable, PastView, Table, TableView, Token};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::blocking::run_blocking;
use super::body::{Body, Raw};
use super::extract::{Call, Path, Pick, Query};
use super::guard::Source;
use super::players::require_no_pretence;
use super::sender::Sender;
use crate::listeners::Peer;

/// Shorter than proxies wait for a reply.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Extras {
    /// Adds `guide`: what a board needs to offer the legal actions.
    pub guide: Option<bool>,
    /// Adds the fields of `History`: the actions from this index on, and with 0 also the deal and the messages.
    pub from: Option<usize>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Answers once `event` has passed this number, or after 25 seconds.
    wait: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
pub struct Act {
    /// The table's `seq` as the sender last saw it.
    seq: u64,
    #[schema(example = "d2-d5")]
    action: String,
}

fn reply<'a>(call: &Call, table: &'a Table, access: Access, extras: Extras) -> TableReply<'a> {
    TableReply::new(table, call.reader(table, access), extras.guide == Some(true), extras.from)
}

/// Makes a table.
#[utoipa::path(post, path = "/api/tables", request_body = NewTable, responses((status = 201, description = "Its id and tokens", body = MadeTable)))]
pub async fn make_table(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    headers: HeaderMap,
    body: Raw<LARGE_BODY>,
) -> Result<Response, Refusal> {
    let (key, maker) = (Key::of(&headers)?, sender.holder());
    let (is_small, shared) = (body.bytes().len() <= SMALL_BODY, Arc::clone(&app));
    let prepare = move || {
        let mut new: NewTable = body.json()?;
        if new.public {
            shared.require_lobby()?;
        }
        shared.count_table(source.client)?;
        Code::Unauthorized.unless(!new.rated || sender.player.is_some(), message!("rated-players-only"))?;
        // A player who takes one seat sits under their own name.
        let own: BTreeSet<_> =
            new.seats.iter().filter(|(_, who)| tidy(who) == "human").map(|(seat, _)| tidy(seat)).collect();
        if let (Some(player), Some(seat), 1) = (&sender.player, own.first(), own.len()) {
            new.names.retain(|named, _| tidy(named) != *seat);
            new.names.insert(seat.clone(), player.name.clone());
        }
        new.issuer = sender.issuer();
        let mut secrets = Once::new(key.as_ref(), sender.holder(), &body.bytes()).secrets();
        let sender = if sender.token.is_some() { sender } else { sender.or_guest(Token::random(&mut secrets)) };
        let holder = sender.holder().unwrap_or_default();
        Ok((
            new.make(holder, &shared.rooms.services.policy, &mut secrets, &mut rand::rng())?,
            new.public.then_some(new.names),
            sender.browser(),
        ))
    };
    let ((fact, made), public_names, browser) = if is_small { prepare() } else { run_blocking(prepare).await }?;
    for name in public_names.unwrap_or_default().into_values() {
        require_no_pretence(&app, &name, maker).await?;
    }
    app.rooms.make(made.id, fact, source.client).await?;
    let location = [(LOCATION, format!("/api/tables/{}", made.id))];
    Ok((StatusCode::CREATED, location, browser.map(|browser| browser.cookie(&headers, app.config())), Json(made))
        .into_response())
}

/// The table as the asker's seat, or a spectator, sees it.
#[utoipa::path(get, path = "/api/tables/{id}", params(Pick, Extras, Wait), responses((status = 200, description = "The table", body = TableView)))]
pub async fn read_table(
    call: Call,
    Extension(mut peer): Extension<Peer>,
    Query(extras): Query<Extras>,
    Query(Wait { wait }): Query<Wait>,
) -> Result<Response, Refusal> {
    call.room.note_poll(&call.asker).await?;
    if let Some(seen) = wait {
        let mut changes = call.room.changes();
        let (event, mine) = call.read().await.map(|(table, access)| (table.event(), access.mine()))?;
        if event <= seen {
            let _visit = (!mine.is_empty()).then(|| call.room.visit(mine));
            tokio::select! {
                _ = tokio::time::timeout(LONGEST_WAIT, changes.wait_for(|&event| event > seen)) => {}
                () = peer.closing() => {}
            }
            let is_out = call.sender.has_ended(call.app.store()).await?;
            Code::Unauthorized.unless(!is_out, message!("player-signed-out"))?;
            call.room.note_poll(&call.asker).await?;
        }
    }
    let (table, access) = call.read().await?;
    Ok(Json(reply(&call, &table, access, extras)).into_response())
}

/// Plays an action. A 409 carries the table as it is now.
#[utoipa::path(post, path = "/api/tables/{id}/actions", params(Pick, Extras), request_body = Act, responses((status = 200, description = "The table after it", body = TableView)))]
pub async fn act(call: Call, extras: Query<Extras>, Body(Act { seq, action }): Body<Act>) -> Result<Response, Refusal> {
    command(call, extras, Body(Command::Action { seq, action })).await
}

/// Chats, resigns, offers, answers, claims, leaves, returns, or uses the host's powers.
#[utoipa::path(post, path = "/api/tables/{id}/commands", params(Pick, Extras), request_body = Command, responses((status = 200, description = "The table after it", body = TableView)))]
pub async fn command(
    call: Call,
    Query(extras): Query<Extras>,
    Body(command): Body<Command>,
) -> Result<Response, Refusal> {
    call.room.note_poll(&call.asker).await?;
    match call.command(call.asker.clone(), command, call.key.as_ref()).await {
        Ok(table) => {
            // Whoever has just left is shown what anybody is.
            let access = table.admit(&call.asker).or_else(|_| table.admit(&Asker::STRANGER))?;
            Ok(Json(reply(&call, &table, access, extras)).into_response())
        }
        Err(stale) if stale.code == Code::Stale => {
            let (table, access) = call.read().await?;
            Ok(stale.respond_with(call.source.language, reply(&call, &table, access, extras)))
        }
        Err(refusal) => Err(refusal),
    }
}

/// The game's record, unless it would show hidden cards.
#[utoipa::path(get, path = "/api/tables/{id}/record", responses((status = 200, description = "The record", body = String, content_type = "text/plain")))]
pub async fn record(call: Call) -> Result<Response, Refusal> {
    let (table, _) = call.read().await?;
    let (text, record) = run_blocking(move || Ok(table.record().map(|record| (record.to_string(), record))?)).await?;
    // The date may be an uploaded record's, and so any text.
    let numbers = record.tag("Date").unwrap_or("").split(|letter: char| !letter.is_ascii_digit());
    let date = numbers.filter(|number| (1..=4).contains(&number.len())).take(3);
    let name = [record.tag("Game").unwrap_or("game")].into_iter().chain(date).collect::<Vec<_>>().join("-") + ".pgn";
    let headers =
        [(CONTENT_TYPE, "text/plain; charset=utf-8"), (CONTENT_DISPOSITION, &format!("inline; filename=\"{name}\""))];
    Ok((headers, text).into_response())
}

/// What the asker saw after the first `n` actions.
#[utoipa::path(get, path = "/api/tables/{id}/views/{n}", params(Pick, ("n" = usize, Path, description = "How many actions")), responses((status = 200, description = "The view", body = PastView)))]
pub async fn past_view(call: Call, Path((_, length)): Path<(String, String)>) -> Result<Json<PastView>, Refusal> {
    let length = length.parse().map_err(|_| Code::NotFound.because(message!("server-bad-view")))?;
    let (table, access) = call.poll().await?;
    Ok(Json(table.past_view(access, call.source.language, length)?))
}

#[derive(Serialize, ToSchema)]
pub struct Sample {
    seq: u64,
    position: String,
}

/// A position that the asker's seat could be looking at, with what it cannot see dealt at random.
#[utoipa::path(get, path = "/api/tables/{id}/sample", params(Pick), responses((status = 200, description = "The position", body = Sample)))]
pub async fn sample(call: Call) -> Result<Json<Sample>, Refusal> {
    let (table, access) = call.poll().await?;
    Ok(Json(Sample { seq: table.seq(), position: table.sample(access, rand::random())? }))
}
