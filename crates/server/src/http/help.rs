//! The routes that help a seat.

use axum::Json;
use parlour_api::Refusal;
use parlour_api::help::{Hint, Objection, Overlay, Preview};
use parlour_catalog::Sight;
use serde::Deserialize;

use super::blocking::run_blocking;
use super::extract::{Call, Pick, Query};
use crate::pool::{Order, Priority};

#[derive(Deserialize)]
pub struct Tried {
    /// An action of the asker's seat.
    action: String,
}

async fn sight(call: &Call) -> Result<(u64, Sight), Refusal> {
    let (table, access) = call.poll().await?;
    Ok((table.seq(), table.sight(access)?))
}

/// What the strongest bot would play in the asker's seat.
#[utoipa::path(post, path = "/api/tables/{id}/hint", params(Pick), responses((status = 200, description = "The hint", body = Hint)))]
pub async fn hint(call: Call) -> Result<Json<Hint>, Refusal> {
    let (seq, sight) = sight(&call).await?;
    let pace = call.app.config().bot_pace;
    let (client, browser) = (call.source.client, call.asker.proof.digest());
    let order = Order { priority: Priority::Hint, client, browser, deadline: None };
    Ok(Json(call.app.rooms.services.pool.run(order, move |stop| Hint::search(seq, &sight, pace, stop)).await??))
}

/// What a board can overlay to help the asker's seat.
pub async fn overlay(call: Call) -> Result<Json<Overlay>, Refusal> {
    let (seq, sight) = sight(&call).await?;
    run_blocking(move || Ok(Json(Overlay::of(seq, &sight)))).await
}

/// What an action would change.
pub async fn preview(call: Call, Query(Tried { action }): Query<Tried>) -> Result<Json<Preview>, Refusal> {
    let (seq, sight) = sight(&call).await?;
    run_blocking(move || Ok(Json(Preview::of(seq, &sight, &action)?))).await
}

/// Why an action would be refused.
pub async fn objection(call: Call, Query(Tried { action }): Query<Tried>) -> Result<Json<Objection>, Refusal> {
    let (table, access) = call.poll().await?;
    Ok(Json(Objection::of(&table, access, &action, call.source.language)))
}
