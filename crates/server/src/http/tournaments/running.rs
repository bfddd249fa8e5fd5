//! Making a tournament, and changing one.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::LOCATION;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use parlour_api::{Code, Key, Once, Refusal};
use parlour_club::tournament::{
    Entry, LONGEST_SEASON, NewResult, NewTournament, RoundView, Season, Tournament, TournamentCommand, TournamentView,
};
use parlour_core::message;
use parlour_table::{Digest, Ground, TableId, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::desk::{Desk, person};
use crate::herald::{Word, followers};
use crate::http::App;
use crate::http::blocking::run_blocking;
use crate::http::body::{Body, Raw};
use crate::http::guard::Source;
use crate::http::players::{Done, find};
use crate::http::sender::Sender;
use crate::store::Link;
use crate::time;

/// Room for the longest list of names, however it is spelled.
const LIST_BODY: usize = 256 * 1024;
/// How often a round is paired again because the tournament changed meanwhile.
const MOST_TRIES: usize = 8;

#[derive(Serialize, ToSchema, TS)]
pub struct MadeTournament {
    #[schema(value_type = String)]
    #[ts(type = "string")]
    id: TableId,
    /// The proof of an organiser's powers.
    host: Token,
}

/// The season that `holder` means by a `name`, if it has room for the tournament `id`, which has its `present` one.
async fn season(
    app: &App,
    holder: Digest,
    name: Option<&str>,
    (id, present): (TableId, Option<Season>),
) -> Result<Option<Season>, Refusal> {
    let Some(name) = name else { return Ok(None) };
    let own = app.store().read(async |link| link.tournaments_of(holder, i64::MAX).await).await?;
    let known = own.into_iter().filter(|summary| summary.host).filter_map(|summary| summary.season);
    let Some(season) = Season::named(name, present.into_iter().chain(known), &mut rand::rng())? else {
        return Ok(None);
    };
    let others = app.store().read(async |link| link.season(season.id).await).await?;
    Code::TooLarge.unless(
        others.len() < LONGEST_SEASON || others.contains(&id),
        message!("season-full", most = LONGEST_SEASON),
    )?;
    Ok(Some(season))
}

/// Makes a tournament.
#[utoipa::path(post, path = "/api/tournaments", request_body = NewTournament, responses((status = 201, description = "Its id and its host's token", body = MadeTournament)))]
pub async fn make_tournament(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    headers: HeaderMap,
    body: Raw<LIST_BODY>,
) -> Result<Response, Refusal> {
    let new: NewTournament = body.json()?;
    app.count_table(source.client)?;
    Code::Unauthorized.unless(new.rated != Some(true) || sender.player.is_some(), message!("rated-players-only"))?;
    let mut secrets = Once::new(Key::of(&headers)?.as_ref(), sender.holder(), &new).secrets();
    let made =
        MadeTournament { id: TableId::random(&mut secrets), host: Token::issued_by(sender.issuer(), &mut secrets) };
    let sender = sender.or_guest(Token::random(&mut secrets));
    let (id, founder, player) = (made.id, sender.require_holder()?, sender.player.clone());
    let season = season(&app, founder, new.season.as_deref(), (id, None)).await?;
    let person = app.store().read(async |link| person(link, player.as_deref(), "").await).await?;
    let first = Entry {
        at: time::wall(),
        fact: new.make(made.host.digest(), founder, person, season)?,
        by: None,
        request: None,
    };
    let store = async move |link: &mut Link| {
        if link.tournament_log(id).await?.is_empty() {
            link.add_tournament(&Tournament::begin(id, &first)?, &[serde_json::json!(first).to_string()]).await?;
        }
        Ok(())
    };
    app.store().transact(store).await?;
    let cookie = sender.browser().map(|browser| browser.cookie(&headers, app.config()));
    Ok((StatusCode::CREATED, [(LOCATION, format!("/api/tournaments/{id}"))], cookie, Json(made)).into_response())
}

#[derive(Default, Deserialize, ToSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// Its number. If that round has been paired, the reply is that round, and nothing changes.
    #[ts(optional)]
    round: Option<usize>,
}

/// Pairs the next round, and makes its tables.
#[utoipa::path(post, path = "/api/tournaments/{id}/rounds", request_body = Option<NewRound>, responses((status = 200, description = "The round", body = RoundView)))]
pub async fn pair(desk: Desk, body: Raw<LIST_BODY>) -> Result<Json<RoundView>, Refusal> {
    let NewRound { round } = if body.bytes().is_empty() { None } else { body.json()? }.unwrap_or_default();
    let (once, busy) = (desk.once(&("pair", round)), Ground::Stale.because(message!("tournament-busy")));
    for _ in 0..MOST_TRIES {
        // A large field takes too long to pair while nothing else can be stored.
        let (seen, asker) = (desk.read().await?, desk.asker());
        let (event, overtaken) = (seen.event, busy.clone());
        let paired = run_blocking(move || Ok(seen.pair(&asker, round, &mut rand::rng()))).await?;
        match desk.submit(once, move |now, _| if now.event == event { paired } else { Err(overtaken) }).await {
            Err(refusal) if refusal.detail == busy.detail => {}
            stored => {
                let tournament = stored?;
                let view = tournament.round_view(round.unwrap_or(tournament.round()));
                return view
                    .map(Json)
                    .ok_or(Code::Stale.because(message!("round-not-next", round = tournament.round() + 1)));
            }
        }
    }
    Err(busy.into())
}

/// Enters a board's result, or corrects it.
#[utoipa::path(post, path = "/api/tournaments/{id}/results", request_body = NewResult, responses((status = 200, description = "The tournament after it", body = TournamentView)))]
pub async fn enter_result(desk: Desk, Body(result): Body<NewResult>) -> Result<Response, Refusal> {
    let tournament =
        desk.submit(desk.once(&result), move |tournament, asker| tournament.enter_result(asker, &result)).await?;
    desk.show(tournament).await
}

/// Enters, claims a name, sits out or withdraws; or uses an organiser's powers.
#[utoipa::path(post, path = "/api/tournaments/{id}/commands", operation_id = "tournament_command", request_body = TournamentCommand, responses((status = 200, description = "The tournament after it", body = TournamentView)))]
pub async fn command(desk: Desk, body: Raw<LIST_BODY>) -> Result<Response, Refusal> {
    let (command, app, holder) =
        (body.json::<TournamentCommand>()?, &desk.app, desk.sender.holder().unwrap_or_default());
    let named = match &command {
        TournamentCommand::Appoint { player } => {
            let player = find(app, player).await?;
            let are_apart = app.store().read(async |link| link.are_apart(holder, player.holder).await).await?;
            Code::Forbidden.unless(!are_apart && !player.is_banned, message!("player-blocked"))?;
            (app.store().read(async |link| person(link, Some(&player), "").await).await?, None)
        }
        TournamentCommand::Change { season: name, .. } => {
            (None, season(app, holder, name.as_deref(), (desk.id, desk.read().await?.terms.season)).await?)
        }
        _ => (None, None),
    };
    let once = desk.once(&command);
    let tournament =
        desk.submit(once, move |tournament, asker| tournament.decide(asker, &command, named, &mut rand::rng())).await?;
    desk.show(tournament).await
}

/// Deletes a tournament that has no round.
#[utoipa::path(post, path = "/api/tournaments/{id}/delete", responses((status = 200, description = "It is gone", body = Done)))]
pub async fn delete(desk: Desk) -> Result<Json<Done>, Refusal> {
    let (id, asker) = (desk.id, desk.asker());
    let delete = async move |link: &mut Link| {
        link.tournament(id).await?.require_deletable(&asker)?;
        Ok(link.delete_tournament(id).await?)
    };
    desk.app.store().transact(delete).await?;
    desk.app.herald().tell(followers(id), Word::Changed);
    Ok(Json(Done {}))
}
