//! A tag as people type it.

const QUOTES: [char; 7] = ['"', '\u{201c}', '\u{201d}', '\u{201e}', '\u{201f}', '\u{ab}', '\u{bb}'];
const APOSTROPHES: [char; 3] = ['\'', '\u{2018}', '\u{2019}'];

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "_-".contains(letter)
}

/// Whether `text` opens with what can only be a tag: a bracket, a name and a quotation mark.
pub(super) fn opens(text: &str) -> bool {
    split_name(text).is_some_and(|(_, rest)| open_quote(rest).is_some())
}

/// Whether `text` opens with a tag that has no quotation marks, or else a remark in square brackets.
pub(super) fn may_open(text: &str) -> bool {
    split_name(text).is_some_and(|(name, rest)| bare_value(name, rest).is_some())
}

/// Whether `text` opens with the `Game` tag, however that goes on.
pub(super) fn names_game(text: &str) -> bool {
    split_name(text).is_some_and(|(name, _)| name.eq_ignore_ascii_case("game"))
}

/// The name and value of the tag that `text` opens with, and the text after it.
pub(super) fn read(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = split_name(text)?;
    let (value, rest) = match open_quote(rest) {
        Some((closers, inside)) => quoted_value(closers, inside)?,
        None => bare_value(name, rest).map(|(value, rest)| (value.to_owned(), rest))?,
    };
    Some((name, value, rest))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|letter| !is_name_letter(letter)).unwrap_or(inside.len()));
    let rest = rest.trim_start();
    (!name.is_empty()).then(|| (name, rest.strip_prefix(':').unwrap_or(rest).trim_start()))
}

/// The marks that may close the quotation that `text` opens with, and the text inside it.
fn open_quote(text: &str) -> Option<(&'static [char], &str)> {
    let mut letters = text.strip_prefix('=').unwrap_or(text).trim_start().chars();
    let closers: &[char] = match letters.next()? {
        '"' => &QUOTES[..1],
        opener if QUOTES.contains(&opener) => &QUOTES,
        opener if APOSTROPHES.contains(&opener) => &APOSTROPHES,
        _ => return None,
    };
    Some((closers, letters.as_str()))
}

/// `[d2-d4 d8-d6]` and `[setup=open]` were not meant as tags.
fn bare_value<'a>(name: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let (value, rest) = text.split_at(text.find(|letter| matches!(letter, '[' | ']') || QUOTES.contains(&letter))?);
    let is_tag = name.chars().all(char::is_alphabetic) && !value.is_empty() && !value.starts_with('=');
    rest.strip_prefix(']').filter(|_| is_tag).map(|rest| (value.trim_end(), rest))
}

/// A value ends at the first of `closers` that a `]` follows. If the line ends first, or has a closer that no strict
/// writer would leave, it ended at an earlier `]`: after a last backslash, another kind of quote, or none.
fn quoted_value<'a>(closers: &[char], text: &'a str) -> Option<(String, &'a str)> {
    let after_bracket = |rest: &'a str| rest.trim_start().strip_prefix(']');
    let is_between_tags = |rest: &str| rest.trim_start().is_empty() || opens(rest.trim_start());
    let (mut letters, mut value, mut earlier) = (text.chars(), String::new(), None);
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        let loose_end = match letter {
            '\\' => rest.strip_prefix('"').and_then(after_bracket).map(|rest| (value.len(), "\\", rest)),
            _ if closers.contains(&letter) => match after_bracket(rest) {
                Some(rest) => return Some((value, rest)),
                None if earlier.is_some() => break,
                None if is_between_tags(rest) => return Some((value, rest)),
                None => None,
            },
            ']' => is_between_tags(rest).then_some((value.len(), "", rest)),
            _ if QUOTES.contains(&letter) => after_bracket(rest).map(|rest| (value.len(), "", rest)),
            _ => None,
        };
        earlier = earlier.or(loose_end);
        value.extend(if letter == '\\' && rest.starts_with(['\\', '"']) { letters.next() } else { Some(letter) });
    }
    earlier.map(|(length, last, rest)| (format!("{}{last}", &value[..length]), rest))
}
