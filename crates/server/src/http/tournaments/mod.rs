//! Tournaments and seasons.

mod desk;
pub mod reading;
pub mod running;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/tournaments", get(reading::list).post(running::make_tournament))
        .route("/api/tournaments/{id}", get(reading::read_tournament))
        .route("/api/tournaments/{id}/rounds", post(running::pair))
        .route("/api/tournaments/{id}/results", post(running::enter_result))
        .route("/api/tournaments/{id}/commands", post(running::command))
        .route("/api/tournaments/{id}/delete", post(running::delete))
        .route("/api/tournaments/{id}/boards", get(reading::boards))
        .route("/api/tournaments/{id}/csv", get(reading::csv))
        .route("/api/tournaments/{id}/records", get(reading::records))
        .route("/api/seasons/{id}", get(reading::read_season))
        .route("/api/seasons/{id}/csv", get(reading::season_csv))
}
