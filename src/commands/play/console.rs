//! The keyboard and the screen.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use parlour_core::text::printable;

use crate::failure::Done;
use crate::files;
use crate::screen::{self, ALERT, BOLD};

/// In bytes, without the line feed.
const LONGEST_LINE: u64 = 4096;

/// What standard input gives next.
enum Typed {
    Line(String),
    TooLong,
    End,
}

/// Standard input and output, which may be a person's terminal or a script's pipes.
pub struct Console {
    /// Whether somebody is typing.
    pub interactive: bool,
    /// What a script sent before its time.
    early: Option<Typed>,
}

impl Console {
    pub fn new() -> Self {
        Self { interactive: io::stdin().is_terminal(), early: None }
    }

    /// The next line, trimmed; none at the end of the input. One that is too long is refused, and it asks again.
    pub fn ask(&mut self, prompt: &str) -> Done<Option<String>> {
        let mut out = screen::out();
        loop {
            if self.interactive {
                write!(out, "{BOLD}{prompt}{BOLD:#} ").and_then(|()| out.flush())?;
            }
            match self.take_typed()? {
                Typed::Line(line) => {
                    if !self.interactive {
                        writeln!(out, "{prompt} {}", printable(&line))?;
                    }
                    return Ok(Some(line));
                }
                Typed::TooLong => refuse(format_args!("a line may have at most {LONGEST_LINE} bytes"))?,
                Typed::End => {
                    if self.interactive {
                        writeln!(out)?;
                    }
                    return Ok(None);
                }
            }
        }
    }

    /// The next line, which is left for [`Console::ask`].
    pub fn peek(&mut self) -> Done<Option<&str>> {
        let typed = self.take_typed()?;
        Ok(match self.early.insert(typed) {
            Typed::Line(line) => Some(line.as_str()),
            Typed::TooLong | Typed::End => None,
        })
    }

    fn take_typed(&mut self) -> Done<Typed> {
        self.early.take().map_or_else(read, Ok).map_err(|cause| files::failure(Path::new("-"), cause))
    }
}

fn read() -> io::Result<Typed> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)?;
    if length as u64 > LONGEST_LINE && !bytes.ends_with(b"\n") {
        return input.skip_until(b'\n').map(|_| Typed::TooLong);
    }
    Ok(if length == 0 { Typed::End } else { Typed::Line(String::from_utf8_lossy(&bytes).trim().to_owned()) })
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
    // A Windows console obeys these codes only once it is asked to, which this stream does.
    let mut out = anstream::AutoStream::always_ansi(io::stdout());
    out.write_all(if io::stdout().is_terminal() { b"\x1b[H\x1b[2J\x1b[3J" } else { b"\n" }).and_then(|()| out.flush())
}
