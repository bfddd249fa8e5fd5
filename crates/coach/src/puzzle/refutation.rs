//! How a wrong action in a puzzle fails: a line in which each choice of the others is proved to spoil the goal.

use std::cmp::Reverse;

use parlour_core::{Game, Message, Seat};
use parlour_search::proof::{Prover, Standing};

use super::{Played, Quest, Refutation, Shown, Stage};

pub(super) fn refute<S: Stage>(
    quest: &Quest<S>,
    start: &S,
    mut moves: u32,
    played: &Played<S::Game>,
    wrong: <S::Game as Game>::Action,
    nodes: u64,
) -> Option<Refutation> {
    let (seat, mut now) = (start.chooser()?, start.clone());
    for &(action, cards) in played {
        let is_move = now.state().actor(action) == Some(seat) && (quest.goal.is_move)(S::choice(action));
        moves = moves.checked_sub(is_move.into())?;
        now.follow(action, cards);
    }
    let [prover, doubter] = [nodes, nodes / DOUBT_SHARE].map(|nodes| Prover::new(&quest.goal, start, seat, nodes));
    Refuter { quest, start, prover, doubter, seat, now, moves }.line(S::choice(wrong))
}

/// Whether a defence mattered only chooses the words, so it gets this part of the nodes.
const DOUBT_SHARE: u64 = 10;

struct Refuter<'a, S: Stage> {
    quest: &'a Quest<S>,
    start: &'a S,
    prover: Prover<'a, S>,
    /// Looks for a choice of the others that would have let the solver through.
    doubter: Prover<'a, S>,
    seat: Seat,
    now: S,
    moves: u32,
}

/// Whether the solver is proved not to force the goal after `choice`.
fn spoils<S: Stage>(prover: &mut Prover<'_, S>, now: &S, moves: u32, choice: S::Choice) -> bool {
    prover.after(now, choice, moves).is_some_and(|(next, moves)| prover.forces(&next, moves) == Ok(false))
}

impl<S: Stage> Refuter<'_, S> {
    fn line(mut self, wrong: S::Choice) -> Option<Refutation> {
        spoils(&mut self.prover, &self.now, self.moves, wrong).then_some(())?;
        let (mut line, mut choice, mut is_answered, mut is_foiled) = (Vec::new(), wrong, false, false);
        loop {
            line.extend(self.now.deed(choice));
            (self.now, self.moves) = self.prover.after(&self.now, choice, self.moves)?;
            if self.is_plain(is_answered) {
                let verdict = self.verdict(is_answered, is_foiled);
                return Some(Refutation { line, verdict });
            }
            let (choices, now, moves) = (self.best_first(), &self.now, self.moves);
            if now.chooser() == Some(self.seat) {
                // All of the solver's choices are known to fail, so it makes the one that looks best.
                choice = *choices.first()?;
            } else {
                choice = *choices.iter().find(|&&choice| spoils(&mut self.prover, now, moves, choice))?;
                is_foiled =
                    is_foiled || choices.iter().rev().any(|&other| !spoils(&mut self.doubter, now, moves, other));
                is_answered = true;
            }
        }
    }

    fn verdict(&self, is_answered: bool, is_foiled: bool) -> Message {
        let standing = (self.quest.goal.standing)(self.start, &self.now, self.seat, self.moves);
        if is_foiled {
            (self.quest.foiled)()
        } else if !is_answered && standing == Standing::Missed {
            (self.quest.hopeless)()
        } else {
            (self.quest.futile)()
        }
    }

    /// Whether the line so far is enough to see the failure.
    fn is_plain(&self, is_answered: bool) -> bool {
        let Some(chooser) = self.now.chooser() else { return true };
        let is_missed = self.prover.standing(&self.now, self.moves) == Standing::Missed;
        let is_back = is_answered && chooser == self.seat;
        match self.quest.shown {
            Shown::Defence => is_missed || is_back,
            Shown::Escape => is_back,
            Shown::Failure => is_missed,
        }
    }

    /// The choices now: first those that keep the goal open for the solver, or close it for the others.
    fn best_first(&self) -> Vec<S::Choice> {
        let Some(chooser) = self.now.chooser() else { return Vec::new() };
        let merit = |choice| {
            let (next, moves) = self.prover.after(&self.now, choice, self.moves)?;
            let is_missed = self.prover.standing(&next, moves) == Standing::Missed;
            Some((is_missed != (chooser == self.seat), (self.quest.promise)(&next, chooser)))
        };
        let mut choices = self.now.sorted_choices();
        choices.sort_by_cached_key(|&choice| Reverse(merit(choice)));
        choices
    }
}
