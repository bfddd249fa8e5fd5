//! `tune`: makes the engines' weights by self-play.

mod barragoon;
mod chinese_checkers;
mod files;
mod kings_duel;
mod nnue;

use std::error::Error;
use std::io::{Write, stdout};
use std::process::ExitCode;

use nnue::{Plan, Student, train};

const USAGE: &str = "usage: tune barragoon|chinese-checkers-2|chinese-checkers-3 FOLDER GENERATIONS GAMES NODES FILE
       tune chinese-checkers weights GAMES FILE
       tune kings-duel two|more|tells|response GAMES FOLDER FILE
       tune kings-duel challenge DEALS NODES FILE";

type Done = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if let Err(error) = run(&words.iter().map(String::as_str).collect::<Vec<_>>()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(words: &[&str]) -> Done {
    match *words {
        ["kings-duel", "challenge", deals, nodes, file] => {
            let (score, error) = kings_duel::challenge(file.as_ref(), nodes.parse()?, deals.parse()?)?;
            Ok(writeln!(stdout(), "{:.1}% +/- {:.1}%", 100.0 * score, 100.0 * error)?)
        }
        ["kings-duel", course, games, folder, file] => {
            let course = kings_duel::Course::named(course).ok_or(USAGE)?;
            let mut progress = |number| eprintln!("generation {number} of {}", kings_duel::GENERATIONS);
            Ok(kings_duel::train(course, games.parse()?, folder.as_ref(), file.as_ref(), &mut progress)?)
        }
        ["chinese-checkers", "weights", games, file] => save(file, chinese_checkers::fit(games.parse()?)),
        ["chinese-checkers-2", ref rest @ ..] => train_a_network::<chinese_checkers::SelfPlay<2>>(rest),
        ["chinese-checkers-3", ref rest @ ..] => train_a_network::<chinese_checkers::SelfPlay<3>>(rest),
        ["barragoon", ref rest @ ..] => train_a_network::<barragoon::SelfPlay>(rest),
        _ => Err(USAGE.into()),
    }
}

fn save(file: &str, bytes: impl AsRef<[u8]>) -> Done {
    Ok(std::fs::write(file, bytes).map_err(|error| format!("{file}: {error}"))?)
}

fn train_a_network<S: Student>(words: &[&str]) -> Done {
    let &[folder, generations, games, nodes, file] = words else { return Err(USAGE.into()) };
    let plan =
        Plan { folder: folder.into(), generations: generations.parse()?, games: games.parse()?, nodes: nodes.parse()? };
    save(file, train::<S>(&plan, &mut |step| eprintln!("{step}"))?.ok_or(USAGE)?)
}
