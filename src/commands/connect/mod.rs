//! `parlour connect`.

mod account;
mod seat;
mod site;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_arena::matches::{Budget, Entrant};
use parlour_arena::players::{Player, Seated};
use parlour_catalog::{Entry, Limits, Play, Question, Settings, find};
use parlour_core::Options;
use parlour_core::chance::seeded;
use parlour_core::text::{list, printable};
use parlour_table::TableId;
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use self::seat::Seat;
use self::site::{Site, Trouble};
use crate::bots::{BOT, Hiring};
use crate::database::interruption;
use crate::failure::{Done, Failure};
use crate::{screen, values};

/// Put a bot on a server, to be challenged
#[derive(clap::Args)]
#[command(after_help = "\
The bot runs on this machine until you press Ctrl-C. Started again, it goes on with its games.

Examples:
  parlour connect http://localhost:7275 --bot level:4
  parlour connect https://games.example.org --bot \"ugi:./engine\" --name Deepwood --game barragoon
  parlour connect https://games.example.org --bot random --enter https://games.example.org/tournaments/Xk3vQ9mB2LwZp7Ra")]
pub struct Args {
    /// The server's address
    #[arg(value_parser = address)]
    url: Url,
    #[arg(long, help = BOT)]
    bot: String,
    /// Its name as a player, which is made the first time [default: one made from --bot]
    #[arg(long)]
    name: Option<String>,
    /// Take challenges to this game; may be repeated [default: all that the bot can play]
    #[arg(long = "game", value_name = "GAME")]
    games: Vec<String>,
    /// Decline challenges while this many games are busy
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=100))]
    tables: u16,
    /// Think about each action for this long: 500ms, 5000n (nodes) or 4d (depth) [default: by the table's clock]
    #[arg(long, value_parser = budget)]
    budget: Option<Budget>,
    /// Enter this tournament, given its link or its id; may be repeated
    #[arg(long, value_name = "TOURNAMENT", value_parser = tournament)]
    enter: Vec<TableId>,
    /// Keep the player's token here [default: a file in your data folder]
    #[arg(long, value_name = "FILE", value_parser = values::named_file())]
    token_file: Option<PathBuf>,
    /// The operator's invitation, which a closed server asks for the first time
    #[arg(long, value_name = "LINK")]
    invitation: Option<String>,
    /// Search on this many threads at each table
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::threads())]
    threads: u16,
    /// Use at most this many megabytes for each search's table
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = values::megabytes())]
    hash: u32,
    #[command(flatten)]
    hiring: Hiring,
}

fn address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or("write an address such as https://games.example.org")
}

fn budget(text: &str) -> Result<Budget, &'static str> {
    let budget = text.parse().ok().filter(|budget| !matches!(budget, Budget::Clock(_)));
    budget.ok_or("write a time such as 500ms or 2s, nodes such as 5000n, or a depth such as 4d")
}

fn tournament(text: &str) -> Result<TableId, &'static str> {
    let id = text.split(['#', '?']).next().and_then(|link| link.trim_end_matches('/').rsplit('/').next()?.parse().ok());
    id.ok_or("give the tournament's link, or the id at the end of it")
}

/// What a bot's tables share.
struct Connection {
    site: Site,
    entrant: Entrant,
    hiring: Hiring,
    budget: Option<Budget>,
    tournaments: Vec<TableId>,
    most_busy: usize,
    /// Each busy table holds one more.
    busy: Arc<()>,
    /// The tables that a thread is seeing to, or has had to give up.
    known: Mutex<HashSet<TableId>>,
}

#[derive(Deserialize)]
struct Work {
    challenges: Vec<Listed>,
    tables: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    id: TableId,
    game: String,
}

impl Connection {
    /// The bot, ready for a game.
    fn hire(&self, game: &'static Entry, options: &Options) -> Done<Box<dyn Player>> {
        let mut engine = self.hiring.hire(game, &self.entrant)?;
        engine.new_game(options, rand::random()).map_err(|fault| Failure::of_bot(&self.entrant.name, fault))?;
        Ok(engine)
    }

    /// The games that were `asked` for, all of which the bot must play; or else those in which it finds a first action.
    fn games(&self, asked: &[String]) -> Done<Vec<&'static str>> {
        let tried = |game: &'static Entry| -> Done<&'static str> {
            let options = Options::standard(game.info);
            let play = Play::new(game, options.settings(), None, &mut seeded(0))?;
            let question = Question::new(Limits::time(Duration::from_millis(20)), 0);
            let seated = Seated::new(&play, parlour_core::Seat::new(0));
            let thought = self.hire(game, &options)?.think(seated, &question, &mut |_| {});
            thought.map(|_| game.info.name).map_err(|fault| Failure::of_bot(&self.entrant.name, fault))
        };
        if !asked.is_empty() {
            return asked.iter().map(|name| tried(find(name)?)).collect();
        }
        let (mut games, mut failures) = (Vec::new(), Vec::new());
        for game in parlour_catalog::games() {
            tried(game).map_or_else(|failure| failures.push((game.info.name, failure)), |name| games.push(name));
        }
        if games.is_empty() {
            return Err(failures.swap_remove(0).1);
        }
        for (game, failure) in &failures {
            screen::note(format_args!("Leaving out {game}: {failure}"));
        }
        Ok(games)
    }

    fn known(&self) -> MutexGuard<'_, HashSet<TableId>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_room(&self) -> bool {
        Arc::strong_count(&self.busy) <= self.most_busy
    }

    /// Has a thread see to a table, unless one does.
    fn attend(self: &Arc<Self>, id: TableId) {
        if !self.known().insert(id) {
            return;
        }
        screen::note(format_args!("{}/t/{id}: sitting down", self.site.origin));
        let (connection, seat) = (Arc::clone(self), Seat::new(Arc::clone(self), id));
        std::thread::spawn(move || match seat.attend() {
            Ok(()) | Err(Trouble::Refused { status: 404, .. }) => _ = connection.known().remove(&id),
            Err(trouble) => screen::note(format_args!("{}/t/{id}: giving up: {trouble}", connection.site.origin)),
        });
    }

    /// Enters its tournaments, and rejoins those in which it has missed a game.
    fn enter_tournaments(&self) -> Result<(), Trouble> {
        for id in &self.tournaments {
            let tell = |kind| self.site.post::<Value>(&format!("tournaments/{id}/commands"), &json!({"type": kind}));
            let view = tell("enter")?;
            let own =
                view["standings"].as_array().into_iter().flatten().find(|standing| standing["name"] == view["mine"]);
            if own.is_some_and(|own| own["no_show"] == true) {
                tell("rejoin")?;
            }
        }
        Ok(())
    }

    /// Takes challenges to `games` until the server will have the bot no more.
    fn serve(self: &Arc<Self>, games: &[&str]) -> Result<(), Trouble> {
        loop {
            let known = json!(*self.known());
            let Work { challenges, tables } = self.site.post("bots", &json!({"games": games, "known": known}))?;
            if self.site.has_returned.swap(false, Relaxed) {
                self.enter_tournaments().unwrap_or_else(screen::note);
            }
            for table in &tables {
                self.attend(table.id);
            }
            for Listed { id, game } in challenges {
                let answer = |route| self.site.post::<Value>(&format!("tables/{id}/{route}"), &json!({}));
                if self.has_room() && games.contains(&game.as_str()) && answer("join").is_ok() {
                    self.attend(id);
                } else if answer("decline").is_err() {
                    self.known().insert(id);
                }
            }
        }
    }
}

impl Args {
    pub fn run(self) -> Done {
        let settings = Settings::new(self.threads.into(), self.hash as usize);
        let mut connection = Connection {
            site: Site::at(&self.url),
            entrant: Entrant { name: self.bot.clone(), settings, ..Entrant::default() },
            hiring: self.hiring,
            budget: self.budget,
            tournaments: self.enter.clone(),
            most_busy: self.tables.into(),
            busy: Arc::default(),
            known: Mutex::default(),
        };
        let games = connection.games(&self.games)?;
        let name = self.sign_in(&mut connection.site)?;
        connection.enter_tournaments()?;
        screen::note(format_args!("{name} takes challenges at {} to {}", connection.site.origin, list(&games, "and")));
        until_interrupted(Arc::new(connection), games)
    }

    /// Gives `site` the bot's token, and returns its name there.
    fn sign_in(&self, site: &mut Site) -> Done<String> {
        let name = self.name.clone().unwrap_or_else(|| account::usual_name(&self.bot));
        let file = self.token_file.clone().map_or_else(|| account::usual_file(site, &name), Ok)?;
        site.get::<Value>("server")?;
        site.token = Some(account::token(site, &file, &name, self.invitation.as_deref())?);
        let own = match site.get::<Value>("account") {
            Err(Trouble::Refused { status: 401, .. }) => Value::Null,
            own => own?,
        };
        own["player"]["name"].as_str().map(printable).ok_or_else(|| {
            Failure::input(format!(
                "{} does not take the token in {}: delete that file to start as a new player",
                site.origin,
                file.display()
            ))
        })
    }
}

fn until_interrupted(connection: Arc<Connection>, games: Vec<&'static str>) -> Done {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|cause| Failure::input(format!("cannot start threads: {cause}")))?.block_on(async {
        let (interrupted, (ended, end)) = (interruption()?, tokio::sync::oneshot::channel());
        let serving = Arc::clone(&connection);
        std::thread::spawn(move || ended.send(serving.serve(&games)));
        tokio::select! {
            Ok(Err(trouble)) = end => return Err(trouble.into()),
            () = interrupted => {}
        }
        // If this is slow or fails, the server stops listing the bot a little later.
        let (told, telling) = tokio::sync::oneshot::channel();
        std::thread::spawn(move || told.send(connection.site.text("bots", Some(&json!({"games": []})))));
        _ = tokio::time::timeout(Duration::from_secs(2), telling).await;
        Ok(())
    })
}
