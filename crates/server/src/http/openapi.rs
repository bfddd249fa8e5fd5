//! The OpenAPI document, generated from the handlers and their types.
//!
//! What it describes is promised to programs. The routes that it leaves out are the pages' own, and change with them.

use std::sync::LazyLock;

use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use parlour_api::Problem;
use parlour_table::History;
use serde_json::{Value, json};
use utoipa::OpenApi;

use super::players::{bots, challenges, profiles, seeks, sessions};
use super::tournaments::{reading, running};
use super::{archive, games, help, host, lists, seats, socket, tables};

#[derive(OpenApi)]
#[openapi(
    info(title = "Parlour", description = "Tables of Chinese Checkers, Barragoon and Kings' Duel."),
    components(schemas(Problem, History)),
    paths(
        games::games,
        lists::my_games,
        lists::lobby,
        tables::make_table,
        tables::read_table,
        tables::act,
        tables::command,
        tables::record,
        tables::past_view,
        tables::sample,
        seats::join,
        seats::invite,
        seats::link,
        socket::events,
        help::hint,
        sessions::make_player,
        sessions::sign_in,
        sessions::sign_out,
        profiles::read_player,
        profiles::leaderboard,
        challenges::challenge,
        challenges::decline,
        challenges::list,
        seeks::seek,
        seeks::cancel,
        archive::search,
        archive::records,
        bots::list,
        bots::call,
        running::make_tournament,
        running::pair,
        running::enter_result,
        running::command,
        running::delete,
        reading::list,
        reading::read_tournament,
        reading::csv,
        reading::records,
        reading::read_season,
        reading::season_csv,
        host::about,
        host::health,
        host::metrics,
        describe,
    )
)]
struct Api;

static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
    let mut document = json!(Api::openapi());
    document["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer"},
        "browser": {"type": "apiKey", "in": "cookie", "name": "parlour"},
    });
    for (path, methods) in document["paths"].as_object_mut().into_iter().flatten() {
        methods
            .as_object_mut()
            .into_iter()
            .flatten()
            .for_each(|(method, operation)| add_common(method, path, operation));
    }
    document.to_string()
});

/// What holds for all routes, or all of a table's, is said once here.
fn add_common(method: &str, path: &str, operation: &mut Value) {
    // Generated clients are named after the tags, which would otherwise be the names of our modules.
    let tag = match path.split('/').nth(2) {
        Some("tables") => "tables",
        Some("players" | "sessions" | "account" | "leaderboards" | "challenges" | "seeks" | "archive" | "bots") => {
            "players"
        }
        Some("tournaments" | "seasons") => "tournaments",
        _ => "server",
    };
    operation["tags"] = json!([tag]);
    let problem = json!({"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}});
    operation["responses"]["4XX"] = json!({"description": "Refused: `code` and `detail` say why", "content": problem});
    operation["responses"]["503"] = json!({"description": "The database is full or out of reach", "content": problem});
    if method == "post"
        && !["/hint", "/challenges", "/decline", "/seeks", "/cancel", "/sign-out", "/bots", "/delete"]
            .iter()
            .any(|end| path.ends_with(end))
    {
        let key = json!({
            "name": "Idempotency-Key",
            "in": "header",
            "description": "A random name for the request, under which it is done once however often it is sent",
            "schema": {"type": "string", "minLength": 16, "maxLength": 255},
        });
        let others = operation["parameters"].as_array().cloned().unwrap_or_default();
        operation["parameters"] = others.into_iter().chain([key]).collect();
    }
    if path.contains("{id}") {
        let id = json!({"name": "id", "in": "path", "required": true, "schema": {"type": "string"}});
        let others = operation["parameters"].as_array().cloned().unwrap_or_default();
        operation["parameters"] = [id].into_iter().chain(others).collect();
    }
    if path.contains("{id}") || tag == "players" || ["/api/tables", "/api/tournaments", "/api/my-games"].contains(&path)
    {
        operation["security"] = json!([{}, {"token": []}, {"browser": []}]);
    }
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, description = "The document", body = Object)))]
pub async fn describe() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], DOCUMENT.as_str())
}
