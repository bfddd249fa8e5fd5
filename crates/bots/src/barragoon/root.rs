//! The actions that a search starts from.

use std::cmp::Reverse;

use parlour_barragoon::{Action, Barragoon, Ending, Position, Square};
use parlour_core::Game;
use parlour_search::{Line, Score};

use super::board::Board;
use super::evaluation::{ByHand, Evaluation};
use super::judge::order;
use super::placements::Gains;
use crate::{Question, Sight};

/// What a placement's rank loses for each better face of the same square, since those mostly do the same.
const SAMENESS: i32 = 15;

/// The actions to choose among, shuffled by the question's seed. A seat that is not waited for has none.
pub(super) fn choices(sight: &Sight<Barragoon>, question: &Question<Action>) -> Vec<Action> {
    if sight.view.game().to_act() == Some(sight.seat) { question.shuffled_choices(sight) } else { Vec::new() }
}

/// Sorts `actions` likeliest first, leaving equals as they are.
pub(super) fn rank(board: &Board, actions: &mut [Action]) {
    let gains = board.position.is_placing().then(|| Gains::new(board));
    let promise = |action: Action| match (action, &gains) {
        (Action::Move(step), _) => order(board, step),
        (Action::Place(square, face), gains) => {
            let next = Board::new(board.position.after(action));
            let sign = if next.next_mover() == board.position.actor() { 1 } else { -1 };
            sign * ByHand.value(&next) + gains.as_ref().map_or(0, |gains| gains.of(square, face))
        }
    };
    let mut ranked: Vec<(i32, Action)> = actions.iter().map(|&action| (promise(action), action)).collect();
    ranked.sort_by_key(|&(promise, _)| Reverse(promise));
    let mut faces = [0; Square::COUNT];
    for (promise, action) in &mut ranked {
        if let Action::Place(square, _) = action {
            *promise -= SAMENESS * faces[square.index()];
            faces[square.index()] += 1;
        }
    }
    ranked.sort_by_key(|&(promise, _)| Reverse(promise));
    actions.iter_mut().zip(ranked).for_each(|(action, (_, next))| *action = next);
}

/// The shortest win that starts with one of `actions` and that the other side has no say in.
pub(super) fn win_at_once(position: &Position, actions: &[Action]) -> Option<Line<Action>> {
    let side = position.actor();
    let won = |length: usize, actions| Line::new(actions, Score::WinIn(length as u32), 1.0);
    let wins = |before: &Position, action| before.after(action).ending() == Some(Ending::Stuck(!side));
    let with_placements = |&action: &Action| {
        let (next, mut wall) = (position.after(action), None);
        if next.turn() == side && next.tiles(!side).len() <= next.express(!side) {
            return Some(won(1 + next.placers().count(), vec![action]));
        }
        if next.is_placing() && next.actor() == side {
            next.actions(|placement| wall = wall.or_else(|| wins(&next, placement).then_some(placement)));
        }
        Some(won(2, vec![action, wall?]))
    };
    let alone = actions.iter().find(|&&action| wins(position, action));
    alone.map(|&action| won(1, vec![action])).or_else(|| actions.iter().find_map(with_placements))
}
