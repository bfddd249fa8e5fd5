//! Turning a position into a puzzle: the least number of moves that forces a theme's goal, and every way to do it.

use parlour_core::{Game, Seat};
use parlour_search::proof::{Prover, Standing, TooLarge};

use super::{Answer, Deed, Quest, Solution, Stage};

/// A position with more right first actions than this asks nothing of the solver.
const MOST_FIRST_ANSWERS: usize = 3;
/// Nor does one with more right actions than this in all.
const MOST_ANSWERS: usize = 60;

pub(super) fn solve<S: Stage>(quest: &Quest<S>, theme: &'static str, start: &S, nodes: u64) -> Option<Solution> {
    let seat = start.chooser().filter(|_| (quest.may_lie_in)(start))?;
    let prover = Prover::new(&quest.goal, start, seat, nodes);
    let mut tree = Tree { prover, seat, promise: quest.promise, room: MOST_ANSWERS, main: None };
    let moves = tree.least_moves(start, *quest.moves.end()).ok()?.filter(|moves| quest.moves.contains(moves))?;
    let answers = tree.answers(start, moves, 0.0, MOST_FIRST_ANSWERS).ok()?;
    let (_, bits) = tree.main.filter(|(end, _)| (quest.is_shown_by)(end))?;
    Some(Solution { theme, position: start.state().position(), moves, bits, answers })
}

struct Tree<'a, S: Stage> {
    prover: Prover<'a, S>,
    seat: Seat,
    promise: fn(&S, Seat) -> i32,
    /// How many more answers there may be.
    room: usize,
    /// Where the main line ends, and its bits.
    main: Option<(S, f32)>,
}

impl<S: Stage> Tree<'_, S> {
    fn least_moves(&mut self, state: &S, most: u32) -> Result<Option<u32>, TooLarge> {
        for moves in 0..=most {
            if self.prover.forces(state, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    fn answers(&mut self, state: &S, moves: u32, bits: f32, most: usize) -> Result<Vec<Answer>, TooLarge> {
        if self.prover.standing(state, moves) == Standing::Reached {
            self.main.get_or_insert_with(|| (state.clone(), bits));
            return Ok(Vec::new());
        }
        let (choices, mut right) = (state.sorted_choices(), Vec::new());
        for &choice in &choices {
            let Some((next, moves)) = self.prover.after(state, choice, moves) else { continue };
            if self.prover.forces(&next, moves)? {
                right.push((choice, next, moves));
                self.room = self.room.checked_sub(1).filter(|_| right.len() <= most).ok_or(TooLarge)?;
            }
        }
        let bits = bits + (choices.len() as f32 / right.len() as f32).log2();
        let answer = |(choice, mut next, moves): (S::Choice, S, u32)| {
            let mut deeds = Vec::from_iter(state.deed(choice));
            while next.chooser() != Some(self.seat) && self.prover.standing(&next, moves) == Standing::Open {
                deeds.extend(self.reply(&mut next, moves)?);
            }
            let cards = deeds.iter().flat_map(|deed| deed.cards.iter().copied()).collect();
            let mut actions = deeds.into_iter().map(|deed| deed.action);
            let (action, replies) = (actions.next().ok_or(TooLarge)?, actions.collect());
            Ok(Answer { action, replies, cards, then: self.answers(&next, moves, bits, MOST_ANSWERS)? })
        };
        right.into_iter().map(answer).collect()
    }

    /// Makes a choice that leaves the solver needing the most moves, and of those the one with fewest right answers.
    /// It keeps to the cards as they were dealt, so that all the lines fit one record.
    fn reply(&mut self, state: &mut S, moves: u32) -> Result<Option<Deed>, TooLarge> {
        let mut best = None;
        for choice in state.sorted_choices().into_iter().filter(|&choice| state.is_as_dealt(choice)) {
            let Some((next, _)) = self.prover.after(state, choice, moves) else { continue };
            let needed = self.least_moves(&next, moves.saturating_sub(1))?.unwrap_or(moves);
            let promise = state.chooser().map(|defender| (self.promise)(&next, defender));
            let stubbornness = (needed, std::cmp::Reverse(self.quick_wins(&next, needed)), promise);
            if best.as_ref().is_none_or(|(most, _, _)| stubbornness > *most) {
                best = Some((stubbornness, choice, next));
            }
        }
        let (_, choice, next) = best.ok_or(TooLarge)?;
        Ok(std::mem::replace(state, next).deed(choice))
    }

    /// How many choices reach the goal at once.
    fn quick_wins(&self, state: &S, moves: u32) -> usize {
        let mut count = 0;
        state.choices(&mut |choice| {
            let after = self.prover.after(state, choice, moves);
            count +=
                usize::from(after.is_some_and(|(next, left)| self.prover.standing(&next, left) == Standing::Reached));
        });
        count
    }
}
