//! The names of the built-in bots. None of them can start a program.

use std::fmt;
use std::str::FromStr;

use parlour_bots::Level;
use parlour_core::message;
use parlour_core::text::{excerpt, tidy};

use crate::Error;

/// `random`, `level:1` to `level:8` in quarters, or `baseline:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotName {
    /// Plays any legal action.
    Random,
    /// Searches at this level.
    Level(Level),
    /// A frozen yardstick.
    Baseline(String),
}

impl Default for BotName {
    fn default() -> Self {
        Self::Level(Level::TOP)
    }
}

impl FromStr for BotName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = tidy(text);
        let known = match name.split_once(':') {
            None => (name == "random").then_some(Self::Random),
            Some(("level", number)) => number.parse().ok().and_then(Level::at).map(Self::Level),
            Some(("baseline", name)) => Some(Self::Baseline(name.to_owned())),
            Some(_) => None,
        };
        known.ok_or_else(|| Error::UnknownBot { name: excerpt(text), mend: message!("unknown-bot-mend").into() })
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Baseline(name) => write!(f, "baseline:{name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_any_quarter_from_one_to_eight() {
        for (typed, name) in [("level:3.25", "level:3.25"), ("Level:7.50", "level:7.5"), ("level:8.0", "level:8")] {
            assert_eq!(typed.parse::<BotName>().unwrap().to_string(), name);
        }
        for typed in ["level:0.75", "level:8.25", "level:3.3", "level:nan", "level:"] {
            assert!(typed.parse::<BotName>().is_err(), "{typed}");
        }
    }
}
