//! The actions that a search starts from.

use std::cmp::Reverse;

use parlour_barragoon::{Action, Barragoon, Ending, Face, Position, Square};
use parlour_core::Game;
use parlour_search::{Line, Score};

use super::board::Board;
use super::evaluation::Evaluation;
use crate::{Question, Sight};

/// What a placement's rank loses for each better face of the same square, since those mostly do the same.
const SAMENESS: i32 = 15;

/// The actions to choose among, shuffled by the question's seed. A seat that is not waited for has none.
pub fn choices(sight: &Sight<Barragoon>, question: &Question<Action>) -> Vec<Action> {
    if sight.view.game().to_act() == Some(sight.seat) { question.shuffled_choices(sight) } else { Vec::new() }
}

/// Sorts `actions` likeliest first, leaving equals as they are. Only the `most` placements that gain most are valued,
/// and kept.
pub fn rank<E: Evaluation>(board: &Board, evaluation: &E, actions: &mut Vec<Action>, most: usize) {
    let mut orders = [[0; 64]; 64];
    if board.position.is_placing() {
        let gains = evaluation.gains(board);
        Face::all().for_each(|face| orders[face.index()] = gains.of(face));
    } else {
        evaluation.moves(board, |step, order| orders[step.from.index()][step.to.index()] = order as i16);
    }
    let order = |action: Action| match action {
        Action::Move(step) => i32::from(orders[step.from.index()][step.to.index()]),
        Action::Place(square, face) => i32::from(orders[face.index()][square.index()]),
    };
    actions.sort_by_cached_key(|&action| Reverse(order(action)));
    if !board.position.is_placing() {
        return;
    }
    actions.truncate(most);
    let promise = |action: Action| {
        let next = Board::new(board.position.after(action));
        let sign = if next.next_mover() == board.position.actor() { 1 } else { -1 };
        sign * evaluation.after(&board.position, action).value(&next) + order(action) / E::ORDER_PER_POINT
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
pub fn win_at_once(position: &Position, actions: &[Action]) -> Option<Line<Action>> {
    let side = position.actor();
    let won = |length: usize, actions| Line::new(actions, Score::WinIn(length as u32), 1.0);
    let with_placements = |&action: &Action| {
        let next = position.after(action);
        if next.turn() == side && next.tiles(!side).len() <= next.express(!side) {
            return Some(won(1 + next.placers().count(), vec![action]));
        }
        let wall = (next.is_placing() && next.actor() == side).then(|| winning_wall(&next))??;
        Some(won(2, vec![action, wall]))
    };
    let alone = actions.iter().find(|&&action| wins(position, action));
    alone.map(|&action| won(1, vec![action])).or_else(|| actions.iter().find_map(with_placements))
}

fn wins(position: &Position, action: Action) -> bool {
    position.after(action).ending() == Some(Ending::Stuck(!position.actor()))
}

/// A placement that leaves the other side stuck. No face bars more than No Entry, and only All Turns is harder to capture.
pub fn winning_wall(position: &Position) -> Option<Action> {
    let walls = |square| [Face::NO_ENTRY, Face::ALL_TURNS].map(|face| Action::Place(square, face));
    position.empty().iter().flat_map(walls).find(|&wall| wins(position, wall))
}
