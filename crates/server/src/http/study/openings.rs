//! The opening books.

use axum::Json;
use parlour_catalog::{Reading, find};
use parlour_core::message;
use parlour_study::openings::Tour;

use super::line::Line;
use crate::http::blocking::run_blocking;
use crate::http::body::{LARGE_BODY, Raw};
use crate::http::extract::Path;
use crate::http::language::Reads;
use crate::refusal::{Code, Refusal};

/// What the book says at the end of a line; null in a game that has none.
pub async fn consult_book(body: Raw<LARGE_BODY>) -> Result<Json<Option<Reading>>, Refusal> {
    run_blocking(move || {
        let play = body.json::<Line>()?.play()?;
        Ok(Json(play.game().book().map(|book| book.consult(&play))))
    })
    .await
}

/// The best lines of a game's book.
pub async fn best_openings(Reads(language): Reads, Path(game): Path<String>) -> Result<Json<Tour>, Refusal> {
    run_blocking(move || {
        let tour = find(&game).map_or(Ok(None), |game| Tour::of(game, language))?;
        tour.map(Json).ok_or(Code::NotFound.because(message!("study-no-book")))
    })
    .await
}
