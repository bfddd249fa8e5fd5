//! `parlour engine`.

use std::io;

use parlour_arena::ugi;

use crate::failure::{Done, Failure};
use crate::setup::Rules;

/// Be a UGI engine on standard input and output
#[derive(clap::Args)]
#[command(after_help = "\
The flags give the first values of the engine's options, which `setoption` can change.

Examples:
  parlour engine barragoon
  parlour engine chinese-checkers --set corners=closed --bot level:5
  printf 'position startpos moves d2-d5\\ngo movetime 500\\n' | parlour engine barragoon")]
pub struct Args {
    /// chinese-checkers or barragoon
    game: String,
    #[command(flatten)]
    rules: Rules,
    /// random, level:1 to level:8 or baseline:NAME
    #[arg(long, default_value = "level:8")]
    bot: String,
    /// Fix the bot's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self) -> Done {
        let (game, options) = self.rules.of(&self.game)?;
        if game.info.cards {
            let mend = "to play your own bot against ours, use `parlour match --bot ugi:COMMAND`";
            return Err(Failure::Input(format!("{} has hidden cards, which UGI cannot hide: {mend}", game.info.name)));
        }
        let seed = self.seed.unwrap_or_else(rand::random) as u32;
        let setup = ugi::Setup::new(game, options, self.bot.parse()?, seed)?;
        ugi::serve(setup, io::stdin().lock(), io::stdout()).map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Failure::Output(cause),
            _ => Failure::Input(format!("cannot talk to the host: {cause}")),
        })
    }
}
