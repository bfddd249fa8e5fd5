//! Reading a file of records, in whatever way it was saved, so that one of its games can be opened.

use std::collections::BTreeMap;

use axum::Json;
use parlour_catalog::Replay;
use parlour_core::record::{Reader, Record};
use parlour_core::text::printable;
use serde::Serialize;

use super::aside::aside;
use super::body::{LARGE_BODY, Raw};
use crate::refusal::{Code, Refusal};

/// A game with no actions is 19 bytes of a file, and ten times that of the reply.
const MOST_GAMES: usize = 5000;

#[derive(Serialize)]
pub struct RecordedGame {
    game: &'static str,
    options: BTreeMap<&'static str, String>,
    seats: Vec<&'static str>,
    names: BTreeMap<&'static str, String>,
    /// Null if the game can be played on.
    result: Option<String>,
    length: usize,
    /// This game alone, to make a table from.
    record: String,
}

/// Checks a file of records and lists its games.
pub async fn read_records(file: Raw<LARGE_BODY>) -> Result<Json<Vec<RecordedGame>>, Refusal> {
    aside(move || list(file.bytes()).map(Json)).await
}

fn list(file: &[u8]) -> Result<Vec<RecordedGame>, Refusal> {
    let mut games = Vec::new();
    for record in Reader::new(file) {
        Code::TooLarge.unless(games.len() < MOST_GAMES, "a file may hold at most 5,000 games: split it")?;
        games.push(describe(&record.map_err(Refusal::illegal)?)?);
    }
    Code::Illegal.unless(!games.is_empty(), "this file is empty")?;
    Ok(games)
}

fn describe(record: &Record) -> Result<RecordedGame, Refusal> {
    let play = Replay::of(record).map_err(Refusal::illegal)?.play;
    Ok(RecordedGame {
        game: play.game().info.name,
        options: play.options().settings().map(|(key, value)| (key, value.to_owned())).collect(),
        seats: play.seats().to_vec(),
        names: play.seats().iter().filter_map(|&seat| Some((seat, printable(record.tag(seat)?)))).collect(),
        result: play.ending().map(|ending| ending.result(play.seats())),
        length: play.steps().len(),
        record: record.to_string(),
    })
}
