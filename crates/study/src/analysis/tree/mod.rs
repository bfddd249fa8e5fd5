//! Records as trees that a page can edit, and back.

mod read;
mod write;

use std::collections::BTreeMap;

use parlour_core::message;
use parlour_core::record::{Reader, Record};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::line::check_length;
use crate::review::Judgement;
use crate::{Ground, Refusal};

/// The tags that a tree holds in fields of their own.
const DERIVED_TAGS: [&str; 5] = ["Game", "Format", "Options", "Position", "Cards"];

/// A record with all its actions in one list.
#[derive(Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "FlatTree")]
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
    #[ts(as = "Option<_>", optional)]
    review: Vec<Judgement>,
}

#[derive(Default, Deserialize, Serialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "FlatNode")]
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

fn is_derived(tag: &str) -> bool {
    DERIVED_TAGS.iter().any(|derived| derived.eq_ignore_ascii_case(tag))
}

impl Tree {
    /// Checks the first record of `text`, and gives it as a tree.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let first =
            Reader::new(text.as_bytes()).next().ok_or(Ground::Illegal.because(message!("study-empty-record")))?;
        read::tree(&first?)
    }

    /// Checks it, and gives it as a record.
    pub fn record(&self) -> Result<Record, Refusal> {
        check_length(self.nodes.len())?;
        write::record(self)
    }
}
