//! Reading the records of a file, one at a time.

use std::io::Read;

use super::decode::{Line, Lines};
use super::draft::Draft;
use super::lex::{self, Token};
use super::{Fault, MAX_BYTES, ReadError, Record, Variation, tag};
use crate::text::excerpt;

/// The records of a file, read in constant memory. After a faulty record it goes on with the next.
///
/// It takes UTF-8, UTF-16 with its byte-order mark, any line ending, and title lines above a record's tags.
pub struct Reader<R> {
    lines: Lines<R>,
    current: Line,
    /// Where the unread part of `current` starts.
    column: usize,
    line: usize,
    /// The bytes read since the current record began.
    bytes: usize,
    exhausted: bool,
    started: bool,
    /// What is left of the last record, if that was faulty.
    remains: Option<Remains>,
    /// The first garbled line that has been passed over, until it is reported.
    garbled: Option<usize>,
}

/// The unread part of a faulty record.
#[derive(Clone, Copy)]
enum Remains {
    /// Tags, up to a blank line or a second `Game`, and then actions.
    Tags {
        has_game: bool,
    },
    Actions,
}

impl<'a> Reader<&'a [u8]> {
    /// Reads `text` as the actions of a record that has no tags, and so no result.
    pub fn actions(text: &'a str) -> Result<Variation, ReadError> {
        let mut reader = Self::new(text.as_bytes());
        let mut draft = Draft::default();
        reader.read_actions(&mut draft)?;
        match reader.rest() {
            "" if draft.record.tags.is_empty() => Ok(draft.record.main),
            _ => Err(reader.error(Fault::UnexpectedTag)),
        }
    }
}

impl<R: Read> Reader<R> {
    /// A reader of the records in `input`.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            current: Line::default(),
            column: 0,
            line: 0,
            bytes: 0,
            exhausted: false,
            started: false,
            remains: None,
            garbled: None,
        }
    }

    fn error(&self, fault: Fault) -> ReadError {
        ReadError { line: self.line.max(1), fault }
    }

    fn rest(&self) -> &str {
        self.current.text[self.column..].trim_start_matches(lex::is_blank)
    }

    /// Moves to the next line, if there is one.
    fn advance(&mut self) -> Result<bool, ReadError> {
        (self.current, self.column) = (Line::default(), 0);
        if self.exhausted {
            return Ok(false);
        }
        let next = self.lines.next_line();
        self.exhausted = !matches!(next, Ok(Some(_)));
        let Some(line) = next.map_err(|error| self.error(Fault::Io(error.to_string())))? else { return Ok(false) };
        self.line += 1;
        self.bytes += line.text.len() + 1;
        self.current = line;
        Ok(true)
    }

    /// Moves to the next line of the current record.
    fn advance_within(&mut self) -> Result<bool, ReadError> {
        let more = self.advance()?;
        if self.bytes > MAX_BYTES {
            self.column = self.current.text.len();
            return Err(self.error(Fault::TooLarge { most: MAX_BYTES, what: "bytes" }));
        }
        Ok(more)
    }

    /// Leaves the rest of the line unread.
    fn pass_over(&mut self) {
        self.garbled = self.garbled.or(self.current.garbled.then_some(self.line));
        self.column = self.current.text.len();
    }

    /// Passes over title lines, and over what is left of a faulty record, to the next tag.
    fn find_start(&mut self) -> Result<bool, ReadError> {
        let after_fault = self.remains.is_some();
        let mut prose = None;
        let found = loop {
            if self.is_at_start() {
                break true;
            }
            prose = prose.or((!self.rest().is_empty()).then_some(self.line));
            self.pass_over();
            if !self.advance()? {
                break false;
            }
        };
        self.remains = None;
        let is_first = !std::mem::replace(&mut self.started, true);
        self.bytes = self.rest().len();
        match (self.garbled.take().filter(|_| !after_fault), prose) {
            (Some(line), _) => Err(ReadError { line, fault: Fault::NotUtf8 }),
            (None, Some(line)) if is_first && !found => Err(ReadError { line, fault: Fault::NoTags }),
            _ => Ok(found),
        }
    }

    /// Whether a record starts here, given what remains of a faulty one.
    fn is_at_start(&mut self) -> bool {
        let rest = self.rest();
        let (is_game, is_bracketed) = (tag::names_game(rest), rest.starts_with('['));
        let is_mistyped = !self.started && is_bracketed && rest.contains('=');
        let is_tag = tag::opens(rest) || tag::may_open(rest) || is_game || is_mistyped;
        match self.remains {
            Some(Remains::Tags { has_game }) if self.column > 0 || is_bracketed && !(is_game && has_game) => {
                self.remains = Some(Remains::Tags { has_game: has_game || is_game });
                false
            }
            remains => {
                self.remains = remains.and(Some(Remains::Actions));
                is_tag
            }
        }
    }

    /// Reads up to the tag that starts the next record, or to the end of the file.
    fn read_actions(&mut self, draft: &mut Draft) -> Result<(), ReadError> {
        // Prose is the next record's title if a tag follows it, a footer if the record was closed, and else a mistake.
        let mut prose: Option<ReadError> = None;
        // A footer is a mistake too if it has a score that the record lacks.
        let (mut after_blank, mut has_lost_score) = (false, false);
        loop {
            let (starts_line, text, rest) = (self.column == 0, &self.current.text, self.rest());
            if rest.is_empty() || starts_line && text.starts_with('%') {
                after_blank = starts_line;
                if self.advance_within()? {
                    continue;
                }
                return prose.filter(|_| !draft.ended || has_lost_score).map_or_else(|| draft.finish(), Err);
            }
            let set_apart = starts_line && (after_blank || prose.is_some());
            let may_start = set_apart || starts_line && draft.ended;
            let is_tag = tag::opens(rest) || tag::names_game(rest) || may_start && tag::may_open(rest);
            let is_news = |score| draft.stated_score() != Some(score);
            let is_prose = starts_line
                && lex::reads_as_prose(text, after_blank || draft.ended)
                && (draft.score.is_some() && set_apart || !lex::given_score(text, set_apart).is_some_and(is_news));
            let is_under_actions = starts_line && !set_apart && draft.has_actions();
            let is_late_result = is_prose
                || is_tag
                    && !draft.ended
                    && tag::read(rest).is_some_and(|(name, ..)| name.eq_ignore_ascii_case("Result"));
            if is_under_actions && is_late_result && !draft.has_result() && lex::tells_result(rest) {
                let error = self.error(Fault::LateResult(excerpt(rest)));
                self.pass_over();
                return Err(error);
            }
            if is_prose || self.current.garbled && draft.ended && !is_tag {
                let fault = if self.current.garbled { Fault::NotUtf8 } else { Fault::Prose(excerpt(rest)) };
                has_lost_score |= lex::given_score(text, false).is_some_and(is_news);
                prose.get_or_insert(self.error(fault));
                self.pass_over();
                continue;
            }
            if is_tag && (draft.ended || draft.has_actions()) {
                return draft.finish();
            }
            if let Some(error) = prose.take().filter(|_| !is_tag) {
                return Err(error);
            }
            if !self.read_token(draft)? {
                return draft.finish();
            }
        }
    }

    /// Adds the next token to `draft`, unless it is a repeated tag, which starts the next record.
    fn read_token(&mut self, draft: &mut Draft) -> Result<bool, ReadError> {
        let line = self.line;
        let at = |fault| ReadError { line, fault };
        let start = self.current.text.len() - self.rest().len();
        let column = std::mem::replace(&mut self.column, self.current.text.len());
        let read = lex::token(&self.current.text[start..]);
        let is_repeated = matches!(read, Ok((Token::Tag { name, .. }, _)) if draft.record.find_tag(name).is_some());
        if is_repeated {
            self.column = column;
            return Ok(false);
        } else if self.current.garbled {
            return Err(at(Fault::NotUtf8));
        }
        let (token, rest) = read.map_err(at)?;
        match token {
            // Where no record can start, these are words in square brackets.
            Token::Tag { .. } if draft.ended || draft.has_actions() => {
                return Err(at(Fault::Prose(excerpt(&self.current.text[start..]))));
            }
            Token::Comment { text, closed: false } => {
                let text = self.finish_comment(text.trim().to_owned())?;
                for paragraph in text.split('\n').filter(|paragraph| !paragraph.trim().is_empty()) {
                    draft.add(Token::Comment { text: paragraph, closed: true }, line).map_err(at)?;
                }
            }
            token => {
                draft.add(token, line).map_err(at)?;
                self.column = self.current.text.len() - rest.len();
            }
        }
        Ok(true)
    }

    /// Reads the rest of a comment that runs over several lines, and gives a line for each paragraph. A `Game` tag, or
    /// any tag after a blank line, shows that its `}` was forgotten.
    fn finish_comment(&mut self, mut text: String) -> Result<String, ReadError> {
        let (line, mut after_blank) = (self.line, false);
        while self.advance_within()? && !tag::names_game(self.rest()) && !(after_blank && tag::opens(self.rest())) {
            if self.current.garbled {
                return Err(self.error(Fault::NotUtf8));
            }
            after_blank = self.rest().is_empty();
            let end = self.current.text.find('}');
            text.push(if after_blank { '\n' } else { ' ' });
            text.push_str(self.current.text[..end.unwrap_or(self.current.text.len())].trim());
            if let Some(end) = end {
                self.column = end + 1;
                return Ok(text);
            }
        }
        Err(ReadError { line, fault: Fault::Unclosed('{') })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.find_start() {
            Ok(true) => {}
            Ok(false) => return None,
            Err(error) => return Some(Err(error)),
        }
        let mut draft = Draft::default();
        let Err(error) = self.read_actions(&mut draft) else { return Some(draft.into_record()) };
        let is_among_tags = error.fault != Fault::Unclosed('{') && !draft.has_actions();
        let has_game = draft.record.find_tag("Game").is_some()
            || tag::names_game(self.current.text.trim_start_matches(lex::is_blank));
        self.remains = Some(if is_among_tags { Remains::Tags { has_game } } else { Remains::Actions });
        Some(Err(error))
    }
}
