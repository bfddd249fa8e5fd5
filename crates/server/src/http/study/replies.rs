//! The study routes that need no long search. An illegal action is a 422 with the rule's reason.

use axum::Json;
use parlour_api::study::{self, LARGEST_TREE};
use parlour_api::{LARGE_BODY, Refusal};
use parlour_catalog::Reading;
use parlour_core::chance::Unforeseeable;
use parlour_study::analysis::{Line, Reached, Tree};
use parlour_study::lessons::{self, LessonView};
use parlour_study::openings::Tour;
use parlour_study::puzzles::{self, DailyPuzzle, PuzzleList};
use parlour_study::{Stand, Tries};

use crate::http::blocking::run_blocking;
use crate::http::body::{Body, Raw};
use crate::http::extract::Path;
use crate::http::language::Reads;

type Reply<T> = Result<Json<T>, Refusal>;

/// A game's lessons, in order.
pub async fn list_lessons(Reads(language): Reads, Path(game): Path<String>) -> Reply<Vec<LessonView>> {
    Ok(Json(lessons::list(&game, language)?))
}

/// How a lesson stands after the tries.
pub async fn try_lesson(
    Reads(language): Reads,
    Path((game, id)): Path<(String, String)>,
    Body(tries): Body<Tries>,
) -> Reply<Stand> {
    Ok(Json(lessons::attempt(&game, &id, &tries, language)?))
}

fn today() -> u64 {
    study::day_of(crate::time::wall())
}

/// Every puzzle.
pub async fn list_puzzles(Reads(language): Reads) -> Reply<PuzzleList> {
    run_blocking(move || Ok(Json(PuzzleList::on(today(), language)))).await
}

/// Today's puzzle, which changes at midnight UTC.
pub async fn daily_puzzle(Reads(language): Reads) -> Reply<DailyPuzzle> {
    run_blocking(move || Ok(Json(DailyPuzzle::on(today(), language)?))).await
}

/// How a puzzle stands after the tries.
pub async fn try_puzzle(Reads(language): Reads, Path(id): Path<String>, Body(tries): Body<Tries>) -> Reply<Stand> {
    run_blocking(move || Ok(Json(puzzles::attempt(&id, &tries, language)?))).await
}

/// A puzzle as a record, with its solutions as variations.
pub async fn puzzle_record(Path(id): Path<String>) -> Result<String, Refusal> {
    run_blocking(move || Ok(puzzles::named(&id)?.record()?.to_string())).await
}

/// The best lines of a game's book.
pub async fn best_openings(Reads(language): Reads, Path(game): Path<String>) -> Reply<Tour> {
    run_blocking(move || Ok(Json(Tour::of(&game, language)?))).await
}

/// The position at the end of a [`Line`].
pub async fn reach_scene(Reads(language): Reads, body: Raw<LARGE_BODY>) -> Reply<Reached> {
    run_blocking(move || Ok(Json(body.json::<Line>()?.reach(language, &mut Unforeseeable)?))).await
}

/// What the book says at the end of a [`Line`]; null in a game that has none.
pub async fn consult_book(body: Raw<LARGE_BODY>) -> Reply<Option<Reading>> {
    run_blocking(move || Ok(Json(body.json::<Line>()?.consult_book(&mut Unforeseeable)?))).await
}

/// The first record of `{"record": "..."}` as a tree.
pub async fn read_tree(body: Raw<LARGE_BODY>) -> Reply<Tree> {
    run_blocking(move || Ok(Json(study::read_tree(body.bytes())?))).await
}

/// A [`Tree`] as the text of a record.
pub async fn write_tree(body: Raw<LARGEST_TREE>) -> Result<String, Refusal> {
    run_blocking(move || study::write_tree(body.bytes())).await
}
