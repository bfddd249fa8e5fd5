//! Makes the weights of the Kings' Duel bots by self-play: `tune-kings-duel heuristic|value GAMES FILE`.

use std::process::ExitCode;

use parlour_bots::kings_duel::tuning;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (bytes, file) = match (&words[..], words.get(1).and_then(|games| games.parse().ok())) {
        (["heuristic", _, file], Some(games)) => (tuning::heuristic(games).into_bytes(), file),
        (["value", _, file], Some(games)) => (tuning::value(games), file),
        _ => {
            eprintln!("usage: tune-kings-duel heuristic|value GAMES FILE");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = std::fs::write(file, bytes) {
        eprintln!("{file}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
