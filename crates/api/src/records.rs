//! Reading a file of records, in whatever way it was saved, so that one of its games can be opened.

use std::collections::BTreeMap;

use parlour_catalog::{RecordError, Replay};
use parlour_core::record::{Reader, Record};
use parlour_core::text::printable;
use parlour_core::{Language, Say, message};
use serde::Serialize;
use ts_rs::TS;

use crate::refusal::{Code, Refusal};

/// A game with no actions is 19 bytes of a file, and ten times that of the reply.
const MOST_GAMES: usize = 5000;

/// A game of a file.
#[derive(Serialize, TS)]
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

/// A game of a file, or what is wrong in its place.
#[derive(Serialize, TS)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names say it")]
pub enum GameOrFault {
    Good(RecordedGame),
    Bad { fault: String },
}

/// Checks a file of records and lists its games and faults in order. It is refused if no game is good.
pub fn list(file: &[u8], language: &Language) -> Result<Vec<GameOrFault>, Refusal> {
    let mut games = Vec::new();
    for record in Reader::new(file) {
        Code::TooLarge.unless(games.len() < MOST_GAMES, message!("server-too-many-games"))?;
        games.push(record.map_err(RecordError::from).and_then(describe).map_err(|fault| fault.message()));
    }
    match &games[..] {
        [] => Err(Refusal::illegal(message!("server-empty-file"))),
        [Err(cause)] => Err(Code::Illegal.because(cause.clone())),
        [Err(cause), rest @ ..] if rest.iter().all(Result::is_err) => {
            Err(Code::Illegal.because(message!("server-no-good-game", count = games.len(), cause)))
        }
        _ => {
            let bad = |fault| GameOrFault::Bad { fault: language.say(&fault) };
            Ok(games.into_iter().map(|game| game.map_or_else(bad, GameOrFault::Good)).collect())
        }
    }
}

fn describe(mut record: Record) -> Result<RecordedGame, RecordError> {
    let Replay { play, ending, .. } = Replay::of(&record)?;
    // The pages read an ending from the tags, and only as Parlour writes it.
    ending.write(&mut record, play.seats());
    Ok(RecordedGame {
        game: play.game().info.name,
        options: play.options().settings().map(|(key, value)| (key, value.to_owned())).collect(),
        seats: play.seats().to_vec(),
        names: play.seats().iter().filter_map(|&seat| Some((seat, printable(&record.stated(seat)?.value)))).collect(),
        result: play.ending().map(|ending| ending.result(play.seats())),
        length: play.steps().len(),
        record: record.to_string(),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn list(file: &[u8]) -> Result<Value, String> {
        super::list(file, parlour_core::words::english())
            .map(|games| json!(games))
            .map_err(|refusal| refusal.to_string())
    }

    #[test]
    fn bad_games_are_named_and_the_others_are_offered() {
        let file = b"[Game \"barragoon\"]\nd2-d5 1-0\n[Game \"barragoon\"]\nd2-d6\n\
            [Game \"barragoon\"]\n[White \"\xc0\xe4\xe0\"]\n\n[Game \"chinese-checkers\"]\nd1-e5 n1-m5 *";
        let games = list(file).unwrap();
        let won = "[Game \"barragoon\"]\n[Termination \"normal\"]\n[Result \"white\"]\n\nd2-d5 1-0\n";
        assert_eq!((&games[0]["result"], &games[0]["record"]), (&json!("white"), &json!(won)));
        assert_eq!(games[1], json!({"fault": "line 4: d2-d6: a 3-tile moves 2 or 3 squares, not 4"}));
        assert_eq!(games[2], json!({"fault": "line 6: this is not UTF-8: save the file as UTF-8"}));
        assert_eq!((&games[3]["length"], &games[4]), (&json!(2), &Value::Null));
    }

    #[test]
    fn a_file_with_no_good_game_is_refused() {
        let refusal = list(&b"[Game \"barragoon\"]\nd2-d6\n".repeat(3)).unwrap_err();
        assert!(refusal.contains("the first of 3 faults is on line 2: d2-d6"), "{refusal}");
    }
}
