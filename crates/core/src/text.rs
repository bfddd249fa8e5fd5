//! Text as people type it, and as we show it back to them.

use std::fmt::Display;

use crate::{Message, message, one_of};

/// `text` trimmed and in lower case, with what chat programs make of `-` and `x` undone.
pub fn tidy(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '\u{d7}' => 'x',
        other => char::to_ascii_lowercase(&other),
    };
    text.trim().chars().filter(|&letter| !is_invisible(letter)).map(plain).collect()
}

/// Marks that take no room: soft hyphens, zero-width spaces, byte-order marks and changes of writing direction.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// `text` with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().filter(|&letter| !is_invisible(letter)).map(shown).collect()
}

/// The start of `text`, short and safe enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// `word` with a capital letter, as a record's tag or the terminal has a seat.
pub fn capital(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "1 card", "2 cards", for the terminal.
pub fn counted<N: Display + PartialEq + From<u8> + Copy>(count: N, thing: &str) -> String {
    format!("{count} {thing}{}", if count == N::from(1) { "" } else { "s" })
}

/// `a`, `a and b`, or `a, b and c`, with `joiner` as the last word between them.
pub fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>, joiner: &str) -> String {
    let items: Vec<S> = items.into_iter().collect();
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joiner} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// The letter and digits that `text` opens with, as a place on a board is named, and the rest.
pub fn leading_place(text: &str) -> Option<(&str, &str)> {
    let number = text.strip_prefix(|letter: char| letter.is_ascii_lowercase())?;
    let digits = number.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| text.split_at(1 + digits))
}

/// How to mend a `word` that is none of `known`: the nearest one if it looks misspelled, else all of them.
pub fn mend(word: &str, known: &[&str]) -> Message {
    let word = tidy(&excerpt(word));
    let likeness = |name: &str| {
        let part = word.len() >= 3 && name.contains(&word);
        strsim::normalized_damerau_levenshtein(&word, name) + if part { 0.5 } else { 0.0 }
    };
    match known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.5 => message!("mend-nearest", nearest),
        Some(_) => message!("mend-use", known = one_of(known)),
        None => message!("mend-none"),
    }
}
