//! From a record to a tree.

use parlour_catalog::{Play, Replay};
use parlour_core::Card;
use parlour_core::chance::Script;
use parlour_core::record::{self, Record, Variation};

use super::{Node, Tree, is_derived};
use crate::Refusal;
use crate::analysis::line::{changed_options, check_length, run_of};

pub fn tree(record: &Record) -> Result<Tree, Refusal> {
    check_length(count(&record.main))?;
    let mut start = Replay::of(record)?.play;
    let cards: Vec<Card> = start.steps().iter().flat_map(|step| step.cards.iter().copied()).collect();
    start.truncate(0);
    let mut nodes = Vec::new();
    follow(start.fork(), None, &record.main, &cards, &mut nodes)?;
    let others = record.tags.iter().filter(|tag| !is_derived(&tag.name));
    Ok(Tree {
        game: start.game().info.name.to_owned(),
        options: changed_options(&start),
        position: start.start_position().map(str::to_owned),
        cards: run_of(start.deal()),
        tags: others.map(|tag| (tag.name.clone(), tag.value.clone())).collect(),
        comments: record.main.comments.clone(),
        nodes,
        review: Vec::new(),
    })
}

fn count(line: &Variation) -> usize {
    line.entries.iter().map(|entry| 1 + entry.variations.iter().map(count).sum::<usize>()).sum()
}

fn follow(
    mut play: Play,
    mut parent: Option<usize>,
    line: &Variation,
    cards: &[Card],
    nodes: &mut Vec<Node>,
) -> Result<(), Refusal> {
    let (mut script, seats) = (Script::new(cards), play.seats());
    for entry in &line.entries {
        let (before, place) = ((!entry.variations.is_empty()).then(|| play.fork()), nodes.len());
        let step = play.act(None, &entry.action, &mut script)?;
        nodes.push(Node {
            parent,
            action: step.action.clone(),
            seat: seats[step.seat.index()].to_owned(),
            round: step.round,
            cards: run_of(&step.cards),
            marks: entry.marks.clone(),
            preface: Vec::new(),
            comments: entry.comments.clone(),
        });
        for (other, before) in entry.variations.iter().zip(before.iter().cycle()) {
            let (first, run) = (nodes.len(), record::command(&other.comments, "cards").unwrap_or(""));
            follow(before.fork(), parent, other, &Card::parse_run(run)?, nodes)?;
            let words = other.comments.iter().map(|comment| without_cards(comment)).filter(|words| !words.is_empty());
            // A variation that is all comment has no action to stand before.
            match nodes.get_mut(first) {
                Some(head) => head.preface.extend(words),
                None => nodes[place].comments.extend(words),
            }
        }
        parent = Some(place);
    }
    Ok(())
}

/// Each node has its own cards, and the command is made anew from them.
fn without_cards(comment: &str) -> String {
    let Some(start) = comment.to_ascii_lowercase().find("[%cards") else { return comment.to_owned() };
    let after = comment[start..].split_once(']').map_or("", |(_, after)| after);
    format!("{}{after}", &comment[..start]).trim().to_owned()
}
