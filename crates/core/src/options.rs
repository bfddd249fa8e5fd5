//! What there is to choose before a game starts, and a checked choice.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;

use crate::fields::{self, FieldError};
use crate::text::{excerpt, mend, tidy};
use crate::{Message, Say, Seat, Sentence, message, one_of};

/// What there is to know about a game before it starts. Its words are English.
#[derive(Debug)]
pub struct GameInfo {
    /// Its name in records, routes and commands.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// What it is about, in a sentence.
    pub summary: &'static str,
    /// How its actions are typed, in a few lines with examples.
    pub notation: &'static str,
    /// Whether it has random, hidden cards. Without them every seat sees everything.
    pub cards: bool,
    /// Its options. One called `players` sets the number of seats.
    pub options: &'static [OptionInfo],
    /// The names of the seats in turn order, under given options.
    #[doc(hidden)]
    pub seats: fn(&Options) -> &'static [&'static str],
    /// Refuses options that are valid each alone but not together.
    #[doc(hidden)]
    pub check: fn(&Options) -> Result<(), OptionError>,
}

/// One option of a game, in words fit for a form.
#[derive(Debug, Serialize)]
pub struct OptionInfo {
    /// Its name in records and on the command line.
    pub key: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What it changes.
    pub description: &'static str,
    /// Its value unless set. Records leave defaults out, so a default never changes.
    pub default: &'static str,
    /// What it may be set to.
    #[serde(flatten)]
    pub values: Values,
}

/// The values that an option takes.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Values {
    /// One of a few words.
    Choice {
        /// The words.
        values: &'static [Choice],
    },
    /// A whole number.
    Number {
        /// The least.
        min: u32,
        /// The greatest.
        max: u32,
    },
    /// Text of the game's own.
    Text {
        /// Checks a [tidied](tidy) value and gives its one proper spelling, or the cause of its refusal.
        #[serde(skip)]
        #[doc(hidden)]
        spell: fn(&str) -> Result<String, Message>,
    },
}

/// One value of a [`Values::Choice`].
#[derive(Debug, Serialize)]
pub struct Choice {
    /// As it is written.
    pub value: &'static str,
    /// What it means, in plain words.
    pub label: &'static str,
}

/// Why options were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum OptionError {
    /// They are not a list of `key=value`, or a key stands twice.
    Syntax(#[from] FieldError),
    /// The game has no such option.
    Unknown {
        /// The game.
        game: &'static str,
        /// The key.
        key: String,
        /// What to write instead.
        mend: Sentence,
    },
    /// The option cannot take this value.
    Value {
        /// The key.
        key: &'static str,
        /// The value.
        value: String,
        /// Why not.
        cause: Sentence,
    },
}

impl Say for OptionError {
    fn message(&self) -> Message {
        match self {
            Self::Syntax(cause) => message!("option-syntax", cause = cause.message()),
            Self::Unknown { game, key, mend } => message!("option-unknown", game, key, mend),
            Self::Value { key, value, cause } => message!("option-value", key, value, cause),
        }
    }
}

impl OptionInfo {
    fn spell(&self, value: &str) -> Result<String, OptionError> {
        let value = tidy(value);
        let spelled = match self.values {
            Values::Choice { values } if values.iter().any(|choice| choice.value == value) => Ok(value.clone()),
            Values::Choice { values } => {
                Err(message!("mend-use", known = one_of(values.iter().map(|choice| choice.value))))
            }
            Values::Number { min, max } => match value.parse::<u32>() {
                Ok(number) if (min..=max).contains(&number) => Ok(number.to_string()),
                _ => Err(message!("mend-number", min, max)),
            },
            Values::Text { spell } => spell(&value),
        };
        spelled.map_err(|cause| OptionError::Value { key: self.key, value: excerpt(&value), cause: cause.into() })
    }
}

/// A game and a valid value for each of its options. `Display` lists those off their default, as a record does.
#[derive(Clone)]
pub struct Options {
    game: &'static GameInfo,
    values: Vec<Cow<'static, str>>,
}

impl Options {
    /// Every option of `game` at its default.
    pub fn standard(game: &'static GameInfo) -> Self {
        Self { game, values: game.options.iter().map(|option| Cow::Borrowed(option.default)).collect() }
    }

    /// The options of `game` with `settings` in place of the defaults.
    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        game: &'static GameInfo,
        settings: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Self, OptionError> {
        let mut options = Self::standard(game);
        for (key, value) in settings {
            let key = tidy(key.as_ref());
            let Some(place) = game.options.iter().position(|option| option.key == key) else {
                let keys: Vec<&str> = game.options.iter().map(|option| option.key).collect();
                return Err(OptionError::Unknown {
                    game: game.name,
                    key: excerpt(&key),
                    mend: mend(&key, &keys).into(),
                });
            };
            if matches!(options.values[place], Cow::Owned(_)) {
                return Err(FieldError::Repeated(key).into());
            }
            options.values[place] = Cow::Owned(game.options[place].spell(value.as_ref())?);
        }
        (game.check)(&options)?;
        Ok(options)
    }

    /// Reads `key=value` words, as in a record's `Options` tag.
    pub fn parse(game: &'static GameInfo, text: &str) -> Result<Self, OptionError> {
        Self::new(game, fields::pairs(text)?)
    }

    /// The game that these options are for.
    pub fn game(&self) -> &'static GameInfo {
        self.game
    }

    /// The names of the seats, in turn order.
    pub fn seats(&self) -> &'static [&'static str] {
        (self.game.seats)(self)
    }

    /// The seat called `name`, in any case.
    pub fn seat(&self, name: &str) -> Option<Seat> {
        self.seats().iter().position(|seat| seat.eq_ignore_ascii_case(name.trim())).map(Seat::new)
    }

    /// Every option with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionInfo, &str)> {
        self.game.options.iter().zip(self.values.iter().map(AsRef::as_ref))
    }

    /// Every key with its value, as [`Options::new`] takes them.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.iter().map(|(option, value)| (option.key, value))
    }

    /// The value of the option `key`.
    ///
    /// # Panics
    /// If the game has no such option.
    pub fn get(&self, key: &str) -> &str {
        self.iter().find(|(option, _)| option.key == key).expect("a game reads only its own options").1
    }

    /// The value of the option `key`, as a number.
    ///
    /// # Panics
    /// If the game has no such option, or its values are not numbers.
    pub fn number(&self, key: &str) -> u32 {
        self.get(key).parse().expect("the option's values are numbers")
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed = self.iter().filter(|(option, value)| option.default != *value);
        f.write_str(&changed.map(|(option, value)| format!("{}={value}", option.key)).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Options({} {self})", self.game.name)
    }
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.game.name == other.game.name && self.values == other.values
    }
}

impl Eq for Options {}
