//! Records in PGN's syntax: their shape, a lenient [`Reader`] and a strict writer (`Display`).
//!
//! Nothing here knows a game's rules: actions and tags are text until the catalog replays them.

mod decode;
mod draft;
mod error;
mod lex;
mod read;
mod score;
mod tag;
mod write;

pub use error::{Fault, ReadError};
pub use read::Reader;
pub use score::Score;

/// The newest record format that this version reads, and the one that it writes.
pub const FORMAT: u32 = 1;
/// The most text that one record may hold, in bytes.
pub const MAX_BYTES: usize = 8 << 20;
/// The most actions, comments, marks and variations that one record may hold.
pub const MAX_ITEMS: usize = 250_000;
/// The most tags that one record may hold.
pub const MAX_TAGS: usize = 256;
/// How deep variations may nest.
pub const MAX_DEPTH: usize = 100;

/// One game: tags, then actions with their comments and variations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The tags in order, unknown ones included. Where `Result` names seats, the score that closes the actions is held
    /// after it as `ClosingMarker`, and is not written as a tag.
    pub tags: Vec<Tag>,
    /// The actions that were played.
    pub main: Variation,
}

/// `[Name "value"]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    /// Its name, as written.
    pub name: String,
    /// Its value.
    pub value: String,
    /// Its line in the file, from 1; 0 if it was not read from one.
    pub line: usize,
}

/// A run of actions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variation {
    /// Comments before the first action.
    pub comments: Vec<String>,
    /// The actions in order.
    pub entries: Vec<Entry>,
}

/// An action and what was written after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The move number before it, which is decoration.
    pub number: Option<u32>,
    /// The action, as written.
    pub action: String,
    /// Its marks as PGN numbers them: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub marks: Vec<u8>,
    /// Its comments, without their braces.
    pub comments: Vec<String>,
    /// Lines that could have been played in its place.
    pub variations: Vec<Variation>,
    /// Its line in the file, from 1; 0 if it was not read from one.
    pub line: usize,
}

/// Only the catalog knows which seat is the first, so a record cannot work its score out from `[Result "white"]`.
const CLOSING_MARKER: &str = "ClosingMarker";

const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Record {
    /// The tag called `name`, in any case.
    pub fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The value of the tag called `name`, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|tag| tag.value.as_str())
    }

    /// The tag called `name`, unless it is one of PGN's ways to say nothing.
    #[doc(hidden)]
    pub fn stated(&self, name: &str) -> Option<&Tag> {
        self.find_tag(name).filter(|tag| !["", "*", "?", "-"].contains(&tag.value.trim()))
    }

    /// The score that closes the actions, and its line.
    #[doc(hidden)]
    pub fn score(&self) -> Option<(Score, usize)> {
        let result = self.stated("Result")?;
        let tag = self.find_tag(CLOSING_MARKER).unwrap_or(result);
        Some((Score::parse(&tag.value)?, tag.line))
    }

    /// Closes the actions with `score`, which is on `line`, until `Result` is set again.
    #[doc(hidden)]
    pub fn close(&mut self, score: Score, line: usize) {
        self.tags.retain(|tag| !tag.is_marker());
        if self.tag("Result").and_then(Score::parse) != Some(score) {
            self.tags.push(Tag { name: CLOSING_MARKER.to_owned(), value: score.to_string(), line });
        }
    }

    /// Sets a tag. A new one goes before `Termination` and `Result`, which by custom come last.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        let is_result = name.eq_ignore_ascii_case("Result");
        self.tags.retain(|tag| !(is_result && tag.is_marker()));
        let place = |name: &str| self.tags.iter().position(|tag| tag.name.eq_ignore_ascii_case(name));
        if let Some(place) = place(name) {
            self.tags[place].value = value.into();
        } else {
            let is_last = is_result || name.eq_ignore_ascii_case(CLOSING_MARKER);
            let last = ["Termination", "Result"].into_iter().filter(|_| !is_last);
            let place = last.filter_map(place).min().unwrap_or(self.tags.len());
            self.tags.insert(place, Tag { name: name.to_owned(), value: value.into(), line: 0 });
        }
    }

    /// The tags that replaying does not read: names, dates and whatever else people add.
    pub fn labels(&self) -> impl Iterator<Item = &Tag> {
        self.tags.iter().filter(|tag| is_label(&tag.name))
    }

    /// Sets a tag whose `name` comes from outside, and so might not be that of a [label](Record::labels).
    pub fn add_label(&mut self, name: &str, value: impl Into<String>) -> Result<(), Fault> {
        if name.is_empty() || !name.chars().all(tag::is_name_letter) || !is_label(name) {
            return Err(Fault::BadLabel(crate::text::excerpt(name)));
        }
        self.set_tag(name, value);
        Ok(())
    }

    /// Takes over what people wrote in `earlier`, whose actions are the first of this record's: its labels, comments,
    /// marks and variations.
    pub fn carry_over(&mut self, earlier: &Self) {
        for tag in earlier.labels() {
            self.set_tag(&tag.name, &tag.value);
        }
        self.main.comments.clone_from(&earlier.main.comments);
        for (entry, old) in self.main.entries.iter_mut().zip(&earlier.main.entries) {
            *entry = Entry { number: entry.number, action: std::mem::take(&mut entry.action), ..old.clone() };
        }
    }

    /// The line on which the record starts in its file.
    pub fn line(&self) -> usize {
        self.tags.first().map(|tag| tag.line).or(self.main.entries.first().map(|entry| entry.line)).unwrap_or(1)
    }
}

fn is_label(name: &str) -> bool {
    let read = ["Game", "Format", "Options", "Position", "Cards", "Result", "Termination", CLOSING_MARKER];
    !read.iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl Tag {
    fn is_marker(&self) -> bool {
        self.name.eq_ignore_ascii_case(CLOSING_MARKER)
    }
}

impl Entry {
    /// An action with nothing after it.
    pub fn new(action: impl Into<String>) -> Self {
        Self { action: action.into(), ..Self::default() }
    }
}

/// The comment that opens a variation in which chance chose these `cards`, if it chose any.
pub fn cards_comment(cards: &str) -> Option<String> {
    (!cards.is_empty()).then(|| format!("[%cards {cards}]"))
}

/// The argument of the first `[%name argument]` in `comments`.
pub fn command<'a>(comments: &'a [String], name: &str) -> Option<&'a str> {
    comments.iter().flat_map(|comment| comment.split("[%").skip(1)).find_map(|rest| {
        let (inside, _) = rest.split_once(']')?;
        let (word, argument) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        word.eq_ignore_ascii_case(name).then_some(argument.trim())
    })
}
