//! Bots as `--bot` names them. This is the only place in Parlour that starts an engine, and no library can reach it.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use parlour_arena::matches::Entrant;
use parlour_arena::players::{BuiltIn, Fault, Player, Progress, Seated};
use parlour_arena::ugi::Client;
use parlour_catalog::{Entry, Question, Report};
use parlour_core::Options;

use crate::failure::{Done, Failure};
use crate::tether::Tether;
use crate::values;

/// The help of every `--bot` argument.
pub const BOT: &str = "random, level:1 to level:8, baseline:NAME or ugi:COMMAND";

/// Makes players of `--bot` arguments. Never give it a name that came from a record.
#[derive(Clone, Copy, clap::Args)]
pub struct Hiring {
    /// Give up on an outside engine whose answer is this late
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = values::time)]
    grace: Duration,
}

/// The command of a name such as `ugi:./engine --fast`.
pub fn command(name: &str) -> Option<&str> {
    name.trim_start().split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("ugi")).map(|(_, command)| command)
}

impl Hiring {
    /// The player that `entrant` names.
    pub fn hire(self, game: &'static Entry, entrant: &Entrant) -> Done<Box<dyn Player>> {
        let name = &entrant.name;
        match command(name) {
            Some(command) => match Program::start(command, entrant, self.grace) {
                Ok(program) => Ok(Box::new(program)),
                Err(cause) => Err(Failure::Input(format!("cannot start {name}: {cause}"))),
            },
            None if entrant.options.is_empty() => Ok(Box::new(BuiltIn::new(game, name.parse()?, entrant.settings)?)),
            None => Err(Failure::Usage(format!("--option is for ugi: bots, not for {name}"))),
        }
    }
}

/// An outside engine. The client is dropped first, which asks the process to quit.
struct Program {
    client: Client,
    _process: Process,
}

struct Process {
    child: Child,
    tether: Option<Tether>,
}

impl Program {
    /// The command is split into words as a shell would, but no shell runs it.
    fn start(command: &str, entrant: &Entrant, grace: Duration) -> Result<Self, String> {
        let command = if cfg!(windows) { keep_backslashes(command) } else { command.to_owned() };
        let words = shlex::split(&command).ok_or("a quote is never closed")?;
        let (program, arguments) = words.split_first().ok_or("write the engine's command after ugi:")?;
        let mut engine = Command::new(program);
        let tether = Tether::tie(&mut engine);
        let child = engine.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = Process { child: child.map_err(|cause| cause.to_string())?, tether };
        process.tether.iter_mut().for_each(|tether| tether.follow(process.child.id()));
        let (output, input) = process.child.stdout.take().zip(process.child.stdin.take()).ok_or("it has no pipes")?;
        let client = Client::new(output, input, entrant.settings, entrant.options.clone(), grace);
        Ok(Self { client, _process: process })
    }
}

/// `command` with each backslash escaped that splitting would take for an escape: on Windows they separate folders.
fn keep_backslashes(command: &str) -> String {
    let (mut kept, mut quote) = (String::new(), None);
    for letter in command.chars() {
        match (quote, letter) {
            (None, '\'' | '"') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            (None | Some('"'), '\\') => kept.push('\\'),
            _ => {}
        }
        kept.push(letter);
    }
    kept
}

impl Player for Program {
    fn new_game(&mut self, options: &Options, seed: u64) -> Result<(), Fault> {
        self.client.new_game(options, seed)
    }

    fn think(
        &mut self,
        seated: Seated<'_>,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Fault> {
        self.client.think(seated, question, progress)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        const TIME_TO_QUIT: Duration = Duration::from_millis(300);
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < TIME_TO_QUIT {
            std::thread::sleep(Duration::from_millis(2));
        }
        // First, since the engine's descendants are found through it.
        self.tether.take();
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(test)]
mod tests {
    use super::keep_backslashes;

    #[test]
    fn a_windows_path_survives_splitting_however_it_is_quoted() {
        let words = shlex::split(&keep_backslashes(r#".\bot.exe "C:\Ada's nets\" '\\club\my book'"#)).unwrap();
        assert_eq!(words, [r".\bot.exe", r"C:\Ada's nets\", r"\\club\my book"]);
    }
}
