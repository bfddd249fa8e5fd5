//! The games that there are.

use std::collections::BTreeMap;

use parlour_catalog::{BotName, Entry, Length};
use parlour_core::options::{Choice, OptionInfo, Values};
use parlour_core::words::english;
use parlour_core::{Language, Message, Options, Seat};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// A game, with all that there is to choose about it.
#[derive(Serialize, ToSchema, TS)]
pub struct Game {
    name: &'static str,
    title: String,
    summary: String,
    notation: String,
    /// Whether it has hidden cards.
    cards: bool,
    /// Its seats in turn order, under the default options.
    #[schema(value_type = Vec<String>)]
    seats: &'static [&'static str],
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    seats_by_players: BTreeMap<usize, &'static [&'static str]>,
    #[schema(value_type = Vec<Object>)]
    options: Vec<OptionView>,
    /// The levels that can be told apart in it, weakest first.
    levels: Vec<Rung>,
    /// Its yardstick bots, such as `baseline:greedy`.
    baselines: Vec<String>,
    /// How long it takes, where its options make a great difference.
    #[schema(value_type = Vec<Object>)]
    lengths: Vec<LengthView>,
}

#[derive(Serialize, ToSchema, TS)]
pub struct Rung {
    bot: String,
    /// Roughly its Elo over level 1.
    elo: u32,
}

/// An option in the reader's language.
#[derive(Serialize, TS)]
struct OptionView {
    key: &'static str,
    label: String,
    description: String,
    default: &'static str,
    #[serde(flatten)]
    values: ValuesView,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ValuesView {
    Choice { values: Vec<ChoiceView> },
    Number { min: u32, max: u32 },
    Text,
}

#[derive(Serialize, TS)]
struct ChoiceView {
    value: &'static str,
    label: String,
}

/// A [`Length`] in the reader's language.
#[derive(Serialize, TS)]
struct LengthView {
    players: usize,
    label: String,
    option: (&'static str, &'static str),
    rounds: u32,
}

/// One game's words in one language.
#[derive(Clone, Copy)]
struct Wording<'a> {
    game: &'static str,
    language: &'a Language,
}

impl Wording<'_> {
    /// The message whose id has these `parts` after the game's name. A game from another crate has only its `own` words.
    fn say(self, parts: &[&str], own: &str) -> String {
        let message = Message::named(&[&[self.game], parts].concat());
        if english().has(message.id()) { self.language.say(&message) } else { own.to_owned() }
    }

    fn option(self, &OptionInfo { key, label, description, default, ref values }: &OptionInfo) -> OptionView {
        let choice =
            |&Choice { value, label }: &Choice| ChoiceView { value, label: self.say(&["option", key, value], label) };
        let values = match *values {
            Values::Choice { values } => ValuesView::Choice { values: values.iter().map(choice).collect() },
            Values::Number { min, max } => ValuesView::Number { min, max },
            Values::Text { .. } => ValuesView::Text,
        };
        let (label, description) =
            (self.say(&["option", key], label), self.say(&["option", key, "description"], description));
        OptionView { key, label, description, default, values }
    }

    fn length(self, &Length { players, label, option, rounds }: &Length) -> LengthView {
        LengthView { players, label: self.say(&["length", option.1], label), option, rounds }
    }
}

impl Game {
    fn of(game @ &Entry { info, ladder, lengths, .. }: &Entry, language: &Language) -> Self {
        let (seats, wording) = (Options::standard(info).seats(), Wording { game: info.name, language });
        let for_count = |count: usize| Some(Options::new(info, [("players", count.to_string())]).ok()?.seats());
        let all_seats = (1..=Seat::MAX).filter_map(for_count).chain([seats]);
        Self {
            name: info.name,
            title: wording.say(&["title"], info.title),
            summary: wording.say(&["summary"], info.summary),
            notation: wording.say(&["notation"], info.notation),
            cards: info.cards,
            seats,
            seats_by_players: all_seats.map(|seats| (seats.len(), seats)).collect(),
            options: info.options.iter().map(|option| wording.option(option)).collect(),
            levels: ladder.rungs().map(|(level, elo)| Rung { bot: BotName::Level(level).to_string(), elo }).collect(),
            baselines: game.baselines().into_iter().map(|name| BotName::Baseline(name.into()).to_string()).collect(),
            lengths: lengths.iter().map(|length| wording.length(length)).collect(),
        }
    }
}

/// Every game, in `language`.
pub fn games(language: &Language) -> Vec<Game> {
    parlour_catalog::games().into_iter().map(|game| Game::of(game, language)).collect()
}
