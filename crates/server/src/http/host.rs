//! The server itself: what it allows, how it is reached, and how it fares.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_api::{About, Code, Refusal, Sharing};
use parlour_core::message;
use serde::Deserialize;

use super::app::App;
use super::body::Body;
use super::browser::Browser;
use super::guard::Source;
use super::sender::Sender;
use crate::metrics::Gauges;
use qrcode::QrCode;
use qrcode::render::svg;

const LONGEST_QR_TEXT: usize = 512;

#[derive(Deserialize)]
pub struct Switch {
    on: bool,
}

#[derive(Deserialize)]
pub struct QrText {
    text: String,
}

/// What this server allows, and the address that its links carry.
#[utoipa::path(get, path = "/api/server", responses((status = 200, description = "The server", body = About)))]
pub async fn about(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Result<Sender, Refusal>,
    headers: HeaderMap,
) -> impl IntoResponse {
    // Pages ask this first, so a browser has its name before it asks for a seat, and keeps the seat if the reply is lost.
    let newcomer = sender.is_ok_and(|sender| sender.token.is_none()).then(|| Browser::new(&mut rand::rng()));
    (newcomer.map(|browser| browser.cookie(&headers, app.config())), describe(&app, source))
}

fn describe(app: &App, source: Source) -> Json<About> {
    let config = app.config();
    // A visitor from elsewhere has an address that works, which behind a proxy this machine's own may not.
    let network = source.is_local.then(|| app.listeners.network_url()).flatten();
    Json(About {
        version: env!("CARGO_PKG_VERSION"),
        chat: config.chat,
        lobby: config.lobby,
        absence_seconds: config.absence.as_secs(),
        grace_seconds: config.grace.as_secs(),
        url: config.public_url.as_ref().map(|url| url.origin.clone()).or(network),
        sharing: Sharing {
            on: app.listeners.is_open_to_network(),
            allowed: source.is_local && app.listeners.can_share(),
        },
    })
}

/// Lets devices on the network in, or shuts them out again. Only the server's own machine may.
pub async fn share(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    Body(Switch { on }): Body<Switch>,
) -> Result<Json<About>, Refusal> {
    Code::Forbidden.unless(source.is_local, message!("server-share-from-afar"))?;
    Code::Forbidden.unless(app.listeners.can_share(), message!("server-share-with-host"))?;
    app.listeners.share(on)?;
    Ok(describe(&app, source))
}

/// A QR code. The text goes in the body, since a link holds a token and addresses are logged by proxies.
pub async fn qr_code(Body(QrText { text }): Body<QrText>) -> Result<impl IntoResponse, Refusal> {
    Code::Illegal.unless(text.len() <= LONGEST_QR_TEXT, message!("server-long-qr-text"))?;
    let picture = QrCode::new(text)
        .map_err(|_| Refusal::illegal(message!("server-long-qr-text")))?
        .render::<svg::Color>()
        .build();
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture))
}

/// Whether the server can save moves.
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "It can", body = String, content_type = "text/plain")))]
pub async fn health(State(app): State<Arc<App>>) -> Result<&'static str, Refusal> {
    Code::Unavailable.unless(app.rooms.services.store.can_serve(), message!("server-no-database"))?;
    Ok("ok\n")
}

/// Counts in Prometheus's text format.
#[utoipa::path(get, path = "/metrics", responses((status = 200, description = "The counts", body = String, content_type = "text/plain")))]
pub async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let services = &app.rooms.services;
    let gauges = Gauges {
        tables: app.rooms.tables_in_memory(),
        sockets: app.sockets.total(),
        searches_queued: services.pool.waiting(),
    };
    ([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], services.metrics.text(&gauges))
}
