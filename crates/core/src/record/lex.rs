//! The tokens on one line of a record.

use super::{Fault, GLYPHS};
use crate::text::{excerpt, is_invisible};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// A comment, or its first line if it is not `closed`.
    Comment {
        text: &'a str,
        closed: bool,
    },
    Open,
    Close,
    Number(u32),
    Mark(u8),
    /// `*`, or a score as chess players close a game with.
    End,
    Action(&'a str),
}

const QUOTES: [char; 7] = ['"', '\u{201c}', '\u{201d}', '\u{201e}', '\u{201f}', '\u{ab}', '\u{bb}'];
const APOSTROPHES: [char; 3] = ['\'', '\u{2018}', '\u{2019}'];
/// What comes before the colon in a bot's name, which a title may hold.
const BOTS: [&str; 3] = ["level", "baseline", "ugi"];

pub(super) fn is_blank(letter: char) -> bool {
    // 0x1a is the end-of-file mark that old Windows tools append.
    letter.is_whitespace() || is_invisible(letter) || letter == '\u{1a}'
}

/// Whether `line` opens with what can only be a tag: a bracket, a name and a quotation mark.
pub(super) fn opens_with_tag(line: &str) -> bool {
    let inside = line.trim_start_matches(is_blank).strip_prefix('[');
    inside.is_some_and(|inside| {
        let (name, rest) = split_name(inside);
        !name.is_empty() && (rest.starts_with(QUOTES) || rest.starts_with(APOSTROPHES))
    })
}

/// Whether `line` is a title or a remark: words, none shaped like an action. A lone word must be `set_apart`.
pub(super) fn reads_as_prose(line: &str, set_apart: bool) -> bool {
    let is_action = |word: &str| {
        let pairs = || word.as_bytes().windows(2);
        let has_space = pairs().any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
        let has_argument = pairs().any(|pair| pair[0] == b':' && pair[1].is_ascii_alphanumeric());
        let is_bot =
            word.split_once(':').is_some_and(|(kind, _)| BOTS.iter().any(|bot| kind.eq_ignore_ascii_case(bot)));
        has_space
            || has_argument && !is_bot && !word.starts_with(|letter: char| letter.is_ascii_digit())
            || word.trim_matches(|letter: char| !letter.is_alphabetic()).eq_ignore_ascii_case("pass")
    };
    let line = line.trim_matches(is_blank);
    let is_rule = line.len() > 2 && line.chars().all(|letter| "-=_*#~".contains(letter));
    let has_words = line.contains(char::is_alphabetic) && (set_apart || line.contains(char::is_whitespace));
    let is_syntax = line.starts_with(['[', '(', ';']) || line.contains('{');
    is_rule || has_words && !is_syntax && !line.split_whitespace().any(is_action)
}

/// The first token of `text`, which starts with no blank, and the text after it.
pub(super) fn token(text: &str) -> Result<(Token<'_>, &str), Fault> {
    let first = text.chars().next().unwrap_or(' ');
    let rest = text.get(first.len_utf8()..).unwrap_or("");
    Ok(match first {
        '[' => tag(rest).ok_or_else(|| Fault::BadTag(excerpt(text)))?,
        '{' => match rest.split_once('}') {
            Some((text, rest)) => (Token::Comment { text, closed: true }, rest),
            None => (Token::Comment { text: rest, closed: false }, ""),
        },
        ';' => (Token::Comment { text: rest, closed: true }, ""),
        '(' => (Token::Open, rest),
        ')' => (Token::Close, rest),
        '*' => (Token::End, rest),
        '}' | ']' => return Err(Fault::Unopened(first)),
        '$' => {
            let (digits, rest) = split_while(rest, |letter| letter.is_ascii_digit());
            (Token::Mark(digits.parse().map_err(|_| Fault::BadMark(excerpt(&format!("${digits}"))))?), rest)
        }
        '!' | '?' => {
            let (glyph, rest) = split_while(text, |letter| matches!(letter, '!' | '?'));
            let place = GLYPHS.iter().position(|known| *known == &glyph[..glyph.len().min(2)]).unwrap_or(0);
            (Token::Mark(place as u8 + 1), rest)
        }
        _ => word(text),
    })
}

fn word(text: &str) -> (Token<'_>, &str) {
    let (digits, after) = split_while(text, |letter| letter.is_ascii_digit());
    let (dots, after) = split_while(after, |letter| matches!(letter, '.' | '\u{2026}'));
    if !dots.is_empty() {
        return (Token::Number(digits.parse().unwrap_or(0)), after);
    }
    // A `?` after a colon is a hidden card, which the game refuses by name; elsewhere it is a mark.
    let mut last = ' ';
    let (word, rest) = split_while(text, |letter| {
        let hidden_card = std::mem::replace(&mut last, letter) == ':' && letter == '?';
        hidden_card || !(letter.is_whitespace() || "[]{}();*$!?\u{1a}".contains(letter))
    });
    let token = match word.replace(['\u{2013}', '\u{2014}'], "-").as_str() {
        "1-0" | "0-1" | "1/2-1/2" | "\u{bd}-\u{bd}" => Token::End,
        _ if word == digits => Token::Number(digits.parse().unwrap_or(0)),
        _ => Token::Action(word.strip_suffix(',').filter(|word| !word.is_empty()).unwrap_or(word)),
    };
    (token, rest)
}

/// Reads a tag from just after its `[`. Its value ends at the first closing quote that a `]` follows.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, quoted) = split_name(text);
    let mut letters = quoted.chars();
    let closers: &[char] = match letters.next().filter(|_| !name.is_empty())? {
        '"' => &QUOTES[..1],
        opener if QUOTES.contains(&opener) => &QUOTES,
        opener if APOSTROPHES.contains(&opener) => &APOSTROPHES,
        _ => return None,
    };
    let read = |closers: &[char]| {
        let (mut letters, mut value) = (letters.clone(), String::new());
        loop {
            match letters.next()? {
                '\\' if letters.as_str().starts_with(['\\', '"']) => value.extend(letters.next()),
                letter if closers.contains(&letter) => match letters.as_str().trim_start().strip_prefix(']') {
                    Some(rest) => return Some((Token::Tag { name, value }, rest)),
                    None => value.push(letter),
                },
                letter => value.push(letter),
            }
        }
    };
    // Only a line's last tag may close with another kind of quote, or each of its tags could cost a scan of it all.
    read(closers).or_else(|| read(&QUOTES).filter(|(_, rest)| !rest.contains('[')))
}

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "_-".contains(letter)
}

fn split_name(text: &str) -> (&str, &str) {
    let (name, rest) = split_while(text.trim_start(), is_name_letter);
    (name, rest.trim_start())
}

fn split_while(text: &str, mut keep: impl FnMut(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !keep(letter)).unwrap_or(text.len()))
}
