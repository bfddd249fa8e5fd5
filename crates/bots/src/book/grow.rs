//! Drop-out expansion: a book grows at the end of the line that costs least, a line's cost being the chances that both
//! seats give away along it and a toll for each action. So good lines run deep, and poor ones are answered and left.
//!
//! Each step depends on the book alone, never on how it was grown, so a book that is resumed comes out the same.

use parlour_core::Options;
use parlour_core::chance::split;
use parlour_search::{Limits, Line, MAX_POINTS, Score};

use super::file::DEEPEST;
use super::{Book, BookPosition, Worth, after, start};
use crate::{HasBots, Level, Question, Settings, Sight};

/// The toll, in thousandths of a game, for a position's best action and for any other.
const TOLL_OF_BEST: u32 = 3;
const TOLL_OF_OTHERS: u32 = 12;
/// The toll for asking a position for more actions.
const TOLL_OF_WIDENING: u32 = 24;
/// The actions that a line needs in order to be worth showing as one of the best.
const WORTH_SHOWING: usize = 12;
/// How many actions one search values, where a position is not among the first few.
const LINES: usize = 4;

/// A search that would make the book larger.
#[derive(Clone, Copy)]
enum Step {
    /// Of the position after an action, which is not yet in the book.
    Follow { entry: usize, choice: usize },
    /// Of the actions that a position does not list, once all that it lists have been followed.
    Widen { entry: usize },
}

impl<G: HasBots> Book<G> {
    /// Makes one search and takes its result in. Returns false if no line is left to follow.
    pub fn grow(&mut self) -> bool {
        let entry = match self.next_step() {
            None if self.entries.is_empty() => self.add(Vec::new(), start()),
            None => return false,
            Some(Step::Widen { entry }) => entry,
            Some(Step::Follow { entry, choice }) => {
                let BookPosition { path, state, choices, .. } = &self.entries[entry];
                let action = choices[choice].action;
                self.add([path.as_slice(), &[action]].concat(), after(state, action))
            }
        };
        for line in self.search(entry) {
            if !self.covers(entry, line.actions[0]) {
                self.list(entry, line.actions[0], worth_of(&line));
            }
        }
        self.settle();
        true
    }

    fn next_step(&mut self) -> Option<Step> {
        // Whatever somebody opens with, the book has an answer.
        let unanswered = self.entries.first()?.choices.iter().position(|choice| choice.next.is_none());
        if let Some(choice) = unanswered {
            return Some(Step::Follow { entry: 0, choice });
        }
        // Until the best lines are long enough, every other position goes to the shortest of them.
        let shortest = self.ends_of_best_lines().into_iter().filter(|&(_, entry)| self.may_follow(entry, 0)).min();
        if let Some((..WORTH_SHOWING, entry)) = shortest.filter(|_| self.entries.len().is_multiple_of(2)) {
            return Some(Step::Follow { entry, choice: 0 });
        }
        let mut cheapest = vec![None; self.entries.len()];
        for entry in self.settle() {
            cheapest[entry] = self.cheapest_from(entry, &cheapest);
        }
        cheapest[0].map(|(_, step)| step)
    }

    /// The step that costs least from `entry`, given the same for all the entries that follow it.
    fn cheapest_from(&self, entry: usize, cheapest: &[Option<(u32, Step)>]) -> Option<(u32, Step)> {
        let position @ BookPosition { choices, .. } = &self.entries[entry];
        let followed = choices.iter().enumerate().filter_map(|(rank, choice)| {
            let (cost, step) = match choice.next {
                Some(next) => cheapest[next.entry]?,
                None => self.may_follow(entry, rank).then_some((0, Step::Follow { entry, choice: rank }))?,
            };
            Some((cost + position.loss(choice.worth) + if rank == 0 { TOLL_OF_BEST } else { TOLL_OF_OTHERS }, step))
        });
        let may_widen = choices.iter().all(|choice| choice.next.is_some()) && !self.unlisted(entry).is_empty();
        // The search thought no more of an unlisted action than of the worst that it listed.
        let bound = choices.iter().map(|choice| choice.searched).min().filter(|_| may_widen);
        let widened = bound.map(|bound| (position.loss(bound) + TOLL_OF_WIDENING, Step::Widen { entry }));
        followed.chain(widened).min_by_key(|&(cost, _)| cost)
    }

    fn may_follow(&self, entry: usize, choice: usize) -> bool {
        let BookPosition { path, state, choices, .. } = &self.entries[entry];
        path.len() < DEEPEST && after(state, choices[choice].action).to_act().is_some()
    }

    /// The legal actions that `entry` does not cover; where it is symmetric, one of each pair.
    fn unlisted(&self, entry: usize) -> Vec<G::Action> {
        let BookPosition { state, is_symmetric, .. } = &self.entries[entry];
        let is_first_of_pair = |action| state.action_text(action) <= state.action_text((self.openings.mirror)(action));
        let mut actions = Vec::new();
        state.to_act().into_iter().for_each(|seat| state.legal(seat, &mut |action| actions.push(action)));
        actions.retain(|&action| !self.covers(entry, action) && (!is_symmetric || is_first_of_pair(action)));
        actions
    }

    /// The best of the actions that `entry` does not cover, by a bot that has searched nothing else.
    fn search(&self, entry: usize) -> Vec<Line<G::Action>> {
        let (BookPosition { path, state, .. }, only) = (&self.entries[entry], self.unlisted(entry));
        let Some(seat) = state.to_act() else { return Vec::new() };
        // Most readers are near the start, so there the book is wider, and its searches longer to match.
        let lines = match path.len() {
            0 => only.len().max(LINES),
            1 | 2 => LINES + 2,
            _ => LINES,
        };
        let nodes = self.recipe.nodes.saturating_mul(lines as u64) / LINES as u64;
        let seed = split(self.recipe.seed, (self.openings.hash)(state));
        let question = Question::new(Limits::nodes(nodes), seed).with_lines(lines).with_only(only);
        let sight = Sight::of(&Options::standard(G::INFO), state, [], seat);
        G::engine(Level::TOP, Settings::default()).think(&sight, &question, &mut |_| {}).lines
    }
}

fn worth_of<A>(line: &Line<A>) -> Worth {
    let points = match line.score {
        Score::Points(points) => points.clamp(-MAX_POINTS, MAX_POINTS),
        Score::WinIn(_) => MAX_POINTS,
        Score::LossIn(_) => -MAX_POINTS,
    };
    Worth { chance: (line.chance.clamp(0.0, 1.0) * Worth::CERTAIN as f32).round() as u32, points }
}
