//! Reading the records of a file, one at a time.

use std::io::Read;

use super::decode::Lines;
use super::draft::Draft;
use super::lex::{self, Token};
use super::{Fault, MAX_BYTES, ReadError, Record, Variation};
use crate::text::excerpt;

/// The records of a file, read in constant memory. After a faulty record it goes on with the next.
///
/// It takes UTF-8, UTF-16 and Windows-1252, any line ending, and title lines above a record's tags.
pub struct Reader<R> {
    lines: Lines<R>,
    text: String,
    /// Where the unread part of `text` starts.
    column: usize,
    line: usize,
    /// The bytes read since the current record began.
    bytes: usize,
    exhausted: bool,
    recovering: bool,
    started: bool,
}

impl<'a> Reader<&'a [u8]> {
    /// Reads `text` as the actions of a record that has no tags.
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
        let (lines, text) = (Lines::new(input), String::new());
        Self { lines, text, column: 0, line: 0, bytes: 0, exhausted: false, recovering: false, started: false }
    }

    fn error(&self, fault: Fault) -> ReadError {
        ReadError { line: self.line.max(1), fault }
    }

    fn rest(&self) -> &str {
        self.text[self.column..].trim_start_matches(lex::is_blank)
    }

    /// Moves to the next line, if there is one.
    fn advance(&mut self) -> Result<bool, ReadError> {
        (self.text, self.column) = (String::new(), 0);
        if self.exhausted {
            return Ok(false);
        }
        let next = self.lines.next_line();
        self.exhausted = !matches!(next, Ok(Some(_)));
        let Some(text) = next.map_err(|error| self.error(Fault::Io(error.to_string())))? else { return Ok(false) };
        self.line += 1;
        self.bytes += text.len() + 1;
        self.text = text;
        Ok(true)
    }

    /// Moves to the next line of the current record.
    fn advance_within(&mut self) -> Result<bool, ReadError> {
        let more = self.advance()?;
        if self.bytes > MAX_BYTES {
            self.column = self.text.len();
            return Err(self.error(Fault::TooLarge { most: MAX_BYTES, what: "bytes" }));
        }
        Ok(more)
    }

    /// Passes over title lines, and over what is left of a faulty record, to the next tag.
    fn find_start(&mut self) -> Result<bool, ReadError> {
        let mut in_faulty_tags = std::mem::take(&mut self.recovering);
        let mut prose = None;
        loop {
            let rest = self.rest();
            // After a fault among the tags, those that follow belong to the same record until a blank line or `Game`.
            in_faulty_tags &= self.column > 0 || (rest.starts_with('[') && !names_game(rest));
            let is_mistyped_tag = !self.started && rest.starts_with('[') && rest.contains('=');
            if !in_faulty_tags && (lex::opens_with_tag(rest) || names_game(rest) || is_mistyped_tag) {
                self.bytes = rest.len();
                self.started = true;
                return Ok(true);
            }
            prose = prose.or((!rest.is_empty()).then_some(self.line));
            if !self.advance()? {
                let no_tags = prose.filter(|_| !std::mem::replace(&mut self.started, true));
                return no_tags.map_or(Ok(false), |line| Err(ReadError { line, fault: Fault::NoTags }));
            }
        }
    }

    /// Reads up to the tag that starts the next record, or to the end of the file.
    fn read_actions(&mut self, draft: &mut Draft) -> Result<(), ReadError> {
        // Prose is the next record's title if a tag follows it, a footer if the record was closed, and else a mistake.
        let mut prose: Option<ReadError> = None;
        let mut after_blank = false;
        loop {
            let starts_line = self.column == 0;
            if self.rest().is_empty() || starts_line && self.text.starts_with('%') {
                after_blank = starts_line;
                if self.advance_within()? {
                    continue;
                }
                return prose.filter(|_| !draft.ended).map_or_else(|| draft.finish(), Err);
            }
            if starts_line && lex::reads_as_prose(&self.text, after_blank || draft.ended) {
                prose.get_or_insert_with(|| self.error(Fault::Prose(excerpt(self.rest()))));
                self.column = self.text.len();
                continue;
            }
            let is_tag = lex::opens_with_tag(self.rest()) || names_game(self.rest());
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
        let start = self.text.len() - self.rest().len();
        let column = std::mem::replace(&mut self.column, self.text.len());
        let (token, rest) = lex::token(&self.text[start..]).map_err(at)?;
        match token {
            Token::Tag { name, .. } if draft.record.find_tag(name).is_some() => {
                self.column = column;
                return Ok(false);
            }
            Token::Comment { text, closed: false } => {
                let text = self.finish_comment(text.trim().to_owned())?;
                draft.add(Token::Comment { text: &text, closed: true }, line).map_err(at)?;
            }
            token => {
                draft.add(token, line).map_err(at)?;
                self.column = self.text.len() - rest.len();
            }
        }
        Ok(true)
    }

    /// Reads the rest of a comment that runs over several lines. A `Game` tag, or any tag after a blank line, shows
    /// that its `}` was forgotten.
    fn finish_comment(&mut self, mut text: String) -> Result<String, ReadError> {
        let (line, mut after_blank) = (self.line, false);
        while self.advance_within()? && !names_game(&self.text) && !(after_blank && lex::opens_with_tag(&self.text)) {
            after_blank = self.rest().is_empty();
            let end = self.text.find('}');
            text.push(' ');
            text.push_str(self.text[..end.unwrap_or(self.text.len())].trim());
            if let Some(end) = end {
                self.column = end + 1;
                return Ok(text);
            }
        }
        Err(ReadError { line, fault: Fault::Unclosed('{') })
    }
}

fn names_game(line: &str) -> bool {
    let inside = line.trim_start_matches(lex::is_blank).strip_prefix('[').unwrap_or("").trim_start();
    inside.split(|letter: char| !letter.is_alphanumeric()).next().is_some_and(|name| name.eq_ignore_ascii_case("game"))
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
        let read = self.read_actions(&mut draft);
        self.recovering = read.as_ref().is_err_and(|error| error.fault != Fault::Unclosed('{')) && !draft.has_actions();
        Some(read.map(|()| draft.record))
    }
}
