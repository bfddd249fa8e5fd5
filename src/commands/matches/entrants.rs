//! Each `--bot` with the flags that follow it.

use clap::{ArgMatches, Command, FromArgMatches};
use parlour_arena::matches::{Budget, Entrant};

use crate::bots::BOT;
use crate::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Bots (a flag after a --bot is that bot's; before the first, every bot's)")]
struct Flags {
    #[arg(long, help = BOT, required = true)]
    bot: Vec<String>,
    /// What it may spend on an action: 100ms, 2s, 5000n (nodes) or 4d (depth); or a game's clock in seconds, 10+0.1 [default: its level's own]
    #[arg(long)]
    budget: Vec<Budget>,
    /// The threads of its search [default: 1]
    #[arg(long, value_name = "N", value_parser = values::threads())]
    bot_threads: Vec<u16>,
    /// The most megabytes for its table [default: 16]
    #[arg(long, value_name = "MB", value_parser = values::megabytes())]
    hash: Vec<u32>,
    /// Whether it may play from its opening book [default: on]
    #[arg(long, value_parser = ["on", "off"])]
    book: Vec<String>,
    /// An option of an outside engine's own [repeatable]
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    option: Vec<(String, String)>,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// The bots of a match. Which bot a flag belongs to depends on its place, which derived arguments forget.
pub struct Entrants(pub Vec<Entrant>);

impl Entrants {
    /// Applies each of the `values` of the flag `id` to the bot before it, or to all if there is none.
    fn apply<T>(&mut self, matches: &ArgMatches, id: &str, values: &[T], set: impl Fn(&mut Entrant, &T)) {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        for (place, value) in places(id).zip(values) {
            let owners = match places("bot").filter(|&bot| bot < place).count() {
                0 => &mut self.0[..],
                before => &mut self.0[before - 1..before],
            };
            for entrant in owners {
                set(entrant, value);
            }
        }
    }
}

impl FromArgMatches for Entrants {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = Flags::from_arg_matches(matches)?;
        let mut all = Self(flags.bot.into_iter().map(|name| Entrant { name, ..Entrant::default() }).collect());
        all.apply(matches, "budget", &flags.budget, |bot, &budget| bot.budget = Some(budget));
        all.apply(matches, "bot_threads", &flags.bot_threads, |bot, &threads| bot.settings.threads = threads.into());
        all.apply(matches, "hash", &flags.hash, |bot, &hash| bot.settings.hash_megabytes = hash as usize);
        all.apply(matches, "book", &flags.book, |bot, book| bot.is_without_book = book == "off");
        all.apply(matches, "option", &flags.option, |bot, option| bot.options.push(option.clone()));
        Ok(all)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|entrants| *self = entrants)
    }
}

impl clap::Args for Entrants {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
