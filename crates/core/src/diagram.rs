//! A board drawn in text.

use std::fmt;

/// The colour of a piece of a diagram. A diagram must also read without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the colours are named by their names")]
#[non_exhaustive]
pub enum Ink {
    Plain,
    Faint,
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
    Orange,
    White,
    Brown,
    Black,
}

/// Text in one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The text, which may hold line breaks.
    pub text: String,
    /// Its colour.
    pub ink: Ink,
}

/// Coloured text for a fixed-width font. `Display` gives it plain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// Its pieces, in reading order.
    pub spans: Vec<Span>,
}

impl Diagram {
    /// Appends `text`.
    pub fn push(&mut self, ink: Ink, text: impl Into<String>) {
        self.spans.push(Span { text: text.into(), ink });
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
