//! Parlour's bots as a UGI engine.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use parlour_catalog::{Error, Play, Question, Sight, Stop};
use parlour_core::Seat;
use parlour_core::chance::seeded;

use super::command::{Command, Go, Query};
use super::searcher::{self, Job, Voice};
use super::{Heard, LONGEST_LINE, Setup, first_word, hear};
use crate::players::question_seed;

/// Answers the commands of `input` until `quit` or its end, where a search that has a limit is left to finish.
///
/// A bad line gets `info string error: ...` and changes nothing, except that a bad `position` leaves the engine without
/// one. Only a failure of the streams is an error.
pub fn serve(setup: Setup, mut input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let play = position(&setup, None, &[]).map_err(io::Error::other)?;
    let (voice, (jobs, waiting)) = (&Voice(Mutex::new(output)), mpsc::channel());
    thread::scope(|scope| {
        let searcher = scope.spawn(move || searcher::work(waiting, voice));
        let (stop, stop_infinite, busy) = Default::default();
        let mut engine = Engine { setup, play: Some(play), voice, jobs, stop, stop_infinite, busy };
        let listened = engine.listen(&mut input).inspect_err(|_| engine.stop.set());
        engine.stop_infinite.set();
        drop(engine);
        listened.and(searcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

struct Engine<'a, W> {
    setup: Setup,
    /// None since a `position` was refused: the host has moved on, and an answer for the old one would mislead it.
    play: Option<Play>,
    voice: &'a Voice<W>,
    jobs: Sender<Job>,
    /// Ends the searches with a limit that were asked for since the last `stop`.
    stop: Stop,
    /// Ends those without.
    stop_infinite: Stop,
    /// Shared with each search that is not yet answered.
    busy: Arc<()>,
}

fn position(setup: &Setup, start: Option<&str>, actions: &[String]) -> Result<Play, Error> {
    let mut chance = seeded(0);
    let mut play = Play::new(setup.game, setup.options.settings(), start, &mut chance)?;
    actions.iter().try_for_each(|action| play.act(None, action, &mut chance).map(drop))?;
    Ok(play)
}

impl<W: Write> Engine<'_, W> {
    fn listen(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        while let Some(heard) = hear(input)? {
            match heard {
                Heard::TooLong(start) => {
                    self.refuse(&start, &format!("a line may have at most {LONGEST_LINE} bytes"))?;
                }
                Heard::Line(line) if line.is_empty() => {}
                Heard::Line(line) => match line.parse() {
                    Ok(Command::Quit) => return self.obey(Command::Quit),
                    Ok(command) => self.obey(command)?,
                    Err(cause) => self.refuse(&line, &cause)?,
                },
            }
        }
        Ok(())
    }

    fn refuse(&mut self, line: &str, cause: &impl ToString) -> io::Result<()> {
        if first_word(line).0 == "position" {
            self.play = None;
        }
        self.voice.complain(cause)
    }

    /// Tells the host if there is no position to answer for.
    fn miss_position(&self) -> io::Result<()> {
        if self.play.is_some() { Ok(()) } else { self.voice.complain(&"the last position was refused: send another") }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Ugi => self.introduce()?,
            Command::IsReady => self.get_ready()?,
            Command::SetOption { name, value } => self.set_option(&name, &value)?,
            Command::NewGame => {
                self.give(Job::NewGame)?;
                self.set_position(None, &[])?;
            }
            Command::Position { start, actions } => self.set_position(start.as_deref(), &actions)?,
            Command::Go(go) => self.go(*go)?,
            Command::Query(query) => {
                self.miss_position()?;
                self.voice.say(&format!("response {}", self.response(query)))?;
            }
            Command::Board => {
                let Some(play) = &self.play else { return self.miss_position() };
                let board = format!("{}\n{}", play.diagram(None).to_string().trim_end(), play.position());
                board.lines().try_for_each(|line| self.voice.say(&format!("info string {line}")))?;
            }
            Command::Stop | Command::Quit => {
                std::mem::take(&mut self.stop).set();
                std::mem::take(&mut self.stop_infinite).set();
            }
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        self.voice.say(&format!("id name Parlour {} {}", env!("CARGO_PKG_VERSION"), self.setup.game.info.name))?;
        self.voice.say("id author the Parlour project")?;
        self.setup.describe().iter().try_for_each(|option| self.voice.say(&format!("option name {option}")))?;
        self.voice.say("ugiok")
    }

    /// During a search it answers at once, as the protocol asks.
    fn get_ready(&self) -> io::Result<()> {
        if Arc::strong_count(&self.busy) == 1 {
            let (done, prepared) = mpsc::channel();
            self.give(Job::Prepare { setup: Box::new(self.setup.clone()), sight: self.sight(), done })?;
            _ = prepared.recv();
        }
        self.voice.say("readyok")
    }

    fn sight(&self) -> Option<Sight> {
        let play = self.play.as_ref()?;
        play.to_act().map(|seat| play.sight(seat))
    }

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        let before = self.setup.options.clone();
        match self.setup.set(name, value) {
            Err(cause) => self.voice.complain(&cause),
            Ok(()) if self.setup.options == before => Ok(()),
            Ok(()) => self.obey(Command::NewGame),
        }
    }

    fn set_position(&mut self, start: Option<&str>, actions: &[String]) -> io::Result<()> {
        self.play = None;
        position(&self.setup, start, actions)
            .map(|play| self.play = Some(play))
            .or_else(|cause| self.voice.complain(&cause))
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        // Searches are answered in order, so one that never ends must make way.
        std::mem::take(&mut self.stop_infinite).set();
        self.miss_position()?;
        let (asked, seat) = (Instant::now(), self.play.as_ref().and_then(Play::to_act).unwrap_or(Seat::new(0)));
        let stop = if go.infinite { &self.stop_infinite } else { &self.stop }.clone();
        let limits = go.limits(seat).with_stop(stop);
        let seed = self.play.as_ref().map_or(0, |play| question_seed(self.setup.seed, play, seat));
        let question = Question::new(limits, seed).with_lines(self.setup.lines).with_only(go.only);
        let question = question.with_book(self.setup.own_book && !go.infinite);
        let (setup, busy) = (Box::new(self.setup.clone()), Arc::clone(&self.busy));
        self.give(Job::Search { setup, sight: self.sight(), question, asked, busy })
    }

    /// The searching thread ends early only when it cannot write.
    fn give(&self, job: Job) -> io::Result<()> {
        self.jobs.send(job).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn response(&self, query: Query) -> String {
        let play = self.play.as_ref();
        match (query, play.and_then(Play::outcome)) {
            (Query::FirstSeatsTurn, _) => (play.and_then(Play::to_act) == Some(Seat::new(0))).to_string(),
            (Query::GameOver, outcome) => outcome.is_some().to_string(),
            (Query::Result, None) => "none".to_owned(),
            (Query::Result, Some(outcome)) => {
                outcome.winner().map_or_else(|| "draw".to_owned(), |seat| format!("p{}win", seat.index() + 1))
            }
        }
    }
}
