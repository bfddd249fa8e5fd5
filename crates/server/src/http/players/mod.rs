//! Players: becoming one, their own affairs, what others see of them, and how they find a game.

pub mod account;
pub mod bots;
pub mod challenges;
mod passwords;
pub mod profiles;
pub mod progress;
pub mod pushes;
mod ring;
pub mod seeks;
pub mod sessions;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use parlour_api::{Code, Refusal};
use parlour_club::Name;
use parlour_core::message;
use parlour_core::text::excerpt;
use parlour_table::Digest;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::ring::Ring;
use super::App;
use crate::store::Player;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/players", get(profiles::suggest).post(sessions::make_player))
        .route("/api/players/{id}", get(profiles::read_player))
        .route("/api/players/{id}/profile", get(profiles::profile))
        .route("/api/leaderboards/{game}", get(profiles::leaderboard))
        .route("/api/sessions", post(sessions::sign_in))
        .route("/api/sessions/link", post(sessions::read_link))
        .route("/api/account", get(account::read))
        .route("/api/account/details", get(account::details))
        .route("/api/account/name", post(account::rename))
        .route("/api/account/language", post(account::set_language))
        .route("/api/account/password", post(account::set_password))
        .route("/api/account/blocks", post(account::block))
        .route("/api/account/data", get(account::data))
        .route("/api/account/delete", post(account::delete))
        .route("/api/account/links", post(sessions::make_link))
        .route("/api/account/switch", post(sessions::switch))
        .route("/api/account/sign-out", post(sessions::sign_out))
        .route("/api/account/progress", get(progress::read).post(progress::keep))
        .route("/api/account/reviews", post(progress::note_review))
        .route("/api/account/push", post(pushes::subscribe))
        .route("/api/bots", get(bots::list).post(bots::call))
        .route("/api/challenges", get(challenges::list))
        .route("/api/tables/{id}/challenges", post(challenges::challenge))
        .route("/api/tables/{id}/decline", post(challenges::decline))
        .route("/api/tables/{id}/players", get(profiles::at_table))
        .route("/api/seeks", post(seeks::seek))
        .route("/api/seeks/cancel", post(seeks::cancel))
}

/// A player, as anybody may know them.
#[derive(Serialize, ToSchema, TS)]
pub struct Somebody {
    id: String,
    name: String,
}

impl From<&Player> for Somebody {
    fn from(player: &Player) -> Self {
        Self { id: player.id.clone(), name: player.name.clone() }
    }
}

/// The reply of a route that has nothing to tell.
#[derive(Serialize, ToSchema)]
pub struct Done {}

/// Refuses a `name` that strangers could take for that of a player other than `holder`.
pub async fn require_no_pretence(app: &App, name: &str, holder: Option<Digest>) -> Result<(), Refusal> {
    let (name, holder) = (Name::unchecked(name), holder.unwrap_or_default());
    app.store().read(async |link| link.check_name(&name, holder).await).await?
}

/// The player with this id or name.
pub async fn find(app: &App, text: &str) -> Result<Player, Refusal> {
    let player = app.store().read(async |link| link.player_called(text).await).await?;
    player.ok_or_else(|| Code::NotFound.because(message!("player-unknown", name = excerpt(text))))
}
