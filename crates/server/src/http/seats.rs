//! Invites, joining and private links. Each reply holds the only copy of a token.

use axum::Json;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use parlour_api::{Code, Refusal};
use parlour_core::message;
use parlour_table::{Join, Table, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::body::Body;
use super::browser::Browser;
use super::extract::{Call, Pick};

#[derive(Serialize, ToSchema, TS)]
pub struct SeatToken {
    seat: &'static str,
    token: Token,
}

#[derive(Serialize, Deserialize, ToSchema, TS)]
pub struct NewInvite {
    /// The seat.
    target: String,
    /// Ends the seat's tokens and invites, and tells all seats so.
    #[serde(default)]
    reissue: bool,
}

#[derive(Serialize, ToSchema, TS)]
pub struct Invite {
    seat: &'static str,
    invite: Token,
}

#[derive(Serialize, TS)]
pub struct Invitation {
    seat: &'static str,
    /// Whether the asker has taken it already.
    mine: bool,
}

/// The seat that joining would give, or why it would be refused. It changes nothing.
pub async fn invitation(call: Call, Body(join): Body<Join>) -> Result<Json<Invitation>, Refusal> {
    let (table, access) = call.read().await?;
    let (seat, mine) = table.seat_on_offer(access, &join)?;
    Ok(Json(Invitation { seat, mine }))
}

/// The first of `tokens` that proves a seat. A repeated request may come after its own token has been revoked.
fn good_token(table: &Table, tokens: impl IntoIterator<Item = Token>) -> Result<Json<SeatToken>, Refusal> {
    let mut good =
        tokens.into_iter().filter_map(|token| Some(SeatToken { seat: table.seat_name_of(token.digest())?, token }));
    good.next().map(Json).ok_or(Code::Illegal.because(message!("server-token-gone")))
}

/// Takes a seat, or brings one to this browser.
#[utoipa::path(post, path = "/api/tables/{id}/join", request_body = Join, responses((status = 200, description = "The seat and its token", body = SeatToken)))]
pub async fn join(call: Call, headers: HeaderMap, Body(join): Body<Join>) -> Result<Response, Refusal> {
    let once = call.once(call.key.as_ref(), &("join", &join));
    let mut secrets = once.secrets();
    let (token, brought) = (Token::random(&mut secrets), join.token.clone());
    let browser = Browser::known(&headers).unwrap_or_else(|| Browser::new(&mut secrets));
    let digests = (token.digest(), browser.digest());
    call.room.report_presence().await?;
    let joined = call
        .submit(call.asker.clone(), once, move |table, access, _, policy| table.join(access, &join, digests, policy));
    let seat = good_token(&*joined.await?, [token].into_iter().chain(brought))?;
    Ok((browser.cookie(&headers, call.app.config()), seat).into_response())
}

/// Gives the host another invite to a seat.
#[utoipa::path(post, path = "/api/tables/{id}/invites", request_body = NewInvite, responses((status = 200, description = "The invite", body = Invite)))]
pub async fn invite(call: Call, Body(asked): Body<NewInvite>) -> Result<Json<Invite>, Refusal> {
    let once = call.once(call.key.as_ref(), &("invite", &asked));
    let (invite, seat) = (Token::random(&mut once.secrets()), asked.target.clone());
    let digest = invite.digest();
    call.room.report_presence().await?;
    let invited = call.submit(call.asker.clone(), once, move |table, access, _, policy| {
        table.invite(access, (&asked.target, asked.reissue), digest, policy)
    });
    Ok(Json(Invite { seat: invited.await?.seat_name(&seat)?, invite }))
}

/// Gives the asker's seat a token for a private link.
#[utoipa::path(post, path = "/api/tables/{id}/links", params(Pick), responses((status = 200, description = "The token", body = SeatToken)))]
pub async fn link(call: Call) -> Result<Json<SeatToken>, Refusal> {
    let once = call.once(call.key.as_ref(), &("link", &call.asker.seat));
    let token = Token::random(&mut once.secrets());
    let digest = token.digest();
    let linked =
        call.submit(call.asker.clone(), once, move |table, access, _, policy| table.link(access, digest, policy));
    good_token(&*linked.await?, [token])
}
