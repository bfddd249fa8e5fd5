//! Finished games: searched a page at a time, or all as records.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, HeaderName, LINK};
use axum::response::{AppendHeaders, IntoResponse};
use axum::{Extension, Json};
use parlour_api::{Code, Refusal};
use parlour_core::message;
use parlour_core::record::Record;
use parlour_core::text::excerpt;
use parlour_table::{Digest, Summary, TableId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::app::App;
use super::blocking::run_blocking;
use super::extract::Query;
use super::guard::Source;
use super::players::find;
use super::sender::Sender;
use crate::store::{Place, Search};

const PAGE: usize = 50;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// The caller's own games, in place of `player`.
    mine: Option<bool>,
    /// A player's name or id. If left out, everybody's public games.
    player: Option<String>,
    /// The name or id of somebody else who played.
    opponent: Option<String>,
    game: Option<String>,
    /// How the game went for `player`.
    #[param(inline)]
    result: Option<Outcome>,
    /// The first day, as `2026-09-01` in UTC or as milliseconds since 1970.
    since: Option<String>,
    /// The last day, or the last millisecond.
    until: Option<String>,
    /// Where to go on, as the `Link` header of the page before gives it.
    #[param(value_type = Option<String>)]
    after: Option<Place>,
}

/// The first moment that `text` names, and the one after its last.
fn span(text: &str) -> Result<(i64, i64), Refusal> {
    let day = humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).ok();
    let day = day.and_then(|day| day.duration_since(std::time::UNIX_EPOCH).ok()).map(parlour_table::millis);
    let span = day
        .map(|day| (day, day + DAY_MS))
        .or_else(|| text.parse().ok().map(|moment: i64| (moment, moment.saturating_add(1))));
    span.ok_or_else(|| Code::Malformed.because(message!("archive-bad-date", text = excerpt(text))))
}

impl Filter {
    async fn search(self, app: &App, viewer: Option<Digest>) -> Result<Search, Refusal> {
        let mut holders = [viewer.or(Some(Digest::NOBODY)).filter(|_| self.mine == Some(true)), None];
        for (holder, name) in holders.iter_mut().zip([self.player, self.opponent]) {
            if let Some(name) = name {
                *holder = Some(find(app, &name).await?.holder);
            }
        }
        let [holder, opponent] = holders;
        let is_personal = opponent.is_some() || self.result.is_some();
        Code::Illegal.unless(holder.is_some() || !is_personal, message!("archive-whose"))?;
        Code::Illegal.unless(opponent.is_none() || opponent != holder, message!("player-yourself"))?;
        let [since, until] = [self.since, self.until].map(|text| text.as_deref().map(span).transpose());
        Ok(Search {
            holder,
            viewer,
            opponent,
            game: self.game.as_deref().map(parlour_catalog::find).transpose()?.map_or("", |game| game.info.name),
            outcome: self.result.map_or("", |outcome| ["win", "draw", "loss"][outcome as usize]),
            since: since?.map_or(0, |(first, _)| first),
            after: self.after.unwrap_or(Place::before(until?.map_or(i64::MAX, |(_, end)| end))),
        })
    }
}

/// Finished games that are public or that the caller played in, the latest first. `updated` is when each ended.
#[utoipa::path(get, path = "/api/archive", params(Filter), responses((
    status = 200, description = "The games", body = Vec<Summary>,
    headers(("Link" = String, description = "The next page, if there is one")),
)))]
pub async fn search(
    State(app): State<Arc<App>>,
    sender: Sender,
    RawQuery(query): RawQuery,
    Query(filter): Query<Filter>,
) -> Result<impl IntoResponse, Refusal> {
    let search = filter.search(&app, sender.holder()).await?;
    let mut rows = app.store().read(async |link| link.search(&search, PAGE + 1).await).await?;
    let link = (rows.len() > PAGE).then(|| {
        let kept =
            url::form_urlencoded::parse(query.as_deref().unwrap_or("").as_bytes()).filter(|(name, _)| name != "after");
        let next = url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs(kept)
            .append_pair("after", &Place::of(&rows[PAGE - 1]).to_string())
            .finish();
        (LINK, format!("</api/archive?{next}>; rel=\"next\""))
    });
    rows.truncate(PAGE);
    Ok((AppendHeaders(link), Json(rows.into_iter().filter_map(|row| row.summary(search.viewer)).collect::<Vec<_>>())))
}

/// The records of all the games that the same search finds, as one file.
#[utoipa::path(get, path = "/api/archive/records", params(Filter), responses((status = 200, description = "The records", body = String, content_type = "text/plain")))]
pub async fn records(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    Query(filter): Query<Filter>,
) -> Result<impl IntoResponse, Refusal> {
    let search = filter.search(&app, sender.holder()).await?;
    let pages = futures_util::stream::try_unfold((app, search), move |(app, mut search)| async move {
        let _turn = app.downloads.enter(source.client).await;
        let rows = app.store().read(async |link| link.search(&search, PAGE).await).await?;
        let Some(last) = rows.last() else { return Ok::<_, Refusal>(None) };
        search.after = Place::of(last);
        let mut text = String::new();
        for id in rows.iter().filter_map(|row| row.id.parse::<TableId>().ok()) {
            text.extend(finished_record(&app, id).await?.map(|record| format!("{record}\n")));
        }
        Ok(Some((text, (app, search))))
    });
    Ok((RECORDS_FILE, axum::body::Body::from_stream(pages)))
}

pub const RECORDS_FILE: [(HeaderName, &str); 2] =
    [(CONTENT_TYPE, "text/plain; charset=utf-8"), (CONTENT_DISPOSITION, "attachment; filename=\"games.pgn\"")];

/// The record of a table, unless it is gone or has not been played. After an error a download breaks off, so that it is
/// not taken for whole.
pub async fn finished_record(app: &App, id: TableId) -> Result<Option<Record>, Refusal> {
    match app.rooms.services.load(id).await {
        Ok(loaded) => run_blocking(move || Ok(loaded.table.ended().map(|_| loaded.table.record()).transpose()?)).await,
        Err(gone) if gone.code == Code::NotFound => Ok(None),
        Err(refusal) => Err(refusal),
    }
}
