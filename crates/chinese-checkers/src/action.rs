//! Actions, and how they are written and read.

use std::fmt;

use parlour_core::text::{excerpt, leading_place, tidy};
use parlour_core::{Argument, ToArgument};

use crate::{Hole, Refusal};

/// One seat's turn. Two routes between the same ends are one action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// A step, or a chain of jumps.
    Move {
        /// Where the piece stands.
        from: Hole,
        /// Where it ends.
        to: Hole,
    },
    /// All that a seat with no move can do.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// The holes that `text` names, two or more, or none for a pass.
pub(crate) fn read_route(text: &str) -> Result<Vec<Hole>, Refusal> {
    let text = tidy(text);
    if text == "pass" {
        return Ok(Vec::new());
    }
    let (mut route, mut rest) = (Vec::new(), text.as_str());
    loop {
        let (name, after) = leading_place(rest).ok_or(Refusal::Unreadable)?;
        route.push(Hole::named(name).ok_or_else(|| Refusal::NoSuchHole(excerpt(name)))?);
        if after.is_empty() {
            return if route.len() < 2 { Err(Refusal::Unreadable) } else { Ok(route) };
        }
        rest = after.trim_start_matches(|mark: char| mark.is_whitespace() || matches!(mark, '-' | '>' | '→'));
    }
}

impl ToArgument for Action {
    fn to_argument(&self) -> Argument {
        Argument::text(self)
    }
}
