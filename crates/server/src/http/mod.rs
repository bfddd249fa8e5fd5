//! The HTTP interface, as `docs/http.md` describes it.
//!
//! The routes that the [OpenAPI document](openapi) leaves out are the pages' own. Their handlers describe them.

mod app;
mod archive;
mod blocking;
mod body;
mod browser;
mod command;
mod extract;
mod feed;
mod games;
mod guard;
mod help;
mod host;
mod language;
mod lists;
mod news;
mod openapi;
mod pages;
mod players;
mod problem;
mod records;
mod seats;
mod sender;
mod socket;
mod study;
mod tables;
mod tournaments;
#[cfg(test)]
mod typings;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};
use parlour_api::Code;
use parlour_core::message;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;

pub use self::app::App;

/// Replies smaller than this cost more to compress than to send.
const WORTH_COMPRESSING: SizeAbove = SizeAbove::new(4096);

pub fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/api/games", get(games::games))
        .route("/api/my-games", get(lists::my_games))
        .route("/api/lobby", get(lists::lobby))
        .route("/api/tables", post(tables::make_table))
        .route("/api/tables/{id}", get(tables::read_table))
        .route("/api/tables/{id}/actions", post(tables::act))
        .route("/api/tables/{id}/commands", post(tables::command))
        .route("/api/tables/{id}/record", get(tables::record))
        .route("/api/tables/{id}/views/{n}", get(tables::past_view))
        .route("/api/tables/{id}/sample", get(tables::sample))
        .route("/api/tables/{id}/join", post(seats::join))
        .route("/api/tables/{id}/invitation", post(seats::invitation))
        .route("/api/tables/{id}/invites", post(seats::invite))
        .route("/api/tables/{id}/links", post(seats::link))
        .route("/api/tables/{id}/hint", post(help::hint))
        .route("/api/tables/{id}/overlay", get(help::overlay))
        .route("/api/tables/{id}/preview", get(help::preview))
        .route("/api/tables/{id}/objection", get(help::objection))
        .route("/api/records", post(records::read_records))
        .route("/api/server", get(host::about))
        .route("/api/sharing", post(host::share))
        .route("/api/qr", post(host::qr_code))
        .route("/api/openapi.json", get(openapi::describe))
        .route("/healthz", get(host::health))
        .route("/metrics", get(host::metrics))
        .route("/api/archive", get(archive::search))
        .route("/api/archive/records", get(archive::records))
        .merge(players::routes())
        .merge(tournaments::routes())
        .merge(study::replies())
        .layer(CompressionLayer::new().compress_when(WORTH_COMPRESSING))
        .merge(study::streams())
        .route("/api/tables/{id}/events", get(socket::events))
        .route("/api/news", get(news::news))
        .method_not_allowed_fallback(async || Code::WrongMethod.because(message!("server-wrong-method")))
        .fallback(pages::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::guard))
        .with_state(app)
}
