//! Lessons, puzzles, analysis and reviews: routes for the site's own pages, which may change with them.
//!
//! These routes keep nothing and read no table: each request brings its whole game, so no table's cards can reach them.

mod engine;
mod exercise;
mod lessons;
mod line;
mod openings;
mod puzzles;
mod review;
mod scene;
mod stream;
mod tree;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::App;

/// The routes that answer at once.
pub fn replies() -> Router<Arc<App>> {
    Router::new()
        .route("/api/lessons/{game}", get(lessons::list_lessons))
        .route("/api/lessons/{game}/{lesson}", post(lessons::try_lesson))
        .route("/api/openings/{game}", get(openings::best_openings))
        .route("/api/puzzles", get(puzzles::list_puzzles))
        .route("/api/puzzles/daily", get(puzzles::daily_puzzle))
        .route("/api/puzzles/{puzzle}", post(puzzles::try_puzzle))
        .route("/api/puzzles/{puzzle}/record", get(puzzles::puzzle_record))
        .route("/api/study/scene", post(line::reach_scene))
        .route("/api/study/book", post(openings::consult_book))
        .route("/api/study/tree", post(tree::read_tree))
        .route("/api/study/record", post(tree::write_tree))
}

/// The routes that answer bit by bit, which compression would hold back.
pub fn streams() -> Router<Arc<App>> {
    Router::new()
        .route("/api/study/lines", post(engine::best_lines))
        .route("/api/study/review", post(review::review_game))
        .route("/api/study/judge", post(review::judge_action))
}
