//! `parlour games`.

use std::io::{self, Write};

use parlour_catalog::{Entry, GAMES, find};
use parlour_core::options::{OptionInfo, Values};

use crate::failure::Done;
use crate::screen::{self, BOLD};
use crate::setup::game_help;

/// List the games, or one game's notation, options and bots
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour games
  parlour games barragoon")]
pub struct Args {
    #[arg(help = game_help())]
    game: Option<String>,
}

impl Args {
    pub fn run(self) -> Done {
        let out = &mut screen::out();
        match self.game {
            Some(name) => describe(out, find(&name)?)?,
            None => GAMES.iter().try_for_each(|game| writeln!(out, "{:18}{}", game.info.name, game.info.summary))?,
        }
        Ok(())
    }
}

fn describe(out: &mut impl Write, game: &Entry) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}\n{}", game.info.title, game.info.summary)?;
    writeln!(out, "\n{BOLD}Actions{BOLD:#}\n{}", game.info.notation.trim_end())?;
    writeln!(out, "\n{BOLD}Options{BOLD:#} (--set KEY=VALUE), with their defaults")?;
    game.info.options.iter().try_for_each(|option| describe_option(out, option))?;
    write!(out, "\n{BOLD}Bots{BOLD:#}\n  random, level:1 to level:8")?;
    game.baselines().iter().try_for_each(|name| write!(out, ", baseline:{name}"))?;
    writeln!(out, ", ugi:COMMAND")
}

fn describe_option(out: &mut impl Write, option: &OptionInfo) -> io::Result<()> {
    writeln!(out, "  {BOLD}{}={}{BOLD:#}\n      {}", option.key, option.default, option.description)?;
    match option.values {
        Values::Choice { values } => values.iter().try_for_each(|it| writeln!(out, "      {}: {}", it.value, it.label)),
        Values::Number { min, max } => writeln!(out, "      {min} to {max}"),
        Values::Text { .. } => Ok(()),
    }
}
