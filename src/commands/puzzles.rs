//! `parlour puzzles`.

use std::collections::HashSet;
use std::io::Write;

use clap::value_parser;
use parlour_catalog::Entry;
use parlour_core::text::{excerpt, mend, tidy};
use parlour_study::puzzles::Mine;

use crate::failure::{Done, Failure};
use crate::screen::{self, count};
use crate::setup::Rules;
use crate::{values, work};

/// Mine puzzles from games between bots, prove each by exhaustive search, and print them as records
#[derive(clap::Args)]
#[command(after_help = "\
A record's main line is one solution, and its variations are every other.

Examples:
  parlour puzzles chinese-checkers --count 10 --difficulty 4,5
  parlour puzzles barragoon --theme blockade --count 5 --seed 1 > blockades.pgn")]
pub struct Args {
    #[arg(help = crate::setup::game_help())]
    game: String,
    #[command(flatten)]
    rules: Rules,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// Look only for this theme: finish; capture or blockade; claim, siege or rescue
    #[arg(long)]
    theme: Option<String>,
    /// Look only for these difficulties, from 1 to 5
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=5))]
    difficulty: Vec<u8>,
    /// Give up after this many games
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Pass over a position whose proof needs more than this many nodes
    #[arg(long, value_name = "N", default_value_t = Mine::USUAL_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Fix the games, and so the puzzles, whatever the number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Mine this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads())]
    threads: Option<u16>,
}

impl Args {
    pub fn run(self) -> Done {
        let (game, options) = self.rules.of(&self.game)?;
        let seed = self.seed.unwrap_or_else(rand::random);
        let themes = self.themes(game)?;
        let mine = Mine { game, options, themes, difficulties: self.difficulty, seed, nodes: self.nodes };
        let (bar, mut ids) = (work::bar(self.count.into()), HashSet::new());
        let mut puzzles = mine.puzzles(self.games, work::threads(self.threads));
        while ids.len() < self.count as usize {
            let found = count(ids.len(), "puzzle");
            let none_left = || Failure::Input(format!("only {found} in {} games: raise --games", self.games));
            let puzzle = puzzles.next().ok_or_else(none_left)??;
            if ids.insert(puzzle.id.clone()) {
                let record = puzzle.record()?;
                bar.suspend(|| writeln!(screen::out(), "{record}"))?;
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn themes(&self, game: &Entry) -> Done<Vec<&'static str>> {
        let (name, known) = (game.info.name, game.themes());
        if known.is_empty() {
            return Err(Failure::Input(format!("{name} has no puzzles")));
        }
        let Some(wanted) = &self.theme else { return Ok(known) };
        let unknown =
            || Failure::Input(format!("{name} has no theme \"{}\": {}", excerpt(wanted), mend(wanted, &known)));
        Ok(vec![*known.iter().find(|theme| **theme == tidy(wanted)).ok_or_else(unknown)?])
    }
}
