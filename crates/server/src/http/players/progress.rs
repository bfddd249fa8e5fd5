//! What follows a player from device to device, and what their reviews have found.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_api::{Code, Refusal};
use parlour_core::message;
use parlour_study::review::kind_of_mistake;
use parlour_table::TableId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Done;
use crate::http::App;
use crate::http::body::{Body, Raw};
use crate::http::sender::Sender;
use crate::store::Link;

const LARGEST_PROGRESS: usize = 256 << 10;

/// The browsers' own data, which only they read and merge.
#[derive(Serialize, Deserialize, TS)]
pub struct Progress {
    /// How often it has changed. A change names the revision that it starts from.
    revision: i64,
    /// As text, by its key in the browser's storage.
    kept: BTreeMap<String, String>,
}

pub async fn read(State(app): State<Arc<App>>, sender: Sender) -> Result<Json<Progress>, Refusal> {
    let holder = sender.require_player()?.holder;
    let (revision, kept) = app.store().read(async |link| link.progress(holder).await).await?;
    Ok(Json(Progress { revision, kept: serde_json::from_str(&kept).unwrap_or_default() }))
}

#[derive(Deserialize, TS)]
pub struct ProgressChange {
    /// Whose it is, since another tab may have switched the browser to somebody else.
    player: String,
    #[serde(flatten)]
    progress: Progress,
}

pub async fn keep(
    State(app): State<Arc<App>>,
    sender: Sender,
    body: Raw<LARGEST_PROGRESS>,
) -> Result<Json<Done>, Refusal> {
    let (player, ProgressChange { player: id, progress }) = (sender.require_player()?, body.json()?);
    Code::Unauthorized.unless(id == player.id, message!("player-signed-out"))?;
    let kept = serde_json::json!(progress.kept).to_string();
    let keep = async move |link: &mut Link| Ok(link.keep_progress(player.holder, progress.revision, &kept).await?);
    Code::Stale.unless(app.store().transact(keep).await?, message!("player-progress-stale")).map(|()| Json(Done {}))
}

/// A review may run on the player's own processor, so it is their page that tells what was found.
#[derive(Deserialize, TS)]
pub struct Reviewed {
    #[ts(type = "string")]
    table: TableId,
    /// How often the player's errors had each `kind` of facts.
    reasons: BTreeMap<String, u16>,
}

pub async fn note_review(
    State(app): State<Arc<App>>,
    sender: Sender,
    Body(asked): Body<Reviewed>,
) -> Result<Json<Done>, Refusal> {
    let (holder, mut found) = (sender.require_player()?.holder, BTreeMap::new());
    for (kind, &count) in asked.reasons.iter().filter_map(|(reason, count)| Some((kind_of_mistake(reason)?, count))) {
        *found.entry(kind).or_default() += i64::from(count);
    }
    let found = found.into_iter().map(|(kind, count)| (kind.to_owned(), count)).collect();
    app.store()
        .transact(async move |link: &mut Link| Ok(link.keep_mistakes(holder, asked.table, found).await?))
        .await?;
    Ok(Json(Done {}))
}
