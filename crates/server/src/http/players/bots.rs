//! Bots that run on their authors' machines. One counts as connected for as long as it goes on asking for work.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use parlour_api::{Code, Refusal};
use parlour_core::message;
use parlour_table::{Digest, Summary, millis};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::profiles::RatingView;
use crate::herald::Ear;
use crate::http::App;
use crate::http::body::Body;
use crate::http::sender::Sender;
use crate::listeners::Peer;
use crate::time;

/// How long a request waits for work, and how long after one its bot is listed.
const WAIT: Duration = Duration::from_secs(15);
const LIFE: Duration = Duration::from_secs(40);
const MOST_TABLES: usize = 200;

#[derive(Serialize, ToSchema, TS)]
pub struct ConnectedBot {
    id: String,
    name: String,
    /// For each game that it plays.
    ratings: BTreeMap<String, RatingView>,
}

/// The bots that are connected.
#[utoipa::path(get, path = "/api/bots", operation_id = "list_bots", responses((status = 200, description = "The bots", body = Vec<ConnectedBot>)))]
pub async fn list(State(app): State<Arc<App>>) -> Result<Json<Vec<ConnectedBot>>, Refusal> {
    let (since, mut bots) = (time::wall() - millis(LIFE), Vec::new());
    for (holder, id, name, games) in app.store().read(async |link| link.connected_bots(since).await).await? {
        let mut ratings = BTreeMap::new();
        for game in games.split(' ') {
            ratings
                .insert(game.to_owned(), app.store().read(async |link| link.rating(holder, game).await).await?.into());
        }
        bots.push(ConnectedBot { id, name, ratings });
    }
    Ok(Json(bots))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BotCall {
    /// The games that it takes challenges to. With none it is no longer listed.
    games: Vec<String>,
    /// The tables that it is seeing to already.
    #[serde(default)]
    known: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct BotWork {
    /// The tables that keep a seat for it.
    challenges: Vec<Summary>,
    /// The unfinished tables that it has a part in.
    tables: Vec<Summary>,
}

async fn work(app: &App, holder: Digest, known: &[String]) -> Result<BotWork, Refusal> {
    let read = app
        .store()
        .read(async |link| Ok((link.challenges(holder).await?, link.unfinished(holder, MOST_TABLES).await?)));
    let (challenges, tables) = read.await?;
    let new = |row: crate::store::Listed| Some(row).filter(|row| !known.contains(&row.id))?.summary(Some(holder));
    Ok(BotWork {
        challenges: challenges.into_iter().filter_map(|(row, _)| new(row)).filter(|table| !table.is_mine()).collect(),
        tables: tables.into_iter().filter_map(new).filter(Summary::is_mine).collect(),
    })
}

/// Lists the calling bot as connected, and answers once it has work at a table that it does not know, or after 15 seconds.
#[utoipa::path(post, path = "/api/bots", operation_id = "ask_for_work", request_body = BotCall, responses((status = 200, description = "Its work", body = BotWork)))]
pub async fn call(
    State(app): State<Arc<App>>,
    Extension(mut peer): Extension<Peer>,
    sender: Sender,
    Body(BotCall { games, known }): Body<BotCall>,
) -> Result<Json<BotWork>, Refusal> {
    let bot = sender.require_player()?;
    Code::Forbidden.unless(bot.is_bot, message!("connected-bots-only"))?;
    let games = games.iter().map(|game| Ok(parlour_catalog::find(game)?.info.name));
    let games = Vec::from_iter(games.collect::<Result<std::collections::BTreeSet<_>, Refusal>>()?).join(" ");
    let (holder, mut ear) = (bot.holder, Some(app.herald().hub.listen(bot.holder)));
    app.store().write(async |link| link.note_bot(holder, &games, time::wall()).await).await?;
    let found = work(&app, holder, &known).await?;
    if games.is_empty() || found.challenges.len() + found.tables.len() > 0 {
        return Ok(Json(found));
    }
    tokio::select! {
        _ = tokio::time::timeout(WAIT, Ear::next(&mut ear)) => {}
        () = peer.closing() => {}
    }
    work(&app, holder, &known).await.map(Json)
}
