//! What a board can show to help a player: attacks, and what an action would block or open.

mod comparison;
mod reason;
mod story;
mod tactics;
mod themes;

use parlour_barragoon::{Action, Barragoon, Move, Position, Route, Side};
use parlour_bots::Sight;
use parlour_search::Line;
use serde::Serialize;
use ts_rs::TS;

pub use self::reason::{Capture, Draw, Placed, Reason};
use self::tactics::Tactic;
use crate::verdict::above;
use crate::{Coach, Fault, Theme};

/// Both sides' captures of tiles that are open now.
#[derive(Debug, Serialize, TS)]
pub struct Overlay {
    attacks: Vec<Attack>,
}

#[derive(Debug, Serialize, TS)]
struct Attack {
    seat: Side,
    route: Route,
}

/// The moves that an action would bar, and those that it would open.
#[derive(Debug, Serialize, TS)]
pub struct Preview {
    blocks: Vec<Way>,
    opens: Vec<Way>,
}

#[derive(Debug, Serialize, TS)]
struct Way {
    seat: Side,
    route: Route,
    /// Whether it captures a tile.
    capture: bool,
}

/// The moves on `board` that `keep` accepts, captures of tiles first.
fn ways(board: &Position, keep: impl Fn(Side, Move) -> bool) -> Vec<Way> {
    let moves = Side::BOTH.into_iter().flat_map(|seat| board.moves(seat).map(move |step| (seat, step)));
    let show = |(seat, step): (Side, Move)| {
        Some(Way { seat, route: board.route(step)?, capture: board.tile(step.to).is_some() })
    };
    let mut ways: Vec<Way> = moves.filter(|&(seat, step)| keep(seat, step)).filter_map(show).collect();
    ways.sort_by_key(|way| !way.capture);
    ways
}

/// The moves on `board` that `other` lacks. Of a tile that stands on only one of the two, only captures of tiles.
fn only_on(board: &Position, other: &Position) -> Vec<Way> {
    ways(board, |seat, step| {
        let (is_capture, stays) = (board.tile(step.to).is_some(), board.tile(step.from) == other.tile(step.from));
        let remains = other.moves(seat).any(|same| same == step) && (!is_capture || other.tile(step.to).is_some());
        if stays { !remains } else { is_capture }
    })
}

impl Coach for Barragoon {
    type Reason = Reason;
    type Overlay = Overlay;
    type Preview = Preview;

    const THEMES: &'static [Theme<Self>] = themes::THEMES;

    fn overlay(sight: &Sight<Self>) -> Overlay {
        let board = sight.view.game().board();
        let attacks = ways(board, |_, step| board.tile(step.to).is_some());
        Overlay { attacks: attacks.into_iter().map(|Way { seat, route, .. }| Attack { seat, route }).collect() }
    }

    fn preview(sight: &Sight<Self>, action: Action) -> Preview {
        let before = sight.view.game().board();
        let after = &before.after(action);
        let mut blocks = only_on(before, after);
        if let Action::Move(step) = action {
            blocks.retain(|way| Some(&way.route) != before.route(step).as_ref());
        }
        Preview { blocks, opens: only_on(after, before) }
    }

    fn sounder(sight: &Sight<Self>, action: Action, likely: Action) -> Vec<Action> {
        let (game, played) = (sight.view.game(), Tactic::of(sight.view.game(), action));
        // A win is far quicker to tell than a safe action, of which a placement may have hundreds.
        let wins = above(played == Tactic::Wins, sight.legal(), |other| tactics::wins(game, other));
        if played >= Tactic::Quiet || !wins.is_empty() {
            wins
        } else if likely != action && Tactic::of(game, likely) == Tactic::Quiet {
            vec![likely]
        } else {
            above(played, sight.legal(), |other| Tactic::of(game, other))
        }
    }

    fn prove(sight: &Sight<Self>, line: Line<Action>) -> Line<Action> {
        tactics::prove(sight.view.game(), line)
    }

    fn follow_through(sight: &Sight<Self>, line: Line<Action>) -> Line<Action> {
        tactics::follow_through(sight.view.game(), line)
    }

    fn explain(sight: &Sight<Self>, played: &Line<Action>, better: &Line<Action>) -> Fault<Self> {
        comparison::explain(sight.view.game(), played, better)
    }
}
