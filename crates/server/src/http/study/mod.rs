//! Lessons, puzzles, analysis and reviews: routes for the site's own pages, which may change with them.
//!
//! They need no token, keep nothing and read no table: each request brings its whole game, so no table's cards can reach
//! them. `parlour_study` works out every answer, and its types say what is sent and what comes back.

mod replies;
mod searches;
mod stream;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::App;

/// The routes that answer at once.
pub fn replies() -> Router<Arc<App>> {
    Router::new()
        .route("/api/lessons/{game}", get(replies::list_lessons))
        .route("/api/lessons/{game}/{lesson}", post(replies::try_lesson))
        .route("/api/openings/{game}", get(replies::best_openings))
        .route("/api/puzzles", get(replies::list_puzzles))
        .route("/api/puzzles/daily", get(replies::daily_puzzle))
        .route("/api/puzzles/{puzzle}", post(replies::try_puzzle))
        .route("/api/puzzles/{puzzle}/record", get(replies::puzzle_record))
        .route("/api/study/scene", post(replies::reach_scene))
        .route("/api/study/book", post(replies::consult_book))
        .route("/api/study/tree", post(replies::read_tree))
        .route("/api/study/record", post(replies::write_tree))
}

/// The routes that answer bit by bit, which compression would hold back.
pub fn streams() -> Router<Arc<App>> {
    Router::new()
        .route("/api/study/lines", post(searches::best_lines))
        .route("/api/study/review", post(searches::review_game))
        .route("/api/study/judge", post(searches::judge_action))
}
