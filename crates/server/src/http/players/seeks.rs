//! "Play someone now". A seek lasts only while its page goes on asking, and is paired in the commit that makes its table.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::{Extension, Json};
use parlour_api::{Code, Refusal};
use parlour_club::Seeker;
use parlour_core::message;
use parlour_table::{Control, Digest, LogEntry, Moment, NewTable, Policy, TableId};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Ring;
use crate::herald::{Ear, LOBBY, Word};
use crate::http::App;
use crate::http::body::Body;
use crate::http::guard::Source;
use crate::http::sender::Sender;
use crate::store::{Change, Halt, Link, Seek};

/// How long a request waits for a pairing, and how long after a request its seek stands.
const WAIT: Duration = Duration::from_secs(3);
const LIFE_MS: i64 = 8000;

#[derive(Deserialize, ToSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct NewSeek {
    game: String,
    clock: Option<Control>,
    #[serde(default)]
    rated: bool,
}

#[derive(Serialize, ToSchema, TS)]
pub struct Pairing {
    /// The table, or null: ask again at once to go on waiting.
    #[schema(value_type = Option<String>)]
    #[ts(type = "string | null")]
    table: Option<TableId>,
}

/// Looks for an opponent who wants the same game, for a few seconds.
#[utoipa::path(post, path = "/api/seeks", request_body = NewSeek, responses((status = 200, description = "What was found", body = Pairing)))]
pub async fn seek(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    headers: axum::http::HeaderMap,
    Body(NewSeek { game, clock, rated }): Body<NewSeek>,
) -> Result<Json<Pairing>, Refusal> {
    app.require_lobby()?;
    let holder = sender.require_holder()?;
    Code::Forbidden
        .unless(sender.player.as_ref().is_none_or(|player| !player.is_bot), message!("connected-no-seeks"))?;
    Code::Unauthorized.unless(!rated || sender.player.is_some(), message!("rated-players-only"))?;
    let (game, policy) = (parlour_catalog::find(&game)?.info.name, app.rooms.services.policy);
    clock.map(Control::check).transpose()?;
    let new = NewTable { game: Some(game.to_owned()), clock, rated, public: true, ..NewTable::default() };
    let name = sender.player.as_ref().map(|player| player.name.clone()).unwrap_or_default();
    let housemates: Vec<_> = Ring::of(&headers, app.store()).await?.players().map(|player| player.holder).collect();
    let (mut ear, now) = (Some(app.herald().hub.listen(holder)), app.rooms.services.stamp().await?);
    let shared = Arc::clone(&app);
    let look = async move |link: &mut Link| {
        let terms = serde_json::json!((game, clock, rated)).to_string();
        let (mut known, mut others): (Vec<_>, Vec<_>) =
            link.seeks(holder, &terms, now.wall - LIFE_MS).await?.into_iter().partition(|seek| seek.holder == holder);
        let known = known.pop();
        // Whoever has been paired is owed that game, whatever they ask for now.
        if let Some(table) = known.as_ref().and_then(|seek| seek.table) {
            return Ok((Some(table), None));
        }
        let since = known.filter(|seek| seek.terms == terms).map_or(now.wall, |seek| seek.seeker.since);
        let seeker = Seeker { rating: link.rating(holder, game).await?.rating, since };
        let own = Seek { holder, terms, name, seeker, table: None };
        others.retain(|other| !housemates.contains(&other.holder));
        let Some(index) = seeker.choose(&others.iter().map(|other| other.seeker).collect::<Vec<_>>(), now.wall) else {
            link.keep_seek(&own, now.wall).await?;
            return Ok((None, None));
        };
        shared.count_table(source.client)?;
        let rival = others.swap_remove(index);
        let told = rival.holder;
        Ok((Some(pair(link, &new, [own, rival], now, &policy).await?), Some(told)))
    };
    let (mut table, rival): (_, Option<Digest>) = app.store().transact(look).await?;
    if let Some((id, rival)) = table.zip(rival) {
        app.rooms.services.metrics.tables_made.add(1);
        app.herald().tell(rival, Word::Paired(id));
        app.herald().tell(LOBBY, Word::Changed);
    } else if table.is_none() {
        let paired = async {
            loop {
                if let Word::Paired(id) = Ear::next(&mut ear).await {
                    return id;
                }
            }
        };
        table = tokio::time::timeout(WAIT, paired).await.ok();
    }
    Ok(Json(Pairing { table }))
}

/// Makes the table of two `seeks`, and draws who starts.
async fn pair(
    link: &mut Link,
    new: &NewTable,
    mut seeks: [Seek; 2],
    now: Moment,
    policy: &Policy,
) -> Result<TableId, Halt> {
    seeks.shuffle(&mut rand::rng());
    let people = seeks.each_ref().map(|seek| (seek.holder, Some(seek.name.clone()).filter(|name| !name.is_empty())));
    let (id, fact) = new.make_for(&people, policy, &mut rand::rng(), &mut rand::rng())?;
    link.write(&[&Change::making(id, &LogEntry::new(now, fact), policy)?], 0).await?;
    for seek in seeks {
        link.keep_seek(&Seek { table: Some(id), ..seek }, now.wall).await?;
    }
    Ok(id)
}

/// Stops looking. The reply has a table if it was too late for that.
#[utoipa::path(post, path = "/api/seeks/cancel", responses((status = 200, description = "What had been found", body = Pairing)))]
pub async fn cancel(State(app): State<Arc<App>>, sender: Sender) -> Result<Json<Pairing>, Refusal> {
    let holder = sender.holder().unwrap_or_default();
    Ok(Json(Pairing {
        table: app.store().transact(async move |link: &mut Link| Ok(link.drop_seek(holder).await?)).await?,
    }))
}
