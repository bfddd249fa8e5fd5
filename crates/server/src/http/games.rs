//! The games that there are.

use axum::Json;
use parlour_api::Game;

use super::language::Reads;

/// Each game's seats and options.
#[utoipa::path(get, path = "/api/games", responses((status = 200, description = "The games", body = Vec<Game>)))]
pub async fn games(Reads(language): Reads) -> Json<Vec<Game>> {
    Json(parlour_api::games(language))
}
