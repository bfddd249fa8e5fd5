//! A frozen yardstick: two plies of capturing.

use parlour_barragoon::{Action, Barragoon, Ending, Position, Side, Squares};
use parlour_search::Report;

use crate::barragoon::root::choices;
use crate::{Engine, Question, Sight};

/// Takes a win; else plays what leaves it most tiles after the other side's best capture. It weighs placements the
/// same way, so it blocks a capture when it can. Among equals it picks at random.
pub(super) struct Greedy;

impl Engine<Barragoon> for Greedy {
    fn think(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        _progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let position = sight.view.game().board();
        let best =
            choices(sight, question).into_iter().max_by_key(|&action| worth(&position.after(action), position.actor()));
        best.map_or_else(Report::idle, Report::bare)
    }
}

fn worth(position: &Position, side: Side) -> i32 {
    if position.ending() == Some(Ending::Stuck(!side)) {
        return i32::MAX;
    }
    let material =
        |squares: Squares| squares.iter().filter_map(|at| position.tile(at)).map(|tile| 10 + tile.dots.full() as i32);
    let exposed = position.survey()[!side as usize].covered() & position.tiles(side);
    material(position.tiles(side)).sum::<i32>()
        - material(position.tiles(!side)).sum::<i32>()
        - material(exposed).max().unwrap_or(0)
}
