//! Parlour's bots as a UGI engine.

use std::io::{self, BufRead, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use parlour_catalog::{Error, Limits, Play, Question, Stop};
use parlour_core::Seat;
use parlour_core::chance::seeded;

use super::command::{Command, Go, Query};
use super::searcher::{self, Job, Voice};
use super::{Heard, LONGEST_LINE, Setup, hear};
use crate::players::question_seed;

/// Answers the commands of `input` until `quit` or its end, where a search that has a limit is left to finish.
///
/// A bad line gets `info string error: ...` and changes nothing. Only a failure of the streams is an error.
pub fn serve(setup: Setup, mut input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let play = position(&setup, None, &[]).map_err(io::Error::other)?;
    let (voice, (jobs, waiting)) = (&Voice(Mutex::new(output)), mpsc::channel());
    thread::scope(|scope| {
        let searcher = scope.spawn(move || searcher::work(waiting, voice));
        let mut engine = Engine { setup, play, voice, jobs, stop: Stop::default(), stop_infinite: Stop::default() };
        let listened = engine.listen(&mut input).inspect_err(|_| engine.stop.set());
        engine.stop_infinite.set();
        drop(engine);
        listened.and(searcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

struct Engine<'a, W> {
    setup: Setup,
    play: Play,
    voice: &'a Voice<W>,
    jobs: Sender<Job>,
    /// Ends the searches with a limit that were asked for since the last `stop`.
    stop: Stop,
    /// Ends those without.
    stop_infinite: Stop,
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
                Heard::TooLong => self.voice.complain(&format!("a line may have at most {LONGEST_LINE} bytes"))?,
                Heard::Line(line) if line.is_empty() => {}
                Heard::Line(line) => match line.parse() {
                    Ok(Command::Quit) => return self.obey(Command::Quit),
                    Ok(command) => self.obey(command)?,
                    Err(cause) => self.voice.complain(&cause)?,
                },
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Ugi => self.introduce()?,
            Command::IsReady => self.voice.say("readyok")?,
            Command::SetOption { name, value } => self.set_option(&name, &value)?,
            Command::NewGame => {
                self.give(Job::NewGame)?;
                self.set_position(None, &[])?;
            }
            Command::Position { start, actions } => self.set_position(start.as_deref(), &actions)?,
            Command::Go(go) => self.go(*go)?,
            Command::Query(query) => self.voice.say(&format!("response {}", self.response(query)))?,
            Command::Board => {
                let board = format!("{}\n{}", self.play.diagram(None).to_string().trim_end(), self.play.position());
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

    fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        match self.setup.set(name, value) {
            Err(cause) => self.voice.complain(&cause),
            Ok(()) if self.setup.options == *self.play.options() => Ok(()),
            Ok(()) => self.obey(Command::NewGame),
        }
    }

    fn set_position(&mut self, start: Option<&str>, actions: &[String]) -> io::Result<()> {
        position(&self.setup, start, actions).map(|play| self.play = play).or_else(|cause| self.voice.complain(&cause))
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        // Searches are answered in order, so one that never ends must make way.
        std::mem::take(&mut self.stop_infinite).set();
        let (asked, seat) = (Instant::now(), self.play.to_act().unwrap_or(Seat::new(0)));
        let stop = if go.infinite { &self.stop_infinite } else { &self.stop }.clone();
        let (limits, seed) = (Limits { stop, ..go.limits(seat) }, question_seed(self.setup.seed, &self.play, seat));
        let question = Question { limits, seed, lines: self.setup.lines, only: go.only };
        let sight = self.play.to_act().map(|seat| self.play.sight(seat));
        self.give(Job::Search { setup: Box::new(self.setup.clone()), sight, question, asked })
    }

    /// The searching thread ends early only when it cannot write.
    fn give(&self, job: Job) -> io::Result<()> {
        self.jobs.send(job).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn response(&self, query: Query) -> String {
        match (query, self.play.outcome()) {
            (Query::FirstSeatsTurn, _) => (self.play.to_act() == Some(Seat::new(0))).to_string(),
            (Query::GameOver, outcome) => outcome.is_some().to_string(),
            (Query::Result, None) => "none".to_owned(),
            (Query::Result, Some(outcome)) => {
                outcome.winner().map_or_else(|| "draw".to_owned(), |seat| format!("p{}win", seat.index() + 1))
            }
        }
    }
}
