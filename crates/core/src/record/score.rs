//! PGN's three results.

use std::fmt;

use crate::text::tidy;

/// How a game of two seats came out, as PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// `1-0`: the first seat won.
    First,
    /// `0-1`: the second seat won.
    Second,
    /// `1/2-1/2`.
    Draw,
}

impl Score {
    /// The score that is all of `text`, however people write it: `1-0`, `1 : 0`, `½–½`, `0.5-0.5`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::leading(&tidy(text)).filter(|(_, rest)| rest.is_empty()).map(|(score, _)| score)
    }

    /// The score that `text` opens with, and the rest.
    pub(super) fn leading(text: &str) -> Option<(Self, &str)> {
        let (first, rest) = half_points(text)?;
        let rest = rest.trim_start().strip_prefix(|sign| matches!(&*tidy(&String::from(sign)), "-" | ":"))?;
        let (second, rest) = half_points(rest.trim_start())?;
        let score = match (first, second) {
            (2, 0) => Self::First,
            (0, 2) => Self::Second,
            (1, 1) => Self::Draw,
            _ => return None,
        };
        let rest = rest.strip_prefix(['.', ',']).unwrap_or(rest);
        (!rest.starts_with(char::is_alphanumeric)).then_some((score, rest))
    }
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    const SPELLINGS: [(&str, u8); 6] = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
    SPELLINGS.into_iter().find_map(|(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "1-0",
            Self::Second => "0-1",
            Self::Draw => "1/2-1/2",
        })
    }
}
