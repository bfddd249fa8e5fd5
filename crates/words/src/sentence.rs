//! A message together with its words.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use crate::{Argument, Language, Message, ToArgument};

/// A sentence that can be used as its text, and can still be put into another language. It starts out in English.
#[derive(Clone, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub struct Sentence {
    text: String,
    message: Box<Message>,
}

impl Sentence {
    /// Puts it into `language`.
    #[doc(hidden)]
    pub fn reword(&mut self, language: &Language) {
        self.text = language.say(&self.message);
    }

    /// What it says.
    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl From<Message> for Sentence {
    fn from(message: Message) -> Self {
        Self { text: message.to_string(), message: Box::new(message) }
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Message::verbatim(text).into()
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Message::verbatim(text).into()
    }
}

impl From<Sentence> for String {
    fn from(sentence: Sentence) -> Self {
        sentence.text
    }
}

impl Deref for Sentence {
    type Target = String;

    fn deref(&self) -> &String {
        &self.text
    }
}

impl PartialEq<str> for Sentence {
    fn eq(&self, text: &str) -> bool {
        self.text == text
    }
}

impl PartialEq<&str> for Sentence {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

impl ToArgument for Sentence {
    fn to_argument(&self) -> Argument {
        self.message.to_argument()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.text, f)
    }
}

impl fmt::Debug for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
    }
}

impl Serialize for Sentence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Sentence {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}
