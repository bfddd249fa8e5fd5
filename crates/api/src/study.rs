//! What the study routes have beside `parlour_study`'s own types.

use std::time::Duration;

use parlour_catalog::{Error, Instant, Limits, Stop};
use parlour_core::Language;
use parlour_study::analysis::{Analysis, BestLines, Tree, check_length};
use parlour_study::review::Judgement;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{LARGE_BODY, Refusal, read_json};

/// How long an analysis searches.
pub const ANALYSIS_TIME: Duration = Duration::from_secs(9);
/// The least time between two of its answers of the same depth.
const ANALYSIS_PACE: Duration = Duration::from_millis(250);
/// The most bytes of a tree's JSON, which is several times as long as its record.
pub const LARGEST_TREE: usize = 3 * LARGE_BODY;

/// The day of the moment that is so many `milliseconds` after 1970. It changes at midnight UTC.
pub fn day_of(milliseconds: i64) -> u64 {
    milliseconds.max(0) as u64 / (24 * 60 * 60 * 1000)
}

/// Searches, telling `progress` of each new depth and a few times a second in between.
pub fn analyse(analysis: &Analysis, stop: &Stop, progress: &mut dyn FnMut(BestLines)) -> Result<BestLines, Error> {
    let (mut depth, mut told) = (0, Instant::now());
    analysis.search(Limits::time(ANALYSIS_TIME).with_stop(stop.clone()), &mut |lines| {
        if lines.depth > depth || told.elapsed() >= ANALYSIS_PACE {
            (depth, told) = (lines.depth, Instant::now());
            progress(lines);
        }
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordText {
    record: String,
}

/// The first record of `{"record": "..."}`, as a tree.
pub fn read_tree(body: &[u8]) -> Result<Tree, Refusal> {
    Ok(Tree::read(&read_json::<RecordText>(body)?.record)?)
}

/// Counts a tree's nodes without making them: `{}` is two bytes of JSON, and a node is about 170 of memory.
#[derive(Deserialize)]
struct Size {
    #[serde(default)]
    nodes: Vec<IgnoredAny>,
}

/// The JSON of a [`Tree`], as the text of a record.
pub fn write_tree(body: &[u8]) -> Result<String, Refusal> {
    check_length(read_json::<Size>(body)?.nodes.len())?;
    Ok(read_json::<Tree>(body)?.record()?.to_string())
}

/// The one event that grades one action.
#[derive(Serialize, TS)]
pub struct Judged {
    judgement: Judgement,
    done: bool,
}

impl From<Judgement> for Judged {
    fn from(judgement: Judgement) -> Self {
        Self { judgement, done: true }
    }
}

/// The last event of a stream that could not finish.
#[derive(Serialize, TS)]
pub struct Failed {
    error: String,
}

impl Failed {
    /// The event that tells of `refusal`.
    pub fn of(refusal: &Refusal, language: &Language) -> Self {
        Self { error: language.say_alone(&refusal.detail) }
    }
}
