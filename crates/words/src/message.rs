//! Something to say, in no language yet.

use std::borrow::Cow;
use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};
use ts_rs::TS;

use crate::{Argument, english};

/// Makes a [`Message`] of an id and its arguments: `message!("barragoon-taken", square)`, or `square = value`.
///
/// It does not compile unless English has that message with just those arguments.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = $crate::check($id, &[$(stringify!($name)),*]);
        $crate::Message::new($id)$(.with(stringify!($name), $crate::message!(@argument $name $($value)?)))*
    }};
    (@argument $name:ident) => { $crate::ToArgument::to_argument(&$name) };
    (@argument $name:ident $value:expr) => { $crate::ToArgument::to_argument(&$value) };
}

/// Something to tell a reader: a stable id, and the facts that go with it. It displays as English.
#[derive(Clone, Debug, PartialEq, Eq, TS)]
#[ts(type = "{ id: string, [argument: string]: any }")]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// The message `id`, unchecked. [`message!`] is for an id that the compiler can see.
    pub const fn new(id: &'static str) -> Self {
        Self { id: Cow::Borrowed(id), arguments: Vec::new() }
    }

    /// The message whose id is these `parts` with hyphens between them.
    pub fn named(parts: &[&str]) -> Self {
        Self { id: Cow::Owned(parts.join("-")), arguments: Vec::new() }
    }

    /// Words that are not ours to translate: a person's, a library's, or those of a game from another crate.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        message!("verbatim", text = Argument::text(text))
    }

    /// This with one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }

    /// This sentence and then the `next`, neither of which has a full stop of its own.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self::new("two-sentences").with("first", Argument::Message(self)).with("second", Argument::Message(next))
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// This, its cause, and so on. A message that says where something went wrong has what did as its argument `cause`.
    pub fn causes(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |message| match message.argument("cause") {
            Some(Argument::Message(cause)) => Some(cause),
            _ => None,
        })
    }

    pub(crate) fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(known, _)| *known == name).map(|(_, argument)| argument)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&english().say(self))
    }
}

/// `{"id": "barragoon-taken", "square": "d4"}`, for a page to word.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1 + self.arguments.len()))?;
        map.serialize_entry("id", self.id())?;
        self.arguments.iter().try_for_each(|(name, argument)| map.serialize_entry(name, argument))?;
        map.end()
    }
}

/// What can be told to a reader, such as a refusal or a coach's reason.
pub trait Say {
    /// It as a message.
    fn message(&self) -> Message;
}

impl Say for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}
