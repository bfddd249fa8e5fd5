//! `parlour book`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::value_parser;
use parlour_catalog::{Book, BookError, Entry, Recipe, find};
use parlour_core::Options;
use parlour_core::text::capital;

use crate::failure::{Done, Failure};
use crate::{files, screen, values, work};

const USUAL: Recipe = Recipe { nodes: 200_000, seed: 1 };
const USUAL_POSITIONS: u32 = 400;
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Grow an opening book, or print the best lines of the one that is built in
#[derive(clap::Args)]
#[command(after_help = "\
The same --nodes, --seed and --positions give the same file, however often it was stopped and resumed.

Examples:
  parlour book barragoon
  parlour book barragoon --out book.txt
  parlour book barragoon --out book.txt --positions 2000
  parlour book chinese-checkers --out book.txt --anew --nodes 1000000")]
pub struct Args {
    /// chinese-checkers or barragoon
    game: String,
    /// Grow a book in FILE, going on from the one that is there
    #[arg(long, value_name = "FILE", value_parser = values::named_file())]
    out: Option<PathBuf>,
    /// Stop when it holds this many positions
    #[arg(long, value_name = "N", requires = "out", default_value_t = USUAL_POSITIONS, value_parser = value_parser!(u32).range(1..))]
    positions: u32,
    /// Search each position for this many nodes [default: as FILE says, or 200000]
    #[arg(long, value_name = "N", requires = "out", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Fix the searches [default: as FILE says, or 1]
    #[arg(long, value_name = "N", requires = "out")]
    seed: Option<u64>,
    /// Start again from nothing, in place of the book in FILE
    #[arg(long, requires = "out")]
    anew: bool,
}

impl Args {
    pub fn run(self) -> Done {
        let game = find(&self.game)?;
        let Some(path) = &self.out else {
            let no_book = || Failure::input(parlour_catalog::BookFault::NoBook(game.info.name));
            return summarise(game, game.book().ok_or_else(no_book)?);
        };
        let mut book = self.open(game, path)?;
        self.grow(book.as_mut(), path)?;
        summarise(game, book.as_ref())
    }

    /// The book to grow. A file that is not a book for `game` is refused even with `--anew`, and so never overwritten.
    fn open(&self, game: &Entry, path: &Path) -> Done<Box<dyn Book>> {
        let asked =
            |usual: Recipe| Recipe { nodes: self.nodes.unwrap_or(usual.nodes), seed: self.seed.unwrap_or(usual.seed) };
        let empty = |recipe: Recipe| game.read_book(&recipe.heading(game.info.name));
        let at_line =
            |BookError { line, fault }| Failure::Record { file: files::name(path), line, cause: fault.to_string() };
        let new = empty(asked(USUAL)).map_err(|error| Failure::input(error.fault))?;
        let text = saved(path)?;
        let Some(heading) = text.lines().next() else { return Ok(new) };
        let book = game.read_book(if self.anew { heading } else { &text }).map_err(at_line)?;
        let recipe @ Recipe { nodes, seed } = book.recipe();
        if self.anew {
            empty(asked(recipe)).map_err(at_line)
        } else if asked(recipe) == recipe {
            Ok(book)
        } else {
            let file = files::name(path);
            Err(Failure::Input(format!(
                "{file} was grown with --nodes {nodes} --seed {seed}: go on with those, or start again with --anew"
            )))
        }
    }

    fn grow(&self, book: &mut dyn Book, path: &Path) -> Done {
        let (wanted, mut saved) = (self.positions as usize, None::<Instant>);
        let bar = work::bar(wanted as u64).with_position(book.positions() as u64);
        bar.reset_eta();
        while book.positions() < wanted && book.grow() {
            bar.set_position(book.positions() as u64);
            // At once the first time, so that a file that cannot be written costs no work.
            if book.positions() == wanted || saved.is_none_or(|saved| saved.elapsed() >= SAVE_EVERY) {
                files::replace(path, &book.to_string())?;
                saved = Some(Instant::now());
            }
        }
        bar.finish_and_clear();
        if book.positions() < wanted { files::replace(path, &book.to_string()) } else { Ok(()) }
    }
}

/// What is in `path`; nothing if there is no such file.
fn saved(path: &Path) -> Done<String> {
    if path.exists() && !path.is_file() {
        return Err(Failure::Usage("--out needs an ordinary file, to resume from".to_owned()));
    }
    match std::fs::read(path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        Err(cause) => Err(files::failure(path, cause)),
    }
}

fn summarise(game: &Entry, book: &dyn Book) -> Done {
    let (mut out, seat) = (screen::out(), capital(Options::standard(game.info).seats()[0]));
    writeln!(out, "Positions: {}. The best lines, with {seat}'s chances:", book.positions())?;
    for line in book.best_lines() {
        writeln!(out, "{:5.1}%  {}", line.chance * 100.0, line.actions.join(" "))?;
    }
    Ok(())
}
