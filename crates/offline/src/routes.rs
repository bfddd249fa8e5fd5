//! The server's routes that the pages use, answered on the device.

use parlour_api::study::{self, LARGEST_TREE, day_of};
use parlour_api::{Code, LARGE_BODY, Refusal, check_size, read_json, records};
use parlour_core::chance::Unforeseeable;
use parlour_core::message;
use parlour_study::analysis::Line;
use parlour_study::lessons;
use parlour_study::openings::Tour;
use parlour_study::puzzles::{self, DailyPuzzle, PuzzleList};

use crate::call::{Answer, Query, Request};
use crate::{Context, searches, tables};

pub fn needs_server() -> Refusal {
    Code::Illegal.because(message!("device-needs-server"))
}

pub fn wants_guide(query: &Query) -> bool {
    query.get("guide").is_some_and(|guide| guide == "true")
}

pub fn answer(request: &Request, context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let path: Vec<&str> = request.path.iter().map(String::as_str).collect();
    let (language, body, today) = (context.language, context.body, day_of(context.logs.wall));
    check_size(body.len(), if path == ["study", "record"] { LARGEST_TREE } else { LARGE_BODY })?;
    Ok(match (request.method.as_str(), &path[..]) {
        ("POST", ["tables"]) => tables::make(request, context)?,
        (_, ["tables", _, rest @ ..]) => tables::read(request, rest, context)?,
        ("POST", ["records"]) => Answer::json(&records::list(body, language)?),
        ("GET", ["lessons", game]) => Answer::json(&lessons::list(game, language)?),
        ("POST", ["lessons", game, id]) => Answer::json(&lessons::attempt(game, id, &read_json(body)?, language)?),
        ("GET", ["openings", game]) => Answer::json(&Tour::of(game, language)?),
        ("GET", ["puzzles"]) => Answer::json(&PuzzleList::on(today, language)),
        ("GET", ["puzzles", "daily"]) => Answer::json(&DailyPuzzle::on(today, language)?),
        ("POST", ["puzzles", id]) => Answer::json(&puzzles::attempt(id, &read_json(body)?, language)?),
        ("GET", ["puzzles", id, "record"]) => Answer::text(puzzles::named(id)?.record()?.to_string()),
        ("POST", ["study", "scene"]) => Answer::json(&read_json::<Line>(body)?.reach(language, &mut Unforeseeable)?),
        ("POST", ["study", "book"]) => Answer::json(&read_json::<Line>(body)?.consult_book(&mut Unforeseeable)?),
        ("POST", ["study", "tree"]) => Answer::json(&study::read_tree(body)?),
        ("POST", ["study", "record"]) => Answer::text(study::write_tree(body)?),
        ("POST", ["study", "lines"]) => searches::best_lines(context)?,
        ("POST", ["study", "review"]) => searches::review_game(context)?,
        ("POST", ["study", "judge"]) => searches::judge_action(context)?,
        _ => return Err(needs_server()),
    })
}
