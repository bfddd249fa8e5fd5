//! A browser's own tables, and the lobby.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::LINK;
use axum::response::{AppendHeaders, IntoResponse};
use parlour_api::Refusal;
use parlour_table::{Digest, Summary};
use serde::Deserialize;
use utoipa::IntoParams;

use super::app::App;
use super::extract::Query;
use super::sender::Sender;
use crate::store::{Bookmark, Listed, Store};

/// How many of a browser's tables are given at a time.
const PAGE: usize = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// Where to go on, as the `Link` header of the page before gives it.
    #[param(value_type = Option<String>)]
    after: Option<Bookmark>,
}

/// The tables at which this player or browser holds a seat or is the host, the latest first.
#[utoipa::path(get, path = "/api/my-games", params(Paging), responses((
    status = 200, description = "The tables", body = Vec<Summary>,
    headers(("Link" = String, description = "The next page, if there is one")),
)))]
pub async fn my_games(
    State(app): State<Arc<App>>,
    sender: Sender,
    Query(Paging { after }): Query<Paging>,
) -> Result<impl IntoResponse, Refusal> {
    let (tables, next) = match sender.holder() {
        Some(holder) => page(app.store(), holder, after).await?,
        None => (Vec::new(), None),
    };
    let link = next.map(|next| (LINK, format!("</api/my-games?after={next}>; rel=\"next\"")));
    Ok((AppendHeaders(link), Json(tables)))
}

/// A page of a browser's tables, and where it ends if more follow.
async fn page(
    store: &Store,
    browser: Digest,
    mut after: Option<Bookmark>,
) -> Result<(Vec<Summary>, Option<Bookmark>), Refusal> {
    let mut found = Vec::new();
    // The store also lists the tables at which the browser has lost its seat.
    loop {
        let rows = store.read(async |link| link.held_by(browser, after.as_ref(), PAGE + 1).await).await?;
        after = rows.get(PAGE).map(Listed::bookmark);
        let mine =
            |row: Listed| Some((row.bookmark(), row.updated, row.summary(Some(browser)).filter(Summary::is_mine)?));
        found.extend(rows.into_iter().filter_map(mine));
        if after.is_none() || found.len() > PAGE {
            break;
        }
    }
    let has_more = found.len() > PAGE;
    found.truncate(PAGE);
    let next = found.last().filter(|_| has_more).map(|(bookmark, ..)| bookmark.clone());
    found.sort_by_key(|&(_, updated, _)| Reverse(updated));
    Ok((found.into_iter().map(|(.., summary)| summary).collect(), next))
}

/// The public tables that are unfinished, the latest first.
#[utoipa::path(get, path = "/api/lobby", responses((status = 200, description = "The tables", body = Vec<Summary>)))]
pub async fn lobby(State(app): State<Arc<App>>, sender: Sender) -> Result<Json<Vec<Summary>>, Refusal> {
    app.require_lobby()?;
    let browser = sender.holder();
    let mut rows = app.rooms.services.store.read(async |link| link.lobby().await).await?;
    rows.sort_by_key(|row| Reverse(row.updated));
    Ok(Json(rows.into_iter().filter_map(|row| row.summary(browser)).collect()))
}
