//! The facts that go with a message.

use std::borrow::Cow;
use std::fmt::Display;

use serde::Serialize;

use crate::Message;

/// One fact of a [`Message`]. Seats, cards and faces go by their names in the notation, and each language has its own
/// forms for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    /// Notation, a person's name, or a key to choose by. It is never translated.
    Text(Cow<'static, str>),
    /// A whole number.
    Number(i64),
    /// Another message.
    Message(Message),
    /// Several.
    List {
        /// In order.
        items: Vec<Argument>,
        /// The id of the message that joins the last to the others.
        joiner: &'static str,
    },
}

impl Argument {
    /// `value` as it displays.
    pub fn text(value: impl Display) -> Self {
        Self::Text(Cow::Owned(value.to_string()))
    }

    /// A fixed `name`.
    pub const fn name(name: &'static str) -> Self {
        Self::Text(Cow::Borrowed(name))
    }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: ToArgument>) -> Argument {
    Argument::List { items: items.into_iter().map(|item| item.to_argument()).collect(), joiner: "list-and" }
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item: ToArgument>) -> Argument {
    Argument::List { items: items.into_iter().map(|item| item.to_argument()).collect(), joiner: "list-or" }
}

/// What can be a fact of a message.
pub trait ToArgument {
    /// It as an argument.
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

impl ToArgument for Argument {
    fn to_argument(&self) -> Argument {
        self.clone()
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

macro_rules! arguments {
    ($convert:expr => $($kind:ty),*) => {$(
        impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                $convert(self.to_owned())
            }
        }
    )*};
}

arguments!(|text| Argument::Text(Cow::Owned(text)) => str, String);
arguments!(Argument::text => char);
arguments!(|is_so| Argument::name(if is_so { "yes" } else { "no" }) => bool);
arguments!(|number| Argument::Number(i64::from(number)) => u8, u16, u32, i32);
arguments!(Argument::Number => i64);
arguments!(|number| Argument::Number(i64::try_from(number).unwrap_or(i64::MAX)) => u64, usize);
