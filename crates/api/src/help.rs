//! Hints, overlays, previews and objections, each made from the asker's own sight alone.

use std::time::Duration;

use parlour_catalog::{Bot, BotName, Error, Limits, Question, Settings, Sight, Stop, find};
use parlour_core::{Language, Message};
use parlour_table::{Access, Table};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

/// A hint takes about as long as a bot's action, within these bounds.
const HINT_TIME: (Duration, Duration) = (Duration::from_millis(50), Duration::from_secs(2));
/// Enough for so short a search, of which a class may ask for dozens at once.
const HINT_MEGABYTES: usize = 4;

/// What the strongest bot would play.
#[derive(Serialize, ToSchema, TS)]
pub struct Hint {
    seq: u64,
    /// Null if the seat cannot act now, or had best wait.
    action: Option<String>,
    /// The action and what the bot expects to follow it.
    line: Vec<String>,
    /// The share of the game's point that the seat may then expect.
    chance: Option<f32>,
}

/// What a board can overlay to help a seat.
#[derive(Serialize, TS)]
pub struct Overlay {
    seq: u64,
    #[ts(type = "unknown")]
    overlay: Value,
}

/// What an action would change.
#[derive(Serialize, TS)]
pub struct Preview {
    seq: u64,
    #[ts(type = "unknown")]
    preview: Value,
}

/// Why an action would be refused.
#[derive(Serialize, TS)]
pub struct Objection {
    /// Null if the action is legal.
    reason: Option<String>,
    message: Option<Message>,
}

impl Hint {
    /// Searches the `sight` that a table gave at `seq`, where bots act at this `pace`.
    pub fn search(seq: u64, sight: &Sight, pace: Duration, stop: &Stop) -> Result<Self, Error> {
        let limits = Limits::time((pace * 3 / 2).clamp(HINT_TIME.0, HINT_TIME.1)).with_stop(stop.clone());
        let mut bot =
            Bot::new(find(sight.options().game().name)?, &BotName::default(), Settings::new(1, HINT_MEGABYTES))?;
        let report = bot.think(sight, &Question::new(limits, seq), &mut |_| {})?;
        let (line, chance) = report.lines.into_iter().next().map(|line| (line.actions, line.chance)).unzip();
        let line = line.unwrap_or_default();
        Ok(Self { seq, action: line.first().cloned(), line, chance })
    }
}

impl Overlay {
    /// For the `sight` that a table gave at `seq`.
    pub fn of(seq: u64, sight: &Sight) -> Self {
        Self { seq, overlay: sight.overlay() }
    }
}

impl Preview {
    /// Of `action`, for the `sight` that a table gave at `seq`.
    pub fn of(seq: u64, sight: &Sight, action: &str) -> Result<Self, Error> {
        Ok(Self { seq, preview: sight.preview(action)? })
    }
}

impl Objection {
    /// To `action`, which is never played. It tells no more than playing it would.
    pub fn of(table: &Table, access: Access, action: &str, language: &Language) -> Self {
        let message = table.objection(access, action);
        Self { reason: message.as_ref().map(|message| language.say(message)), message }
    }
}
