//! Turning a position into a puzzle: the least number of moves that forces a theme's goal, and every way to do it.

use std::ops::RangeInclusive;

use parlour_core::{Game, Seat};
use parlour_search::proof::{Goal, Prover, Standing, TooLarge};
use serde::Serialize;

/// A kind of puzzle.
pub struct Theme<G: Game> {
    /// Its name in records.
    pub name: &'static str,
    /// What the solver is asked to do within `moves`, a phrase such as "two moves".
    pub task: fn(moves: &str) -> String,
    /// How many moves a puzzle of this kind may need.
    pub moves: RangeInclusive<u32>,
    /// What has to be forced.
    pub goal: Goal<G>,
    /// Whether a position is worth searching for one at all.
    pub may_lie_in: fn(&G) -> bool,
    /// Whether a solution that ends in this state shows the theme off.
    pub is_shown_by: fn(&G) -> bool,
    /// How well a state suits a seat, by which equally stubborn defences are told apart.
    pub promise: fn(&G, Seat) -> i32,
}

/// A proved puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The theme's name.
    pub theme: &'static str,
    /// What the solver is asked to do, as a sentence.
    pub task: String,
    /// The least number of moves that force the goal.
    pub moves: u32,
    /// How unlikely guessing is to solve it: the sum, along the main line, of log2(legal actions / right ones).
    pub bits: f32,
    /// Every right first action, the main line first.
    pub answers: Vec<Answer>,
}

/// A right action of the solver, and how the puzzle goes on after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    /// The action.
    pub action: String,
    /// The most stubborn actions of the others, up to the solver's next.
    pub replies: Vec<String>,
    /// Every right action after those; none once the puzzle is solved.
    pub then: Vec<Answer>,
}

/// A position with more right first actions than this asks nothing of the solver.
const MOST_FIRST_ANSWERS: usize = 3;
/// Nor does one with more right actions than this in all.
const MOST_ANSWERS: usize = 60;

impl<G: Game> Theme<G> {
    /// The puzzle that `state` is for the seat waited for, if it is one and `nodes` suffice to prove all of it.
    pub fn solve(&self, state: &G, nodes: u64) -> Option<Solution> {
        let seat = state.to_act().filter(|_| (self.may_lie_in)(state))?;
        let mut tree = Tree {
            prover: Prover::new(&self.goal, state, seat, nodes),
            seat,
            promise: self.promise,
            room: MOST_ANSWERS,
            main: None,
        };
        let moves = tree.least_moves(state, *self.moves.end()).ok()?.filter(|moves| self.moves.contains(moves))?;
        let answers = tree.answers(state, moves, 0.0, MOST_FIRST_ANSWERS).ok()?;
        let (_, bits) = tree.main.filter(|(end, _)| (self.is_shown_by)(end))?;
        let count = ["one move", "two moves", "three moves", "four moves"].get(moves as usize - 1);
        let task = (self.task)(&count.map_or_else(|| format!("{moves} moves"), ToString::to_string));
        Some(Solution { theme: self.name, task, moves, bits, answers })
    }
}

struct Tree<'a, G: Game> {
    prover: Prover<'a, G>,
    seat: Seat,
    promise: fn(&G, Seat) -> i32,
    /// How many more answers there may be.
    room: usize,
    /// Where the main line ends, and its bits.
    main: Option<(G, f32)>,
}

impl<G: Game> Tree<'_, G> {
    fn least_moves(&mut self, state: &G, most: u32) -> Result<Option<u32>, TooLarge> {
        for moves in 0..=most {
            if self.prover.forces(state, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    fn actions(state: &G) -> Vec<G::Action> {
        let mut actions = Vec::new();
        state.to_act().into_iter().for_each(|seat| state.legal(seat, &mut |action| actions.push(action)));
        actions
    }

    /// The same by their spelling, so that a puzzle outlives a change to the order in which actions are generated.
    fn sorted_actions(state: &G) -> Vec<G::Action> {
        let mut actions = Self::actions(state);
        actions.sort_by_cached_key(|&action| state.action_text(action));
        actions
    }

    fn answers(&mut self, state: &G, moves: u32, bits: f32, most: usize) -> Result<Vec<Answer>, TooLarge> {
        if self.prover.standing(state, moves) == Standing::Reached {
            self.main.get_or_insert_with(|| (state.clone(), bits));
            return Ok(Vec::new());
        }
        let (actions, mut right) = (Self::sorted_actions(state), Vec::new());
        for &action in &actions {
            let Some((next, moves)) = self.prover.after(state, action, moves) else { continue };
            if self.prover.forces(&next, moves)? {
                right.push((state.action_text(action), next, moves));
                self.room = self.room.checked_sub(1).filter(|_| right.len() <= most).ok_or(TooLarge)?;
            }
        }
        let bits = bits + (actions.len() as f32 / right.len() as f32).log2();
        let answer = |(action, mut next, moves): (String, G, u32)| {
            let mut replies = Vec::new();
            while next.to_act() != Some(self.seat) && self.prover.standing(&next, moves) == Standing::Open {
                replies.push(self.reply(&mut next, moves)?);
            }
            Ok(Answer { action, replies, then: self.answers(&next, moves, bits, MOST_ANSWERS)? })
        };
        right.into_iter().map(answer).collect()
    }

    /// Plays an action that leaves the solver needing the most moves, and of those the one with fewest right answers.
    fn reply(&mut self, state: &mut G, moves: u32) -> Result<String, TooLarge> {
        let mut best = None;
        for action in Self::sorted_actions(state) {
            let Some((next, _)) = self.prover.after(state, action, moves) else { continue };
            let needed = self.least_moves(&next, moves.saturating_sub(1))?.unwrap_or(moves);
            let promise = state.to_act().map(|defender| (self.promise)(&next, defender));
            let stubbornness = (needed, std::cmp::Reverse(self.quick_wins(&next, needed)), promise);
            if best.as_ref().is_none_or(|(most, _, _)| stubbornness > *most) {
                best = Some((stubbornness, action, next));
            }
        }
        let (_, action, next) = best.ok_or(TooLarge)?;
        Ok(std::mem::replace(state, next).action_text(action))
    }

    /// How many actions reach the goal at once.
    fn quick_wins(&self, state: &G, moves: u32) -> usize {
        let after = Self::actions(state).into_iter().filter_map(|action| self.prover.after(state, action, moves));
        after.filter(|(next, moves)| self.prover.standing(next, *moves) == Standing::Reached).count()
    }
}
