//! From a tree to a record.

use parlour_catalog::Replay;
use parlour_core::message;
use parlour_core::record::{Entry, FORMAT, MAX_DEPTH, MAX_TAGS, Record, Variation, cards_comment};
use parlour_core::text::excerpt;

use super::{DERIVED_TAGS, Node, Tree, is_derived};
use crate::review::annotate;
use crate::{Ground, Refusal};

/// With the most actions that a tree may have, this keeps its record one that can be read again.
const MOST_NOTES: usize = 200_000;

pub fn record(tree: &Tree) -> Result<Record, Refusal> {
    let notes: usize = tree.nodes.iter().map(|node| node.marks.len() + node.preface.len() + node.comments.len()).sum();
    Ground::TooLarge.unless(tree.comments.len() + notes <= MOST_NOTES, message!("study-too-many-notes"))?;
    let branches = Branches::of(&tree.nodes)?;
    let (main, cards) = branches.line(branches.after(None).first().copied(), tree.comments.clone(), 0)?;
    let mut record = Record { main, ..Record::default() };
    let options: Vec<_> = tree.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
    let position = tree.position.clone().unwrap_or_default();
    let derived = [tree.game.clone(), FORMAT.to_string(), options.join(" "), position, tree.cards.clone() + &cards];
    for (name, value) in DERIVED_TAGS.into_iter().zip(derived).filter(|(_, value)| !value.is_empty()) {
        record.set_tag(name, value);
    }
    Ground::TooLarge.unless(tree.tags.len() + DERIVED_TAGS.len() < MAX_TAGS, message!("study-too-many-tags"))?;
    for (name, value) in &tree.tags {
        let is_word = !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
        if !is_word || is_derived(name) {
            return Err(Ground::Illegal.because(message!("study-bad-tag-name", name = excerpt(name))));
        }
        record.set_tag(name, value);
    }
    // No line number would mean anything: the record was never a text.
    let Replay { play, ending, .. } =
        Replay::of(&record).map_err(|error| Ground::Illegal.because(error.fault().clone()))?;
    ending.write(&mut record, play.seats());
    let judged = tree.review.iter().map(|judgement| &judgement.action);
    let is_of_main_line = judged.eq(play.steps().iter().take(tree.review.len()).map(|step| &step.action));
    Ground::Illegal.unless(is_of_main_line, message!("study-other-review"))?;
    annotate(&tree.review, &play, &mut record);
    Ok(record)
}

struct Branches<'a> {
    nodes: &'a [Node],
    /// The actions at the start, and then each node's children.
    children: Vec<Vec<usize>>,
}

impl<'a> Branches<'a> {
    fn of(nodes: &'a [Node]) -> Result<Self, Refusal> {
        let mut children = vec![Vec::new(); nodes.len() + 1];
        for (place, node) in nodes.iter().enumerate() {
            Ground::Illegal.unless(node.parent.is_none_or(|parent| parent < place), message!("study-node-order"))?;
            children[node.parent.map_or(0, |parent| parent + 1)].push(place);
        }
        Ok(Self { nodes, children })
    }

    fn after(&self, parent: Option<usize>) -> &[usize] {
        &self.children[parent.map_or(0, |parent| parent + 1)]
    }

    /// The line that begins with the node `first`, and its random cards.
    fn line(&self, first: Option<usize>, comments: Vec<String>, depth: usize) -> Result<(Variation, String), Refusal> {
        Ground::TooLarge.unless(depth <= MAX_DEPTH, message!("study-too-deep"))?;
        let (mut line, mut cards, mut round) = (Variation { comments, entries: Vec::new() }, String::new(), 0);
        for place in std::iter::successors(first, |&place| self.after(Some(place)).first().copied()) {
            let node = &self.nodes[place];
            let before = line.entries.last_mut().map_or(&mut line.comments, |entry| &mut entry.comments);
            before.extend_from_slice(&node.preface);
            let rivals = self.after(node.parent).strip_prefix(&[place]).unwrap_or_default();
            line.entries.push(Entry {
                number: (std::mem::replace(&mut round, node.round) != node.round).then_some(node.round),
                marks: node.marks.clone(),
                comments: node.comments.clone(),
                variations: rivals.iter().map(|&rival| self.variation(rival, depth + 1)).collect::<Result<_, _>>()?,
                ..Entry::new(&node.action)
            });
            cards += &node.cards;
        }
        Ok((line, cards))
    }

    fn variation(&self, first: usize, depth: usize) -> Result<Variation, Refusal> {
        let (mut line, cards) = self.line(Some(first), Vec::new(), depth)?;
        line.comments.splice(..0, cards_comment(&cards));
        Ok(line)
    }
}
