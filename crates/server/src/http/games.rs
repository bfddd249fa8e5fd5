//! The games that there are.

use std::collections::BTreeMap;

use axum::Json;
use parlour_catalog::{BotName, Entry, GAMES, Length};
use parlour_core::options::{OptionInfo, Values};
use parlour_core::{GameInfo, Language, Message, Options, Seat};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::language::Reads;

#[derive(Serialize, ToSchema)]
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
    options: Vec<Value>,
    /// The levels that can be told apart in it, weakest first.
    levels: Vec<Rung>,
    /// Its yardstick bots, such as `baseline:greedy`.
    baselines: Vec<String>,
    /// How long it takes, where its options make a great difference.
    #[schema(value_type = Vec<Object>)]
    lengths: Vec<Value>,
}

#[derive(Serialize, ToSchema)]
pub struct Rung {
    bot: String,
    /// Roughly its Elo over level 1.
    elo: u32,
}

impl Game {
    fn of(game @ &Entry { info, ladder, lengths, .. }: &Entry, language: &Language) -> Self {
        let GameInfo { name, cards, .. } = *info;
        let seats = Options::standard(info).seats();
        let for_count = |count: usize| Some(Options::new(info, [("players", count.to_string())]).ok()?.seats());
        let all = (1..=Seat::MAX).filter_map(for_count).chain([seats]);
        let seats_by_players = all.map(|seats| (seats.len(), seats)).collect();
        let levels = ladder.rungs().map(|(level, elo)| Rung { bot: BotName::Level(level).to_string(), elo }).collect();
        let baselines = game.baselines().into_iter().map(|name| BotName::Baseline(name.into()).to_string()).collect();
        let say = |parts: &[&str]| language.say(&Message::named(&[&[name], parts].concat()));
        let [title, summary, notation] = ["title", "summary", "notation"].map(|part| say(&[part]));
        let options = info.options.iter().map(|option| worded_option(option, say)).collect();
        let lengths = lengths.iter().map(|length| worded_length(length, say)).collect();
        Self { name, title, summary, notation, cards, seats, seats_by_players, options, levels, baselines, lengths }
    }
}

/// `option` with the words that `say` has for the parts of an id.
fn worded_option(option: &OptionInfo, say: impl Fn(&[&str]) -> String) -> Value {
    let mut worded = json!(option);
    worded["label"] = say(&["option", option.key]).into();
    worded["description"] = say(&["option", option.key, "description"]).into();
    if let Values::Choice { values } = option.values {
        for (place, choice) in values.iter().enumerate() {
            worded["values"][place]["label"] = say(&["option", option.key, choice.value]).into();
        }
    }
    worded
}

fn worded_length(length: &Length, say: impl Fn(&[&str]) -> String) -> Value {
    let mut worded = json!(length);
    worded["label"] = say(&["length", length.option.1]).into();
    worded
}

/// Each game's seats and options.
#[utoipa::path(get, path = "/api/games", responses((status = 200, description = "The games", body = Vec<Game>)))]
pub async fn games(Reads(language): Reads) -> Json<Vec<Game>> {
    Json(GAMES.iter().map(|game| Game::of(game, language)).collect())
}
