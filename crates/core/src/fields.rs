//! Lists of `key=value` words, which is how positions and options are written.

use crate::text::{excerpt, mend, tidy};
use crate::{Message, Say, Sentence, message};

/// Far more keys than any game has. Each costs many times its text, so a longer list is not gathered.
const MOST_PAIRS: usize = 256;

/// Why text is not a list of known keys with values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum FieldError {
    /// A word has no `=`.
    NotAPair(String),
    /// A key is not one of those expected.
    Unknown {
        /// The key.
        key: String,
        /// What to write instead.
        mend: Sentence,
    },
    /// A key stands twice.
    Repeated(String),
    /// A key that is needed is not there.
    Missing(String),
    /// The list is past its limit.
    TooMany,
}

impl Say for FieldError {
    fn message(&self) -> Message {
        match self {
            Self::NotAPair(word) => message!("field-not-a-pair", word),
            Self::Unknown { key, mend } => message!("field-unknown", key, mend),
            Self::Repeated(key) => message!("given-twice", what = key),
            Self::Missing(key) => message!("field-missing", key),
            Self::TooMany => message!("field-too-many", most = MOST_PAIRS),
        }
    }
}

/// The `key=value` words of `text`, [tidied](tidy), in order. Spaces may stand round `=` and after a comma.
pub fn pairs(text: &str) -> Result<Vec<(String, String)>, FieldError> {
    let text = tidy(text);
    let mut pairs: Vec<(String, String)> = Vec::new();
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        let spaced_value = words.next_if(|next| next.starts_with('=') && !word.contains('=')).map(|next| &next[1..]);
        match (word.split_once('=').or(spaced_value.map(|value| (word, value))), pairs.last_mut()) {
            (Some((key, value)), _) => pairs.push((key.to_owned(), value.to_owned())),
            (None, Some((_, value))) if value.is_empty() || value.ends_with(',') || word.starts_with(',') => {
                value.push_str(word);
            }
            (None, _) => return Err(FieldError::NotAPair(excerpt(word))),
        }
        if pairs.len() > MOST_PAIRS {
            return Err(FieldError::TooMany);
        }
    }
    Ok(pairs)
}

/// The fields of a position: each a known key, at most once, in any order.
#[derive(Clone, Debug)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Reads `text`, whose keys must be among `keys`. Values come out in lower case.
    pub fn parse(text: &str, keys: &[&str]) -> Result<Self, FieldError> {
        let mut fields = Self(Vec::new());
        for (key, value) in pairs(text)? {
            if !keys.contains(&key.as_str()) {
                return Err(FieldError::Unknown { key: excerpt(&key), mend: mend(&key, keys).into() });
            }
            if fields.get(&key).is_some() {
                return Err(FieldError::Repeated(key));
            }
            fields.0.push((key, value));
        }
        Ok(fields)
    }

    /// The value of `key`, if it was given.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// The value of `key`, which must have been given.
    pub fn require(&self, key: &str) -> Result<&str, FieldError> {
        self.get(key).ok_or_else(|| FieldError::Missing(key.to_owned()))
    }
}

/// The items of a comma-separated value; an empty value has none.
pub fn items(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').filter(|item| !item.is_empty())
}
