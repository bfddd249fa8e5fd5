//! An outside engine as a player.

use std::io::{Read, Write};
use std::time::Duration;

use parlour_catalog::{Clock, Limits, Play, Question, Report, Settings};
use parlour_core::Options;
use parlour_core::chance::seeded;

use super::link::Link;
use super::views::Told;
use super::{NO_ACTION, around, first_word, info};
use crate::players::{Fault, Player, Progress, Seated};

/// The host's end of UGI. Whatever the engine does, each call returns in bounded time, and an action is legal.
pub struct Client {
    link: Link,
    settings: Settings,
    own_options: Vec<(String, String)>,
    grace: Duration,
    /// The names of the options that the engine lists, once it has been greeted.
    listed: Option<Vec<String>>,
    /// How many lines it has been asked to report; 0 until it is asked.
    lines: usize,
    /// Whether it was last allowed its book. Until that is refused, the engine's own setting stands.
    book: bool,
    told: Told,
}

impl Client {
    /// How long an engine thinks if it is given no budget.
    const USUAL_TIME: Duration = Duration::from_secs(1);

    /// A client of the engine at the far end of these streams, which will be given `settings` and `own_options`. It
    /// hangs if an answer is more than `grace` late.
    pub fn new(
        from_engine: impl Read + Send + 'static,
        to_engine: impl Write + Send + 'static,
        settings: Settings,
        own_options: Vec<(String, String)>,
        grace: Duration,
    ) -> Self {
        let link = Link::new(from_engine, to_engine);
        Self { link, settings, own_options, grace, listed: None, lines: 0, book: true, told: Told::default() }
    }

    fn lists(&self, name: &str) -> bool {
        self.listed.iter().flatten().any(|listed| listed.eq_ignore_ascii_case(name))
    }

    fn set(&self, name: &str, value: impl std::fmt::Display) {
        self.link.send(&format!("setoption name {name} value {value}"));
    }

    fn set_if_listed(&self, name: &str, value: impl std::fmt::Display) {
        if self.lists(name) {
            self.set(name, value);
        }
    }

    fn synchronise(&self) -> Result<(), Fault> {
        self.link.send("isready");
        self.link.wait_for("readyok", self.grace, |_, _| {}).map(drop)
    }

    /// An option that took no effect would have a match measure something other than what was asked.
    fn set_own_options(&self) -> Result<(), Fault> {
        if self.own_options.is_empty() {
            return Ok(());
        }
        let mut refusal = None;
        self.own_options.iter().for_each(|(name, value)| self.set(name, value));
        self.link.send("isready");
        self.link.wait_for("readyok", self.grace, |word, rest| {
            if let Some(cause) = rest.strip_prefix("string error: ").filter(|_| word == "info") {
                refusal.get_or_insert_with(|| parlour_core::text::printable(cause));
            }
        })?;
        refusal.map_or(Ok(()), |cause| Err(Fault::Refused(cause)))
    }

    fn greet(&mut self) -> Result<(), Fault> {
        let mut listed = Vec::new();
        self.link.send("ugi");
        self.link.wait_for("ugiok", self.grace, |word, rest| {
            if word == "option" && listed.len() < 1000 {
                listed.push(parlour_core::text::excerpt(&around(first_word(rest).1, "type").0));
            }
        })?;
        self.listed = Some(listed);
        self.set_if_listed("Hash", self.settings.hash_megabytes);
        self.set_if_listed("Threads", self.settings.threads);
        self.set_if_listed("Views", true);
        Ok(())
    }

    fn forget(&mut self) -> Result<(), Fault> {
        self.told = Told::default();
        self.link.send("uginewgame");
        self.synchronise()
    }

    /// Sends the engine the game as its seat knows it.
    fn describe(&mut self, seated: Seated<'_>) -> Result<(), Fault> {
        let line = if self.lists("Views") {
            if !self.told.leads_to(seated) {
                self.forget()?;
            }
            self.told.catch_up(seated)
        } else {
            position(seated.play).ok_or(Fault::Unfit)?
        };
        self.link.send(&line);
        self.synchronise()
    }
}

/// The `position` line of a game that has no secrets.
fn position(play: &Play) -> Option<String> {
    let start = play.start_position().map_or_else(|| "startpos".to_owned(), |position| format!("fen {position}"));
    let actions: Vec<&str> = play.steps().iter().map(|step| step.action.as_str()).collect();
    let keyword = if actions.is_empty() { "" } else { " moves " };
    (!play.game().info.cards).then(|| format!("position {start}{keyword}{}", actions.join(" ")))
}

/// The `go` line for `limits`, and how long that search may take. UGI allows one limit at a time.
fn go(limits: &Limits) -> (String, Duration) {
    const SLOWEST_NODE: Duration = Duration::from_micros(100);
    match (limits.allowance(), limits.nodes, limits.depth) {
        (None, Some(nodes), _) => (format!("go nodes {nodes}"), SLOWEST_NODE * nodes.try_into().unwrap_or(u32::MAX)),
        (None, None, Some(depth)) => (format!("go depth {depth}"), Duration::from_mins(1)),
        (time, ..) => {
            let time = time.unwrap_or(Client::USUAL_TIME);
            (format!("go movetime {}", time.as_millis().max(1)), time)
        }
    }
}

/// A seat with another kind of budget is said to have the engine's `own` clock, since some engines need all of them.
fn go_by_clocks(clocks: &[Option<Clock>], own: Clock) -> String {
    let limits = (1..).zip(clocks).map(|(seat, clock)| {
        let Clock { remaining, increment } = clock.unwrap_or(own);
        format!("p{seat}time {} p{seat}inc {}", remaining.as_millis(), increment.as_millis())
    });
    format!("go {}", limits.collect::<Vec<_>>().join(" "))
}

impl Player for Client {
    fn new_game(&mut self, options: &Options, seed: u64) -> Result<(), Fault> {
        if self.listed.is_none() {
            self.greet()?;
        }
        if options.game().cards && !self.lists("Views") {
            return Err(Fault::Unfit);
        }
        let needed = options.iter().filter(|(option, value)| self.lists(option.key) || option.default != *value);
        needed.for_each(|(option, value)| self.set(option.key, value));
        // 31 bits fit every engine's integers.
        self.set_if_listed("Seed", seed >> 33);
        self.synchronise()?;
        self.set_own_options()?;
        self.forget()
    }

    fn think(
        &mut self,
        seated: Seated<'_>,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Fault> {
        let Seated { play, seat, clocks, .. } = seated;
        let mut report = Report::idle();
        if play.legal(seat).is_empty() {
            return Ok(report);
        }
        if std::mem::replace(&mut self.lines, question.lines) != question.lines {
            self.set_if_listed("MultiPV", question.lines);
        }
        if std::mem::replace(&mut self.book, question.book) != question.book {
            self.set_if_listed("OwnBook", question.book);
        }
        self.describe(seated)?;
        let (line, time) = match clocks.get(seat.index()).copied().flatten() {
            Some(own) => (go_by_clocks(clocks, own), own.remaining),
            None => go(&question.limits),
        };
        self.link.send(&line);
        let answer = self.link.wait_for("bestmove", time.saturating_add(self.grace), |word, rest| {
            if word == "info" && info::read(rest, &mut report) {
                progress(&report);
            }
        })?;
        match first_word(&answer).0 {
            "" | NO_ACTION if play.to_act() == Some(seat) => return Err(Fault::Declined),
            "" | NO_ACTION => report.lines.clear(),
            action => {
                let action = play.clone().act(Some(seat), action, &mut seeded(0))?.action.clone();
                if report.action() != Some(&action) {
                    report.lines = Report::bare(action).lines;
                }
            }
        }
        Ok(report)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.link.send("quit");
    }
}
