//! One action of a game: as the referee logs it, and as a viewer may see it.

use parlour_core::words::english;
use parlour_core::{Card, Game, Language, Message, Seat};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// An action that was played. It holds secrets: show players a [`SeenStep`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Who played it.
    pub seat: Seat,
    /// The action in its proper spelling.
    pub action: String,
    /// The cards that chance chose during it.
    pub cards: Vec<Card>,
    /// The round in which it was played.
    pub round: u32,
    /// Whether it is an action that a seat may play at any moment.
    pub interjection: bool,
}

/// An action as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
#[ts(rename = "Step")]
pub struct SeenStep {
    /// Its place among the game's actions, from 0.
    pub index: usize,
    /// Who played it.
    pub seat: &'static str,
    /// The action, with `?` for a card that still lies face down.
    pub action: String,
    /// The round in which it was played.
    pub round: u32,
    /// What the viewer saw happen.
    pub events: Vec<SeenEvent>,
    /// An earlier action whose card this one turned over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reveals: Option<Reveal>,
}

/// The whole text of an action that was first seen with a `?`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Reveal {
    /// Its place among the game's actions.
    pub index: usize,
    /// The action.
    pub action: String,
}

/// An event as one viewer saw it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
#[ts(type = "{ type: string, text: string, message?: Message, [field: string]: any }")]
pub struct SeenEvent {
    /// The game's own fields, `type` among them.
    #[serde(flatten)]
    pub fields: Value,
    /// The event as a sentence.
    pub text: String,
    /// The sentence as a message, for a page to say of the people at its table.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
}

pub(crate) fn json(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).expect("views and events have string keys")
}

/// The event in English, or for a reader of `language`, who also gets its message.
pub(crate) fn seen_event<G: Game>(seen: &G::Seen, language: Option<&Language>) -> SeenEvent {
    let message = G::narrate(seen);
    let text = language.unwrap_or(english()).say(&message);
    SeenEvent { fields: json(seen), text, message: language.map(|_| message) }
}
