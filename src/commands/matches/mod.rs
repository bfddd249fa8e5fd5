//! `parlour match`.

mod entrants;
mod progress;
mod summary;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;
use parlour_arena::matches::{Entrant, Error, Journal, Plan, Run, Standings};
use parlour_arena::ratings::{Anchor, Sprt};
use parlour_catalog::Play;

use self::entrants::Entrants;
use self::progress::Progress;
use crate::bots::Hiring;
use crate::failure::{Done, Failure};
use crate::files::Records;
use crate::setup::{Start, game_help};
use crate::{screen, values, work};

/// Play bots against each other, and rate them
#[derive(clap::Args)]
#[command(after_help = "\
Each opening is played from every seat. With fewer bots than seats the last one fills the rest;
with more, all meet all. Under node budgets a match repeats from its seed on any number of threads.

Examples:
  parlour match barragoon --bot level:4 --bot level:3 --games 200
  parlour match barragoon --bot level:8 --budget 20ms --bot level:8 --budget 10ms --sprt 0,20
  parlour match chinese-checkers --set players=3 --budget 5000n --bot level:8 --bot baseline:greedy
  parlour match kings-duel --budget 20ms --bot \"ugi:python3 bot.py\" --bot level:3 --out games.pgn")]
pub struct Args {
    #[arg(help = game_help())]
    game: String,
    #[command(flatten)]
    start: Start,
    /// Play this many games [default: about 100, or until --sprt has its verdict]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Stop once it is clear whether the first bot is ELO0 or ELO1 stronger than the second
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Open each game with N random actions [default: 2 a seat; 0 where cards are dealt, and with --openings]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=1000))]
    opening: Option<u16>,
    /// Start the games from the records in FILE, in turn
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "after"])]
    openings: Option<PathBuf>,
    /// Keep only the first N actions of each of those records
    #[arg(long, value_name = "N", requires = "openings")]
    plies: Option<usize>,
    /// Have the first bot meet all the others, who do not meet each other
    #[arg(long)]
    gauntlet: bool,
    /// Give this bot, by its name or its number, a rating of 0 or of ELO [default: the ratings' mean is 0]
    #[arg(long, value_name = "BOT[=ELO]")]
    anchor: Option<String>,
    /// Play this many games at once [default: as many as the cores allow]
    #[arg(long, value_name = "N", value_parser = values::threads())]
    threads: Option<u16>,
    /// Write the records to FILE as they are played, and resume the match that is there
    #[arg(long, value_name = "FILE", value_parser = values::named_file())]
    out: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    hiring: Hiring,
    #[command(flatten)]
    entrants: Entrants,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Entrants(_) | Error::SprtEntrants(_) => Self::Usage(error.to_string()),
            _ => Self::input(error),
        }
    }
}

/// A name may itself end in `=` and a number, so it is first tried whole.
fn anchor(text: &str, plan: &Plan) -> Done<Anchor> {
    let find =
        |bot: &str| (0..plan.entrants.len()).find(|&place| plan.label(place) == bot || (place + 1).to_string() == bot);
    let rated = || {
        let (bot, elo) = text.rsplit_once('=')?;
        Some(Anchor::Bot(find(bot)?, elo.parse().ok().filter(|elo: &f64| elo.is_finite())?))
    };
    let unknown = || Failure::Usage("--anchor takes a --bot's name or its number from 1, and perhaps =ELO".to_owned());
    find(text).map(|place| Anchor::Bot(place, 0.0)).or_else(rated).ok_or_else(unknown)
}

fn read_openings(path: &Path, plies: Option<usize>) -> Done<Vec<Play>> {
    let (mut records, mut openings, mut seen) = (Records::open(path)?, Vec::new(), HashSet::new());
    while let Some(record) = records.next() {
        let mut play = records.replay(&record?, &mut |_| {})?.play;
        play.resume();
        play.truncate(plies.unwrap_or(usize::MAX).min(play.steps().len()));
        // A match's own records have each opening once for every seat.
        if seen.insert(play.position()) {
            openings.push(play);
        }
    }
    if openings.is_empty() { Err(records.empty()) } else { Ok(openings) }
}

impl Args {
    pub fn run(self) -> Done {
        if self.out.as_deref().is_some_and(|out| out.exists() && !out.is_file()) {
            return Err(Failure::Usage("--out needs an ordinary file, to resume from".to_owned()));
        }
        let plan = self.plan()?;
        let anchor = self.anchor.as_deref().map(|text| anchor(text, &plan)).transpose()?;
        let mut standings = Standings::new(plan, self.sprt)?.anchored(anchor.unwrap_or_default());
        let game = standings.plan().game;
        // A misspelled bot must not leave files behind that the mended command then refuses.
        self.entrants.0.iter().try_for_each(|entrant| self.hiring.hire(game, entrant).map(drop))?;
        let mut journal = self.out.as_deref().map(|path| Journal::open(path, &mut standings)).transpose()?;

        let games = self.games.map(|games| games as usize);
        let games = games.or_else(|| self.sprt.is_none().then(|| 100_usize.next_multiple_of(standings.plan().cycle())));
        let hire = |entrant: &Entrant| self.hiring.hire(game, entrant).map_err(|failure| failure.to_string());
        let run = Run { games: games.unwrap_or(usize::MAX), threads: self.threads(), hire: &hire };
        let mut progress = Progress::start(&standings, games);
        run.play(&mut standings, &mut |played, standings| {
            progress.advance(played, standings);
            journal.as_mut().map_or(Ok(()), |journal| journal.add(played))
        })?;
        drop(progress);

        let out = &mut screen::out();
        Ok(if self.json { writeln!(out, "{:#}", summary::json(&standings)) } else { summary::write(out, &standings) }?)
    }

    fn plan(&self) -> Done<Plan> {
        let (game, options) = self.start.rules.of(&self.game)?;
        let saved = || Journal::saved_seed(self.out.as_deref()?);
        Ok(Plan {
            game,
            position: self.start.position.clone(),
            after: self.start.actions()?,
            openings: self
                .openings
                .as_deref()
                .map(|path| read_openings(path, self.plies))
                .transpose()?
                .unwrap_or_default(),
            opening: self
                .opening
                .or(self.openings.as_ref().map(|_| 0))
                .map_or_else(|| Plan::usual_opening(&options), usize::from),
            is_gauntlet: self.gauntlet,
            options,
            entrants: self.entrants.0.clone(),
            // A short seed is easy to type again, and any reader of JSON keeps it whole.
            seed: self.start.seed.or_else(saved).unwrap_or_else(|| rand::random::<u32>().into()),
        })
    }

    fn threads(&self) -> usize {
        let cores = work::threads(None);
        let greediest = self.entrants.0.iter().map(|entrant| entrant.settings.threads).max().unwrap_or(1);
        self.threads.map_or(cores / greediest, usize::from)
    }
}
