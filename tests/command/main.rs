//! The `parlour` command, run as a user runs it.

mod bench;
mod book;
mod matches;
mod play;
mod puzzles;
mod released;
mod replay;
mod rules;
mod usage;

use std::io::Write;
use std::process::{Command, Stdio};

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");

/// An empty folder to run commands in.
struct Desk(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, file: &str, text: &str) {
        std::fs::write(self.0.path().join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// `parlour` with `arguments`, which are quoted as for a shell.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PARLOUR);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn typing(&self, arguments: &str, input: &str) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // A command may rightly end before it has read its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    fn run(&self, arguments: &str) -> Ran {
        self.typing(arguments, "")
    }
}

fn run(arguments: &str) -> Ran {
    Desk::new().run(arguments)
}

impl Ran {
    /// The output of a command that succeeded.
    #[track_caller]
    fn done(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    fn refused(self, status: i32, cause: &str) {
        assert!(self.status == status && self.err.contains(cause) && self.out.is_empty(), "{self:?}");
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// A `--bot` argument that runs `words`.
fn outside(words: &[&str]) -> String {
    let name = format!("ugi:{}", shlex::try_join(words.iter().copied()).unwrap());
    format!("--bot {}", shlex::try_quote(&name).unwrap())
}

/// Red, to act, can attack f7; White holds a joker.
const DUEL: &str = "kings-duel --seed 1 --position 'red=f1,f6 red-horseman=f1 red-hand=2K red-pile= white=f7,f11 \
    white-horseman=f11 white-hand=9X white-pile= discards= turn=red round=5 phase=duel'";

const RESIGNED: &str = "[Game \"barragoon\"]\n[Termination \"resignation\"]\n[Result \"white\"]\n\n1. d2-d4\n";
