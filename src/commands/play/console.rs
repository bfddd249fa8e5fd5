//! The keyboard and the screen.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use parlour_core::text::printable;

use crate::screen::{self, ALERT, BOLD};

/// Standard input and output, which may be a person's terminal or a script's pipes.
pub struct Console {
    /// Whether somebody is typing.
    pub interactive: bool,
    /// A line of a script that came before its time.
    early: Option<String>,
}

impl Console {
    const LONGEST_LINE: u64 = 4096;

    pub fn new() -> Self {
        Self { interactive: io::stdin().is_terminal(), early: None }
    }

    /// The next line, trimmed; none at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let mut out = screen::out();
        if self.interactive {
            write!(out, "{BOLD}{prompt}{BOLD:#} ").and_then(|()| out.flush())?;
        }
        let line = self.peek()?.map(str::to_owned);
        self.early = None;
        match &line {
            Some(line) if !self.interactive => writeln!(out, "{prompt} {}", printable(line))?,
            None if self.interactive => writeln!(out)?,
            _ => {}
        }
        Ok(line)
    }

    /// The line that [`Console::ask`] will give next.
    pub fn peek(&mut self) -> io::Result<Option<&str>> {
        if self.early.is_none() {
            let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
            let length = input.by_ref().take(Self::LONGEST_LINE).read_until(b'\n', &mut bytes)?;
            if length as u64 == Self::LONGEST_LINE && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            self.early = (length > 0).then(|| String::from_utf8_lossy(&bytes).trim().to_owned());
        }
        Ok(self.early.as_deref())
    }
}

pub fn say(text: impl Display) -> io::Result<()> {
    writeln!(screen::out(), "{text}")
}

/// Says why something was not done.
pub fn refuse(cause: impl Display) -> io::Result<()> {
    say(format_args!("{ALERT}{}{ALERT:#}", printable(&cause.to_string())))
}

/// Wipes a terminal, and what has scrolled off it. This is not colour, so `NO_COLOR` does not stop it.
pub fn wipe() -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(if out.is_terminal() { b"\x1b[H\x1b[2J\x1b[3J" } else { b"\n" }).and_then(|()| out.flush())
}
