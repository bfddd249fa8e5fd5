//! Records as trees that a page can edit, and back.

mod read;
mod write;

use std::collections::BTreeMap;

use axum::Json;
use parlour_core::message;
use parlour_core::record::Reader;
use parlour_study::review::Judgement;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::line::check_length;
use crate::http::blocking::run_blocking;
use crate::http::body::{LARGE_BODY, Raw};
use crate::refusal::{Code, Refusal};

/// A tree's JSON is several times as long as its record.
const LARGEST_TREE: usize = 3 * LARGE_BODY;
/// The tags that a tree holds in fields of their own.
const DERIVED_TAGS: [&str; 5] = ["Game", "Format", "Options", "Position", "Cards"];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Tree {
    game: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    position: Option<String>,
    /// The random cards before the first action.
    #[serde(default)]
    cards: String,
    /// Every other tag, as a name and a value.
    #[serde(default)]
    tags: Vec<(String, String)>,
    /// Those before the first action.
    #[serde(default)]
    comments: Vec<String>,
    /// A parent comes before its children. The first child carries the line on; the others are variations.
    #[serde(default)]
    nodes: Vec<Node>,
    /// The judgements of the main line's first actions, to be written into the record.
    #[serde(default, skip_serializing)]
    review: Vec<Judgement>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Node {
    /// The place in `nodes` of the action before it; null at the start.
    parent: Option<usize>,
    action: String,
    seat: String,
    round: u32,
    /// Its own random cards.
    cards: String,
    marks: Vec<u8>,
    /// The comments before it, at the head of a variation.
    preface: Vec<String>,
    comments: Vec<String>,
}

/// Counts a tree's nodes without making them: `{}` is two bytes of JSON, and a node is about 170 of memory.
#[derive(Deserialize)]
struct Size {
    #[serde(default)]
    nodes: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordText {
    record: String,
}

fn is_derived(tag: &str) -> bool {
    DERIVED_TAGS.iter().any(|derived| derived.eq_ignore_ascii_case(tag))
}

/// Checks the first record of a text, and gives it as a tree.
pub async fn read_tree(body: Raw<LARGE_BODY>) -> Result<Json<Tree>, Refusal> {
    run_blocking(move || {
        let RecordText { record } = body.json()?;
        let first =
            Reader::new(record.as_bytes()).next().ok_or(Code::Illegal.because(message!("study-empty-record")))?;
        read::tree(&first.map_err(Refusal::illegal)?).map(Json)
    })
    .await
}

/// Checks a tree, and gives it as a record.
pub async fn write_tree(body: Raw<LARGEST_TREE>) -> Result<String, Refusal> {
    run_blocking(move || {
        check_length(body.json::<Size>()?.nodes.len())?;
        Ok(write::record(&body.json()?)?.to_string())
    })
    .await
}
