//! A record put together token by token.

use super::lex::Token;
use super::{Entry, Fault, MAX_DEPTH, MAX_ITEMS, MAX_TAGS, ReadError, Record, Score, Tag, Variation};
use crate::text::excerpt;

/// A record as far as it has been read.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) record: Record,
    /// Whether a marker has closed the actions.
    pub(super) ended: bool,
    /// The score that closed them, and its line.
    pub(super) score: Option<(Score, usize)>,
    /// The variations that are open, innermost last, each with the line of its `(`.
    open: Vec<(Variation, usize)>,
    number: Option<u32>,
    items: usize,
}

impl Draft {
    pub(super) fn has_actions(&self) -> bool {
        !self.record.main.entries.is_empty()
    }

    pub(super) fn has_result(&self) -> bool {
        self.score.is_some() || self.record.stated("Result").is_some()
    }

    /// The score that closed the actions, or that the tag states.
    pub(super) fn stated_score(&self) -> Option<Score> {
        self.score.map(|(score, _)| score).or_else(|| Score::parse(self.record.tag("Result")?))
    }

    /// Takes a score in brackets after the last action for the closing marker.
    fn unbracket_score(&mut self) -> Option<(Score, usize)> {
        let last = self.record.main.entries.last_mut()?;
        let Variation { comments, entries } = last.variations.last()?;
        let score = Score::parse(&comments.concat()).filter(|_| entries.is_empty())?;
        last.variations.pop();
        Some((score, last.line))
    }

    pub(super) fn finish(&self) -> Result<(), ReadError> {
        self.open.last().map_or(Ok(()), |&(_, line)| Err(ReadError { line, fault: Fault::Unclosed('(') }))
    }

    fn current(&mut self) -> &mut Variation {
        self.open.last_mut().map_or(&mut self.record.main, |(variation, _)| variation)
    }

    fn last_entry(&mut self) -> Result<&mut Entry, Fault> {
        self.current().entries.last_mut().ok_or(Fault::Dangling)
    }

    fn comment(&mut self, text: String) {
        let variation = self.current();
        variation.entries.last_mut().map_or(&mut variation.comments, |entry| &mut entry.comments).push(text);
    }

    /// A `*` may be played on from, as when somebody adds to a saved game. A score may not.
    fn require_no_score(&self, word: &str) -> Result<(), Fault> {
        let score = self.score.filter(|_| self.open.is_empty());
        score.map_or(Ok(()), |(score, _)| Err(Fault::AfterScore(excerpt(word), score.to_string())))
    }

    fn end(&mut self, score: Option<Score>, line: usize) -> Result<(), Fault> {
        self.ended |= self.open.is_empty();
        match score {
            // The end of a variation says nothing about the game.
            Some(score) if !self.open.is_empty() => self.comment(score.to_string()),
            Some(score) if self.score.is_none_or(|(earlier, _)| earlier != score) => {
                self.require_no_score(&score.to_string())?;
                self.score = Some((score, line));
            }
            _ => {}
        }
        Ok(())
    }

    /// The record, whose score is its `Result` unless a tag has stated one.
    pub(super) fn into_record(mut self) -> Result<Record, ReadError> {
        self.score = self.score.or_else(|| self.unbracket_score());
        let Self { mut record, score: Some((score, line)), .. } = self else { return Ok(self.record) };
        if record.stated("Result").is_none() {
            record.tags.retain(|tag| !tag.name.eq_ignore_ascii_case("Result"));
            record.tags.push(Tag { name: "Result".to_owned(), value: score.to_string(), line });
        }
        if record.tags.len() > MAX_TAGS {
            return Err(ReadError { line, fault: Fault::TooLarge { most: MAX_TAGS, what: "tags" } });
        }
        record.close(score, line);
        Ok(record)
    }

    pub(super) fn add(&mut self, token: Token<'_>, line: usize) -> Result<(), Fault> {
        let within = |count, most, what| if count < most { Ok(()) } else { Err(Fault::TooLarge { most, what }) };
        let is_kept = match token {
            Token::Number(_) | Token::Close => false,
            Token::End(score) => score.is_some() && !self.open.is_empty(),
            _ => true,
        };
        if is_kept {
            within(self.items, MAX_ITEMS, "actions, comments and marks")?;
            self.items += 1;
        }
        match token {
            Token::Tag { name, value } => {
                within(self.record.tags.len(), MAX_TAGS, "tags")?;
                self.record.tags.push(Tag { name: name.to_owned(), value, line });
            }
            Token::Comment { text, .. } => {
                self.comment(text.trim().replace('\u{ff5b}', "{").replace('\u{ff5d}', "}"));
            }
            Token::Open => {
                within(self.open.len(), MAX_DEPTH, "variations inside one another")?;
                self.last_entry()?;
                self.open.push((Variation::default(), line));
            }
            Token::Close => {
                let (variation, _) = self.open.pop().ok_or(Fault::Unopened(')'))?;
                self.last_entry()?.variations.push(variation);
            }
            Token::Number(number) => self.number = Some(number).filter(|&number| number > 0),
            Token::Mark(mark) => self.last_entry()?.marks.push(mark),
            Token::End(score) => self.end(score, line)?,
            Token::Action(action) => {
                self.require_no_score(action)?;
                let entry = Entry { number: self.number.take(), line, ..Entry::new(action) };
                self.current().entries.push(entry);
                self.ended &= !self.open.is_empty();
            }
        }
        Ok(())
    }
}
