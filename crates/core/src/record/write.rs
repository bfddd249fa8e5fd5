//! Writing a record strictly, whatever its names and comments hold.

use std::fmt::{self, Write};

use super::{GLYPHS, Record, Variation};
use crate::text::printable;

const WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for tag in self.tags.iter().filter(|tag| !tag.is_marker()) {
            let value = printable(&tag.value).replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{} \"{value}\"]", tag.name)?;
        }
        let mut words = Vec::new();
        collect(&self.main, &mut words);
        // Without tags it is only a run of actions, and no game to close.
        if !self.tags.is_empty() {
            words.push(self.score().map_or_else(|| "*".to_owned(), |(score, _)| score.to_string()));
        }
        let mut column = 0;
        for word in &words {
            let length = word.chars().count();
            let wraps = column == 0 || column + 1 + length > WIDTH;
            f.write_char(if wraps { '\n' } else { ' ' })?;
            f.write_str(word)?;
            column = if wraps { length } else { column + 1 + length };
        }
        if words.is_empty() { Ok(()) } else { f.write_char('\n') }
    }
}

/// Appends the pieces of `variation` that no line break may part.
fn collect(variation: &Variation, words: &mut Vec<String>) {
    words.extend(variation.comments.iter().map(|text| comment(text)));
    for entry in &variation.entries {
        let number = entry.number.map(|number| format!("{number}. ")).unwrap_or_default();
        let glyph = entry.marks.first().and_then(|&mark| GLYPHS.get(usize::from(mark).checked_sub(1)?));
        words.push(format!("{number}{}{}", entry.action, glyph.unwrap_or(&"")));
        words.extend(entry.marks.iter().skip(usize::from(glyph.is_some())).map(|mark| format!("${mark}")));
        words.extend(entry.comments.iter().map(|text| comment(text)));
        for other in &entry.variations {
            let first = words.len();
            collect(other, words);
            if let Some(last) = words[first..].last_mut() {
                last.push(')');
                words[first].insert(0, '(');
            }
        }
    }
}

/// PGN cannot escape a brace, so one inside a comment becomes its full-width twin, which the reader turns back.
fn comment(text: &str) -> String {
    format!("{{{}}}", printable(text).replace('{', "\u{ff5b}").replace('}', "\u{ff5d}"))
}
