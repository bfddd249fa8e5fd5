//! A record put together token by token.

use super::lex::Token;
use super::{Entry, Fault, MAX_DEPTH, MAX_ITEMS, MAX_TAGS, ReadError, Record, Tag, Variation};

/// A record as far as it has been read.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) record: Record,
    /// Whether a `*` has closed the actions.
    pub(super) ended: bool,
    /// The variations that are open, innermost last, each with the line of its `(`.
    open: Vec<(Variation, usize)>,
    number: Option<u32>,
    items: usize,
}

impl Draft {
    pub(super) fn has_actions(&self) -> bool {
        !self.record.main.entries.is_empty()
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

    pub(super) fn add(&mut self, token: Token<'_>, line: usize) -> Result<(), Fault> {
        let within = |count, most, what| if count < most { Ok(()) } else { Err(Fault::TooLarge { most, what }) };
        within(self.items, MAX_ITEMS, "actions, comments and marks")?;
        self.items += usize::from(!matches!(token, Token::Number(_) | Token::Close | Token::End));
        match token {
            Token::Tag { name, value } => {
                within(self.record.tags.len(), MAX_TAGS, "tags")?;
                self.record.tags.push(Tag { name: name.to_owned(), value, line });
            }
            Token::Comment { text, .. } => {
                let text = text.trim().replace('\u{ff5b}', "{").replace('\u{ff5d}', "}");
                let variation = self.current();
                variation.entries.last_mut().map_or(&mut variation.comments, |entry| &mut entry.comments).push(text);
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
            Token::End => self.ended = true,
            Token::Action(action) => {
                let entry = Entry { number: self.number.take(), line, ..Entry::new(action) };
                self.current().entries.push(entry);
                self.ended = false;
            }
        }
        Ok(())
    }
}
