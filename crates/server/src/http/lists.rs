//! The games that there are, a browser's own tables, and the lobby.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use parlour_catalog::GAMES;
use parlour_core::options::OptionInfo;
use parlour_core::{GameInfo, Options, Seat};
use parlour_table::Summary;
use serde::Serialize;
use utoipa::ToSchema;

use super::app::App;
use super::browser::Browser;
use crate::refusal::Refusal;

#[derive(Serialize, ToSchema)]
pub struct Game {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    notation: &'static str,
    /// Whether it has hidden cards.
    cards: bool,
    /// Its seats in turn order, under the default options.
    #[schema(value_type = Vec<String>)]
    seats: &'static [&'static str],
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    seats_by_players: BTreeMap<usize, &'static [&'static str]>,
    #[schema(value_type = Vec<Object>)]
    options: &'static [OptionInfo],
}

impl Game {
    fn of(info: &'static GameInfo) -> Self {
        let GameInfo { name, title, summary, notation, cards, options, .. } = *info;
        let seats = Options::standard(info).seats();
        let for_count = |count: usize| Some(Options::new(info, [("players", count.to_string())]).ok()?.seats());
        let all = (1..=Seat::MAX).filter_map(for_count).chain([seats]);
        let seats_by_players = all.map(|seats| (seats.len(), seats)).collect();
        Self { name, title, summary, notation, cards, seats, seats_by_players, options }
    }
}

/// Each game's seats and options.
#[utoipa::path(get, path = "/api/games", responses((status = 200, description = "The games", body = Vec<Game>)))]
pub async fn games() -> Json<Vec<Game>> {
    Json(GAMES.iter().map(|game| Game::of(game.info)).collect())
}

/// The tables at which this browser holds a seat or is the host, the latest first.
#[utoipa::path(get, path = "/api/my-games", responses((status = 200, description = "The tables", body = Vec<Summary>)))]
pub async fn my_games(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Json<Vec<Summary>>, Refusal> {
    let Some(browser) = Browser::known(&headers).map(|browser| browser.digest()) else { return Ok(Json(Vec::new())) };
    let mut rows = app.hall.services.store.read(async |link| link.held_by(browser).await).await?;
    rows.sort_by_key(|row| Reverse(row.updated));
    Ok(Json(rows.into_iter().filter_map(|row| row.summary(Some(browser))).filter(Summary::is_mine).collect()))
}

/// The public tables that are unfinished, the latest first.
#[utoipa::path(get, path = "/api/lobby", responses((status = 200, description = "The tables", body = Vec<Summary>)))]
pub async fn lobby(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Json<Vec<Summary>>, Refusal> {
    app.require_lobby()?;
    let browser = Browser::known(&headers).map(|browser| browser.digest());
    let rows = app.hall.services.store.read(async |link| link.lobby().await).await?;
    Ok(Json(rows.into_iter().filter_map(|row| row.summary(browser)).collect()))
}
