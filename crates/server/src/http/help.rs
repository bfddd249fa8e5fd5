//! Hints, overlays, previews and objections, each made from the asker's own sight alone.

use std::time::Duration;

use axum::Json;
use parlour_catalog::{Bot, BotName, Limits, Question, Settings, Sight, find};
use parlour_core::Message;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::blocking::run_blocking;
use super::extract::{Call, Pick, Query};
use crate::pool::{Order, Priority};
use crate::refusal::Refusal;

/// A hint takes about as long as a bot's action, within these bounds.
const HINT_TIME: (Duration, Duration) = (Duration::from_millis(50), Duration::from_secs(2));
/// Enough for so short a search, of which a class may ask for dozens at once.
const HINT_MEGABYTES: usize = 4;

#[derive(Serialize, ToSchema, TS)]
pub struct Hint {
    seq: u64,
    /// Null if the seat cannot act now, or had best wait.
    action: Option<String>,
    /// The action and what the bot expects to follow it.
    line: Vec<String>,
    /// The share of the game's point that the seat may then expect.
    chance: Option<f32>,
}

#[derive(Serialize, TS)]
pub struct Overlay {
    seq: u64,
    #[ts(type = "unknown")]
    overlay: Value,
}

#[derive(Serialize, TS)]
pub struct Preview {
    seq: u64,
    #[ts(type = "unknown")]
    preview: Value,
}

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
    let time = (call.app.config().bot_pace * 3 / 2).clamp(HINT_TIME.0, HINT_TIME.1);
    let (client, browser) = (call.source.client, call.asker.proof.digest());
    let order = Order { priority: Priority::Hint, client, browser, deadline: None };
    let search = call.app.rooms.services.pool.run(order, move |stop| {
        let mut bot =
            Bot::new(find(sight.options().game().name)?, &BotName::default(), Settings::new(1, HINT_MEGABYTES))?;
        bot.think(&sight, &Question::new(Limits::time(time).with_stop(stop.clone()), seq), &mut |_| {})
    });
    let (line, chance) = search.await??.lines.into_iter().next().map(|line| (line.actions, line.chance)).unzip();
    let line = line.unwrap_or_default();
    Ok(Json(Hint { seq, action: line.first().cloned(), line, chance }))
}

/// What a board can overlay to help the asker's seat.
pub async fn overlay(call: Call) -> Result<Json<Overlay>, Refusal> {
    let (seq, sight) = sight(&call).await?;
    Ok(Json(Overlay { seq, overlay: run_blocking(move || Ok(sight.overlay())).await? }))
}

/// What an action would change.
pub async fn preview(call: Call, Query(Tried { action }): Query<Tried>) -> Result<Json<Preview>, Refusal> {
    let (seq, sight) = sight(&call).await?;
    Ok(Json(Preview { seq, preview: run_blocking(move || Ok(sight.preview(&action)?)).await? }))
}

#[derive(Serialize, TS)]
pub struct Objection {
    /// Null if the action is legal.
    reason: Option<String>,
    message: Option<Message>,
}

/// Why an action would be refused. It is never played, and tells no more than playing it would.
pub async fn objection(call: Call, Query(Tried { action }): Query<Tried>) -> Result<Json<Objection>, Refusal> {
    let (table, access) = call.poll().await?;
    let message = table.objection(access, &action);
    Ok(Json(Objection { reason: message.as_ref().map(|message| call.source.language.say(message)), message }))
}
