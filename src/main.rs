//! The `parlour` command.

mod bots;
mod commands;
mod database;
mod failure;
mod files;
mod screen;
mod setup;
mod tally;
mod tether;
mod values;
mod work;

use std::process::ExitCode;

use clap::Parser;

use commands::Command;

/// Play, learn and study Chinese Checkers, Barragoon and Kings' Duel.
#[derive(Parser)]
#[command(name = "parlour", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  parlour                          Play in the browser
  parlour play barragoon           Play in the terminal
  parlour games kings-duel         List a game's options
  parlour help match               Read about a command

Exit status: 0 done, 1 bad input, 2 bad usage.";

/// The system's allocator took a tenth of a busy server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let done = Cli::parse().command.unwrap_or_default().run();
    done.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
