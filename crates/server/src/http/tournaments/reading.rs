//! Following a tournament or a season, and taking its results away.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use parlour_api::{Code, Refusal};
use parlour_club::tournament::{SeasonView, TournamentSummary, TournamentView};
use parlour_core::message;
use parlour_table::Asker;
use serde::Deserialize;
use serde_json::{Value, json};

use super::desk::{Desk, load};
use crate::http::App;
use crate::http::archive::{RECORDS_FILE, finished_record};
use crate::http::blocking::run_blocking;
use crate::http::extract::{Path, Query};
use crate::http::sender::Sender;

const LISTED: i64 = 200;
/// How many boards a wall shows at a time, at the most.
const ON_THE_WALL: usize = 6;

/// The latest tournaments that the caller organises or has entered.
#[utoipa::path(get, path = "/api/tournaments", operation_id = "list_tournaments", responses((status = 200, description = "The tournaments", body = Vec<TournamentSummary>)))]
pub async fn list(State(app): State<Arc<App>>, sender: Sender) -> Result<Json<Vec<TournamentSummary>>, Refusal> {
    let holder = sender.holder().unwrap_or_default();
    app.store().read(async |link| link.tournaments_of(holder, LISTED).await).await.map(Json)
}

/// A tournament's standings, pairings and corrections.
#[utoipa::path(get, path = "/api/tournaments/{id}", responses((status = 200, description = "The tournament", body = TournamentView)))]
pub async fn read_tournament(desk: Desk) -> Result<Response, Refusal> {
    desk.show(desk.read().await?).await
}

#[derive(Deserialize)]
pub struct Tables {
    /// Their ids, parted by commas.
    tables: String,
}

/// Some of a tournament's tables as a spectator sees them, whoever asks: a wall may be signed in as one of the players.
pub async fn boards(desk: Desk, Query(Tables { tables }): Query<Tables>) -> Result<Json<Vec<Value>>, Refusal> {
    let (policy, mut views) = (&desk.app.rooms.services.policy, Vec::new());
    for id in tables.split(',').take(ON_THE_WALL).filter_map(|id| id.parse().ok()) {
        let room = match desk.app.rooms.room(id, desk.source.client).await {
            Err(gone) if gone.code == Code::NotFound => continue,
            room => room?,
        };
        let table = room.read().await?;
        if table.tournament() == Some(desk.id) {
            views.push(json!(table.view(
                table.admit(&Asker::STRANGER)?,
                desk.source.language,
                false,
                room.now().up,
                policy
            )));
        }
    }
    Ok(Json(views))
}

fn spreadsheet(bytes: Vec<u8>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, "attachment; filename=\"results.csv\"")], bytes)
}

/// The standings and each round's results, as CSV.
#[utoipa::path(get, path = "/api/tournaments/{id}/csv", responses((status = 200, description = "The results", body = String, content_type = "text/csv")))]
pub async fn csv(desk: Desk) -> Result<impl IntoResponse, Refusal> {
    let tournament = desk.read().await?;
    run_blocking(move || Ok(tournament.csv())).await.map(spreadsheet)
}

/// The records of the games that have been finished at tables, as one file.
#[utoipa::path(get, path = "/api/tournaments/{id}/records", operation_id = "tournament_records", responses((status = 200, description = "The records", body = String, content_type = "text/plain")))]
pub async fn records(desk: Desk) -> Result<impl IntoResponse, Refusal> {
    let (tournament, app, client) = (desk.read().await?, desk.app, desk.source.client);
    let played = tournament.boards().filter(|(.., board)| board.has_table && !board.is_live());
    let played: Vec<_> =
        played.map(|(round, at, board)| (board.id, round, at, tournament.corrected_result(board))).collect();
    let texts = futures_util::stream::iter(played).then(move |(id, round, board, corrected)| {
        let (app, event) = (Arc::clone(&app), tournament.terms.name.clone());
        async move {
            let _turn = app.downloads.enter(client).await;
            let Some(mut record) = finished_record(&app, id).await? else { return Ok::<_, Refusal>(String::new()) };
            record.set_tag("Event", event);
            record.set_tag("Round", format!("{round}.{board}"));
            if let Some(result) = corrected {
                record.set_tag("CorrectedResult", result);
            }
            Ok(format!("{record}\n"))
        }
    });
    Ok((RECORDS_FILE, axum::body::Body::from_stream(texts)))
}

async fn season(app: &App, id: &str) -> Result<SeasonView, Refusal> {
    let unknown = || Code::NotFound.because(message!("season-unknown"));
    let (id, mut tournaments) = (id.parse().map_err(|_| unknown())?, Vec::new());
    for id in app.store().read(async |link| link.season(id).await).await? {
        tournaments.push(load(app, id).await?);
    }
    run_blocking(move || SeasonView::of(&tournaments).ok_or_else(unknown)).await
}

/// A season's tournaments, and their points added up.
#[utoipa::path(get, path = "/api/seasons/{id}", responses((status = 200, description = "The season", body = SeasonView)))]
pub async fn read_season(State(app): State<Arc<App>>, Path(id): Path<String>) -> Result<Json<SeasonView>, Refusal> {
    season(&app, &id).await.map(Json)
}

/// The same as CSV.
#[utoipa::path(get, path = "/api/seasons/{id}/csv", responses((status = 200, description = "The table", body = String, content_type = "text/csv")))]
pub async fn season_csv(State(app): State<Arc<App>>, Path(id): Path<String>) -> Result<impl IntoResponse, Refusal> {
    Ok(spreadsheet(season(&app, &id).await?.csv()))
}
