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
use super::extract::{Call, Pick};
use super::players::{Ring, require_no_pretence};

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
pub async fn invitation(call: Call, headers: HeaderMap, Body(join): Body<Join>) -> Result<Json<Invitation>, Refusal> {
    // A guest may yet give a name.
    if call.sender.player.is_some() {
        require_welcome(&call, &headers, &join).await?;
    }
    let (table, access) = call.read().await?;
    let (seat, mine) = table.seat_on_offer(access, &join)?;
    Ok(Json(Invitation { seat, mine }))
}

/// Refuses a guest under a player's name at a public table, any guest at a rated one, two players of one browser there,
/// and whoever comes uninvited to a table of somebody who has blocked them.
async fn require_welcome(call: &Call, headers: &HeaderMap, join: &Join) -> Result<(), Refusal> {
    let table = call.room.read().await?;
    let (is_rated, is_public, seated, host) = (table.is_rated(), table.is_public(), table.holders(), table.host());
    let own = call.sender.holder();
    drop(table);
    if seated.iter().any(|&(_, holder)| Some(holder) == own) {
        return Ok(());
    }
    if let Some(name) = join.name.as_ref().filter(|_| is_public && call.sender.player.is_none()) {
        require_no_pretence(&call.app, name, None).await?;
    }
    if is_rated {
        Code::Unauthorized.unless(call.sender.player.is_some(), message!("rated-players-only"))?;
        let here = Ring::of(headers, call.app.store()).await?;
        Code::Illegal.unless(!seated.iter().any(|&(_, holder)| here.has(holder)), message!("rated-own-device"))?;
    }
    if let Some(own) = own.filter(|_| call.sender.player.is_some() && join.invite.is_none() && join.token.is_none()) {
        for other in seated.into_iter().map(|(_, holder)| holder).chain([host]) {
            let are_apart = call.app.store().read(async |link| link.are_apart(own, other).await).await?;
            Code::Forbidden.unless(!are_apart, message!("player-blocked"))?;
        }
    }
    Ok(())
}

/// The first of `tokens` that proves a seat. A repeated request may come after its own token has been revoked.
fn good_token(table: &Table, tokens: impl IntoIterator<Item = Token>) -> Result<Json<SeatToken>, Refusal> {
    let mut good =
        tokens.into_iter().filter_map(|token| Some(SeatToken { seat: table.seat_name_of(token.digest())?, token }));
    good.next().map(Json).ok_or(Code::Illegal.because(message!("server-token-gone")))
}

/// Takes a seat, or brings one to this browser.
#[utoipa::path(post, path = "/api/tables/{id}/join", request_body = Join, responses((status = 200, description = "The seat and its token", body = SeatToken)))]
pub async fn join(call: Call, headers: HeaderMap, Body(mut join): Body<Join>) -> Result<Response, Refusal> {
    require_welcome(&call, &headers, &join).await?;
    let once = call.once(call.key.as_ref(), &("join", &join));
    // A second seat is for somebody else at the same screen.
    if let Some(player) = &call.sender.player
        && call.room.lock().await?.holders().iter().all(|&(_, holder)| holder != player.holder)
    {
        join.name = Some(player.name.clone());
    }
    let mut secrets = once.secrets();
    if let Some(link) = &join.token {
        call.sender.clone().with_seat(link, call.app.store()).await?;
    }
    let (token, brought) = (Token::issued_by(call.sender.issuer(), &mut secrets), join.token.clone());
    let sender = call.sender.clone().or_guest(Token::random(&mut secrets));
    let (holder, id) = (sender.holder().unwrap_or_default(), call.room.id);
    let digests = (token.digest(), holder);
    call.room.report_presence().await?;
    let joined = call
        .submit(call.asker.clone(), once, move |table, access, _, policy| table.join(access, &join, digests, policy));
    let seat = good_token(&*joined.await?, [token].into_iter().chain(brought))?;
    if sender.player.is_some() {
        // The seat is taken, whatever becomes of this.
        _ = call.app.store().write(async |link| link.drop_challenge(holder, id).await).await;
    }
    Ok((sender.browser().map(|browser| browser.cookie(&headers, call.app.config())), seat).into_response())
}

/// Reissuing a seat of a finished game would take that game from its player's history.
async fn require_no_history_lost(call: &Call, seat: &str) -> Result<(), Refusal> {
    let table = call.room.read().await?;
    let seat = table.seat_name(seat).ok().filter(|_| table.ended().is_some());
    let Some((_, holder)) = table.holders().into_iter().find(|&(held, _)| Some(held) == seat) else { return Ok(()) };
    drop(table);
    let player = call.app.store().read(async |link| link.player(holder).await).await?;
    Code::Forbidden.unless(player.is_none(), message!("player-keeps-game"))
}

/// Gives the host another invite to a seat.
#[utoipa::path(post, path = "/api/tables/{id}/invites", request_body = NewInvite, responses((status = 200, description = "The invite", body = Invite)))]
pub async fn invite(call: Call, Body(asked): Body<NewInvite>) -> Result<Json<Invite>, Refusal> {
    if asked.reissue {
        require_no_history_lost(&call, &asked.target).await?;
    }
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
    let token = Token::issued_by(call.sender.issuer(), &mut once.secrets());
    let digest = token.digest();
    let linked =
        call.submit(call.asker.clone(), once, move |table, access, _, policy| table.link(access, digest, policy));
    good_token(&*linked.await?, [token])
}
