//! Invites, joining and private links. Each reply holds the only copy of a token.

use axum::Json;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::browser::Browser;
use super::extract::{Call, Pick};
use crate::refusal::Refusal;
use crate::secret::Token;
use crate::table::Join;

#[derive(Serialize, ToSchema)]
pub struct SeatToken {
    seat: &'static str,
    token: Token,
}

#[derive(Deserialize, ToSchema)]
pub struct NewInvite {
    /// The seat.
    target: String,
    /// Ends the seat's tokens and invites, and tells all seats so.
    #[serde(default)]
    reissue: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Invite {
    seat: &'static str,
    invite: Token,
}

/// Takes a seat, or brings one to this browser.
#[utoipa::path(post, path = "/api/tables/{id}/join", request_body = Join, responses((status = 200, description = "The seat and its token", body = SeatToken)))]
pub async fn join(call: Call, headers: HeaderMap, Body(join): Body<Join>) -> Result<Response, Refusal> {
    let (token, browser) = (join.token.clone().unwrap_or_else(Token::random), Browser::of(&headers));
    let digests = (token.digest(), browser.digest());
    let table =
        call.submit(call.asker.clone(), move |table, access, _| table.join(access, &join, digests.0, digests.1));
    let seat = table.await?.seat_name_of(token.digest())?;
    Ok((browser.cookie(&headers, call.app.config()), Json(SeatToken { seat, token })).into_response())
}

/// Gives the host another invite to a seat.
#[utoipa::path(post, path = "/api/tables/{id}/invites", request_body = NewInvite, responses((status = 200, description = "The invite", body = Invite)))]
pub async fn invite(call: Call, Body(NewInvite { target, reissue }): Body<NewInvite>) -> Result<Json<Invite>, Refusal> {
    let (invite, seat) = (Token::random(), target.clone());
    let digest = invite.digest();
    let table = call.submit(call.asker.clone(), move |table, access, _| table.invite(access, &target, reissue, digest));
    Ok(Json(Invite { seat: table.await?.seat_name(&seat)?, invite }))
}

/// Gives the asker's seat a token for a private link.
#[utoipa::path(post, path = "/api/tables/{id}/links", params(Pick), responses((status = 200, description = "The token", body = SeatToken)))]
pub async fn link(call: Call) -> Result<Json<SeatToken>, Refusal> {
    let token = Token::random();
    let digest = token.digest();
    let table = call.submit(call.asker.clone(), move |_, access, _| access.link(digest)).await?;
    Ok(Json(SeatToken { seat: table.seat_name_of(digest)?, token }))
}
