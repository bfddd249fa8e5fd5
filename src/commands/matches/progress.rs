//! What a match says while it runs: a bar in a terminal, and a line now and then in a log.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_arena::matches::{Played, Standings};

use super::summary;
use crate::screen::{self, count};
use crate::work;

pub struct Progress {
    bar: ProgressBar,
    last_line: Instant,
}

/// A test ends when it ends, so it has no bar to fill.
fn counter() -> ProgressBar {
    let style = ProgressStyle::with_template("{pos} games in {elapsed}  {wide_msg}");
    ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
}

impl Progress {
    const LINE_EVERY: Duration = Duration::from_secs(30);

    /// Announces a match of `games` games, or of as many as its test needs.
    pub fn start(standings: &Standings, games: Option<usize>) -> Self {
        let (plan, done) = (standings.plan(), standings.games());
        if done > 0 {
            screen::note(format_args!("Resuming after {}.", count(done, "game")));
        }
        if games.is_some_and(|games| !games.is_multiple_of(plan.cycle())) {
            let cycle = plan.cycle();
            screen::note(format_args!("The last opening is not played from every seat: that takes {cycle} games."));
        }
        let bar = games.map_or_else(counter, |games| work::bar(games as u64));
        let bar = bar.with_position(done as u64).with_finish(ProgressFinish::AndClear);
        bar.reset_eta();
        bar.enable_steady_tick(Duration::from_secs(1));
        Self { bar, last_line: Instant::now() }
    }

    pub fn advance(&mut self, played: &Played, standings: &Standings) {
        if let Some(forfeit) = &played.forfeit {
            self.bar
                .suspend(|| screen::note(format_args!("Game {} is forfeited: {}", played.index + 1, forfeit.cause)));
        }
        if !self.bar.is_hidden() {
            self.bar.set_message(summary::brief(standings));
            self.bar.inc(1);
        } else if self.last_line.elapsed() >= Self::LINE_EVERY {
            self.last_line = Instant::now();
            screen::note(format_args!("{}: {}", count(standings.games(), "game"), summary::brief(standings)));
        }
    }
}
