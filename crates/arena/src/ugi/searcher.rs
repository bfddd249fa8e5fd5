//! The thread of an engine that searches, so that the other is always free to read.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use parlour_catalog::{Bot, Error, Limits, Question, Report, Sight};
use parlour_core::text::printable;

use super::{NO_ACTION, Setup, info};

/// The engine's output, which both threads write whole lines to.
pub(super) struct Voice<W>(pub(super) Mutex<W>);

impl<W: Write> Voice<W> {
    pub(super) fn say(&self, line: &str) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(format!("{line}\n").as_bytes()).and_then(|()| output.flush())
    }

    /// UGI has no error message, but hosts show or pass over `info string`.
    pub(super) fn complain(&self, cause: &impl ToString) -> io::Result<()> {
        self.say(&format!("info string error: {}", printable(&cause.to_string())))
    }
}

/// Work for the searching thread, done in order.
pub(super) enum Job {
    /// Forget the last game.
    NewGame,
    /// Make the bot and its tables while no clock runs, and then drop `done`.
    Prepare { setup: Box<Setup>, sight: Option<Sight>, done: Sender<()> },
    /// Answer a `go` that came at `asked`. It holds `busy` until then. There is no sight if nobody is to act.
    Search { setup: Box<Setup>, sight: Option<Sight>, question: Question<String>, asked: Instant, busy: Arc<()> },
}

/// A bot and what it was made from.
type Kept = Option<(Setup, Bot)>;

/// Does `jobs` until there are no more.
pub(super) fn work(jobs: Receiver<Job>, voice: &Voice<impl Write>) -> io::Result<()> {
    let mut kept = None;
    for job in jobs {
        let (setup, sight, question, asked, busy) = match job {
            Job::NewGame => {
                kept = None;
                continue;
            }
            Job::Prepare { setup, sight, done } => {
                prepare(&mut kept, &setup, sight.as_ref());
                drop(done);
                continue;
            }
            Job::Search { setup, sight, question, asked, busy } => (setup, sight, question, asked, busy),
        };
        let mut progress = |report: &Report<String>| {
            if info::write(report, asked.elapsed()).iter().try_for_each(|line| voice.say(line)).is_err() {
                question.limits.stop.set();
            }
        };
        let answer = sight.map(|sight| bot(&mut kept, &setup)?.think(&sight, &question, &mut progress));
        let report =
            answer.unwrap_or(Ok(Report::idle())).or_else(|cause| voice.complain(&cause).map(|()| Report::idle()))?;
        progress(&report);
        if report.lines.is_empty() {
            voice.say(&format!("info {}", info::effort(&report, asked.elapsed())))?;
        }
        drop(busy);
        voice.say(&format!("bestmove {}", report.action().map_or(NO_ACTION, String::as_str)))?;
    }
    Ok(())
}

/// Some tables are only made by a first look at a position. A fault is left for `go` to report.
fn prepare(kept: &mut Kept, setup: &Setup, sight: Option<&Sight>) {
    if !kept.as_ref().is_some_and(|kept| suits(kept, setup))
        && let (Ok(bot), Some(sight)) = (bot(kept, setup), sight)
    {
        _ = bot.think(sight, &Question::new(Limits::nodes(1), 0).with_book(false), &mut |_| {});
    }
}

fn suits((made_from, _): &(Setup, Bot), setup: &Setup) -> bool {
    made_from.bot == setup.bot && made_from.settings == setup.settings && made_from.trial == setup.trial
}

/// The bot that `setup` asks for, which keeps its tables if it is the one that searched last.
fn bot<'a>(kept: &'a mut Kept, setup: &Setup) -> Result<&'a mut Bot, Error> {
    let same = kept.take().filter(|kept| suits(kept, setup));
    let bot =
        same.map_or_else(|| Bot::on_trial(setup.game, &setup.bot, setup.settings, &setup.trial), |(_, bot)| Ok(bot))?;
    Ok(&mut kept.insert((setup.clone(), bot)).1)
}
