//! `parlour play`.

mod company;
mod console;
mod dialogue;
mod display;
mod request;
mod seating;
mod session;
mod sheet;

use std::path::PathBuf;

use parlour_arena::matches::Budget;
use parlour_catalog::Limits;
use parlour_table::LocalTable;

use self::company::Company;
use self::display::Display;
use self::seating::{Participant, Seating};
use self::session::Session;
use self::sheet::Sheet;
use crate::bots::Hiring;
use crate::failure::Done;
use crate::setup::Setup;
use crate::values;

/// Play in the terminal, with any mix of people and bots
#[derive(clap::Args)]
#[command(after_help = "\
Unless told otherwise you play first and level:8 takes the other seats; a record keeps its players.
Type `help` during the game.

Examples:
  parlour play barragoon --bot level:3
  parlour play barragoon --seat brown=Ada
  parlour play chinese-checkers --set players=3 --bot level:2 --bot level:5
  parlour play kings-duel --seat all
  parlour play --record barragoon.pgn")]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    seating: Seating,
    /// What a bot or a hint may spend on an action: 100ms, 2s, 5000n (nodes) or 4d (depth) [default: its level's own]
    #[arg(long)]
    budget: Option<Budget>,
    /// Save the game to FILE after every action
    #[arg(long, value_name = "FILE", value_parser = values::named_file())]
    out: Option<PathBuf>,
    #[command(flatten)]
    hiring: Hiring,
}

impl Args {
    pub fn run(self) -> Done {
        let game = self.setup.game()?;
        let places = self.seating.places(&game)?;
        let company = Company::new(&game, &places, self.hiring, self.budget.map(Limits::from).unwrap_or_default())?;
        let source = game.source.as_ref().map(|source| &source.record);
        let table = LocalTable::new(&game.play, places.iter().map(Participant::player), source)?;
        let sheet = Sheet::new(game.source, &table, &places, self.out)?;
        let display = Display::new(table.play(), &company.people());
        Session { table, chance: game.chance, company, sheet, display, paused_at: None }.run()
    }
}
