//! The tokens on one line of a record.

use super::{Fault, GLYPHS, Score, tag};
use crate::text::{excerpt, is_invisible, tidy};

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
    /// A closing marker: a score, or `*`.
    End(Option<Score>),
    Action(&'a str),
}

/// The signs of chess books, with the numbers that PGN gives them.
const SIGNS: [(&str, u8); 21] = [
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("+/=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("=/+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
    ("+--", 20),
    ("--+", 21),
];
/// What comes before the colon in a bot's name, which a title may hold.
const BOTS: [&str; 3] = ["level", "baseline", "ugi"];

pub(super) fn is_blank(letter: char) -> bool {
    // 0x1a is the end-of-file mark that old Windows tools append.
    letter.is_whitespace() || is_invisible(letter) || letter == '\u{1a}'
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

/// The score that `line`, though it has words, may give for the game above it. A title is `set_apart` from that game,
/// and may name a score too, but does not open with one.
pub(super) fn given_score(line: &str, set_apart: bool) -> Option<Score> {
    let line = tidy(line);
    let line = ["final", "result", "score"]
        .iter()
        .fold(&*line, |line, word| line.strip_prefix(word).unwrap_or(line).trim_start_matches([':', ' ']));
    let later_words = line.match_indices([' ', '(']).map(|(place, _)| &line[place + 1..]).filter(|_| !set_apart);
    [line].into_iter().chain(later_words).find_map(|rest| Some(Score::leading(rest)?.0))
}

/// Whether `line` says how a game ended, in words.
pub(super) fn tells_result(line: &str) -> bool {
    const WORDS: [&str; 8] = ["result", "wins", "won", "lost", "draw", "drawn", "resigns", "resigned"];
    tidy(line).split(|letter: char| !letter.is_alphabetic()).any(|word| WORDS.contains(&word))
}

/// The first token of `text`, which starts with no blank, and the text after it.
pub(super) fn token(text: &str) -> Result<(Token<'_>, &str), Fault> {
    let first = text.chars().next().unwrap_or(' ');
    let rest = text.get(first.len_utf8()..).unwrap_or("");
    Ok(match first {
        '[' => {
            let (name, value, rest) = tag::read(text).ok_or_else(|| Fault::BadTag(excerpt(text)))?;
            (Token::Tag { name, value }, rest)
        }
        '{' => match rest.split_once('}') {
            Some((text, rest)) => (Token::Comment { text, closed: true }, rest),
            None => (Token::Comment { text: rest, closed: false }, ""),
        },
        ';' => (Token::Comment { text: rest, closed: true }, ""),
        '(' => (Token::Open, rest),
        ')' => (Token::Close, rest),
        '*' => (Token::End(None), rest),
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
        _ => Score::leading(text).map_or_else(|| word(text), |(score, rest)| (Token::End(Some(score)), rest)),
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
    let word = word.strip_suffix(',').filter(|word| !word.is_empty()).unwrap_or(word);
    let (action, sign) = split_sign(word);
    let sign = tidy(sign);
    match SIGNS.iter().find(|(known, _)| *known == sign) {
        Some(&(_, mark)) if action.is_empty() => (Token::Mark(mark), rest),
        Some(_) => (Token::Action(action), &text[action.len()..]),
        None if word == digits => (Token::Number(digits.parse().unwrap_or(0)), rest),
        // Chess players end a threat with `+` and a win with `#`.
        None if !action.is_empty() && ["+", "++", "#"].contains(&&*sign) => (Token::Action(action), rest),
        None => (Token::Action(word), rest),
    }
}

/// `word` up to its last letter or digit, and what follows.
fn split_sign(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()).len())
}

fn split_while(text: &str, mut keep: impl FnMut(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !keep(letter)).unwrap_or(text.len()))
}
