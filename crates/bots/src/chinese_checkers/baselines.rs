//! The frozen yardsticks. They judge by nothing that the levels use, so that tuning those never moves them.

use parlour_chinese_checkers::{Action, ChineseCheckers, Corner, Hole};
use parlour_core::{Game, Seat};
use parlour_search::Report;

use crate::{Baseline, Engine, Question, Sight};

pub(super) const GREEDY: Baseline<ChineseCheckers> = Baseline { name: "greedy", make: || Box::new(Yardstick(greedy)) };
pub(super) const HOME: Baseline<ChineseCheckers> = Baseline { name: "home", make: || Box::new(Yardstick(home)) };
pub(super) const SEALER: Baseline<ChineseCheckers> = Baseline { name: "sealer", make: || Box::new(Yardstick(sealer)) };

/// Plays the move that it likes best without looking ahead, and breaks ties by chance.
struct Yardstick(fn(&ChineseCheckers, Seat, Hole, Hole) -> i32);

impl Engine<ChineseCheckers> for Yardstick {
    fn think(
        &mut self,
        sight: &Sight<ChineseCheckers>,
        question: &Question<Action>,
        _progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (game, actions) = (sight.imagine(), question.shuffled_choices(sight));
        let liking = |&action: &Action| {
            let mut next = game.clone();
            next.apply(action);
            let wins = next.outcome().is_some_and(|outcome| outcome.winner() == Some(sight.seat));
            let Action::Move { from, to } = action else { return (wins, 0) };
            (wins || next.finished().contains(sight.seat), self.0(&game, sight.seat, from, to))
        };
        actions.into_iter().max_by_key(liking).map_or_else(Report::idle, Report::bare)
    }
}

/// The steps from `hole` to the tip of `corner`.
fn steps_to_tip(corner: Corner, hole: Hole) -> i32 {
    let (x, y) = corner.upright(hole);
    i32::from((8 - y).max(x + 4).max(4 - x - y).max(-4 - x).max(x + y - 4))
}

/// Takes the most steps towards the deepest hole of its target that is not taken, with its hindmost piece if equal.
fn greedy(game: &ChineseCheckers, seat: Seat, from: Hole, to: Hole) -> i32 {
    let target = game.target(seat);
    let free = (target.holes() - game.occupied()).iter().min_by_key(|&hole| steps_to_tip(target, hole));
    let Some(goal) = free else { return steps_to_tip(target, from) - steps_to_tip(target, to) };
    if steps_to_tip(target, from) <= steps_to_tip(target, goal) && target.holes().contains(from) {
        return -100;
    }
    let (before, after) = (i32::from(from.steps_to(goal)), i32::from(to.steps_to(goal)));
    20 * (before - after) + before
}

/// Keeps its pieces as deep in its home as it can.
fn home(game: &ChineseCheckers, seat: Seat, from: Hole, to: Hole) -> i32 {
    steps_to_tip(game.home(seat), from) - steps_to_tip(game.home(seat), to)
}

/// Plays greedily, but walls the tip of its home in: four pieces stay on the holes that step or jump into it.
fn sealer(game: &ChineseCheckers, seat: Seat, from: Hole, to: Hole) -> i32 {
    let upright = |hole| game.home(seat).upright(hole);
    let is_wall = |hole| matches!(upright(hole), (-4 | -3, 7) | (-4 | -2, 6));
    let tip_is_own = game.pieces(seat).iter().any(|hole| upright(hole) == (-4, 8));
    let wall_stands = game.pieces(seat).iter().filter(|&hole| is_wall(hole)).count() == 4;
    match (upright(from), upright(to)) {
        // The piece on the tip can only get out if a piece of the wall makes way for a moment.
        ((-4 | -2, 6), _) if tip_is_own && wall_stands => 500,
        _ if is_wall(from) => -2000,
        (_, (-4, 8)) => -1000,
        ((-4, 8), _) => 3000,
        _ if is_wall(to) => 2000,
        _ => greedy(game, seat, from, to),
    }
}
