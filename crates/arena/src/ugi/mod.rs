//! The Universal Game Interface, from both ends: [`serve`] is an engine, and a [`Client`] talks to one.
//!
//! Both work on any pair of streams. Neither starts a program.

mod client;
mod command;
mod engine;
mod info;
mod link;
mod searcher;
mod settings;
mod views;

use std::io::{self, BufRead, Read};

pub use client::Client;
pub use engine::serve;
pub use settings::Setup;

/// What stands after `bestmove` when there is no action.
const NO_ACTION: &str = "none";

/// The longest line that is read, in bytes: many times the `position` of the longest game.
const LONGEST_LINE: u64 = 1 << 20;

/// A line of the other end's.
enum Heard {
    Line(String),
    /// The start of one that is too long.
    TooLong(String),
}

/// The next line of `input` in bounded memory, whatever its bytes; none at the end.
fn hear(input: &mut impl BufRead) -> io::Result<Option<Heard>> {
    let mut bytes = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        return input.skip_until(b'\n').map(|_| Some(Heard::TooLong(text)));
    }
    Ok((length > 0).then_some(Heard::Line(text)))
}

/// The first word of `text`, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The words of `text` before `keyword`, and those after it.
fn around<'a>(text: &'a str, keyword: &str) -> (String, Vec<&'a str>) {
    let mut words = text.split_whitespace();
    let before: Vec<&str> = words.by_ref().take_while(|&word| word != keyword).collect();
    (before.join(" "), words.collect())
}
