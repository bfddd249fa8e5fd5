//! Makes the bots' weights by self-play.

use std::error::Error;
use std::io::{Write, stdout};
use std::process::ExitCode;

use parlour_barragoon::Barragoon;
use parlour_bots::samples::Student;
use parlour_bots::{chinese_checkers, kings_duel};
use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::chance::seeded;

const USAGE: &str = "usage: tune kings-duel GAMES FOLDER
       tune chinese-checkers weights GAMES FILE
       tune chinese-checkers|barragoon shape
       tune chinese-checkers|barragoon samples GAMES NODES SEED [NETWORK]";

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
        ["kings-duel", games, folder] => {
            let [policy, value] = kings_duel::tuning::train(games.parse()?);
            save(&format!("{folder}/policy.bin"), policy).and(save(&format!("{folder}/value.bin"), value))
        }
        ["chinese-checkers", "weights", games, file] => save(file, chinese_checkers::fit(games.parse()?)),
        ["chinese-checkers", ref rest @ ..] => serve_the_trainer::<ChineseCheckers>(rest),
        ["barragoon", ref rest @ ..] => serve_the_trainer::<Barragoon>(rest),
        _ => Err(USAGE.into()),
    }
}

fn save(file: &str, bytes: impl AsRef<[u8]>) -> Done {
    Ok(std::fs::write(file, bytes).map_err(|error| format!("{file}: {error}"))?)
}

fn serve_the_trainer<G: Student>(words: &[&str]) -> Done {
    let (shape, mut out) = (G::shape(), stdout().lock());
    match *words {
        ["shape"] => Ok(serde_json::to_writer(out, &shape)?),
        ["samples", games, nodes, seed, ref network @ ..] if network.len() < 2 => {
            let read = |file: &&str| std::fs::read(file).map_err(|error| format!("{file}: {error}"));
            let weights = network.first().map(read).transpose()?;
            let (mut game, mut rng) = (G::self_play(weights.as_deref(), nodes.parse()?)?, seeded(seed.parse()?));
            for _ in 0..games.parse::<u64>()? {
                out.write_all(&game(&mut rng).iter().flat_map(|sample| sample.bytes(&shape)).collect::<Vec<u8>>())?;
            }
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}
