//! What a board can show to help a player: attacks, and what an action would block or open.

mod comparison;
pub(super) mod reason;
mod story;
mod tactics;
mod themes;

use parlour_barragoon::{Action, Barragoon, Move, Position, Route, Side};
use parlour_search::Line;
use serde::Serialize;
use serde_json::{Value, json};

use self::tactics::Tactic;
use crate::verdict::above;
use crate::{Coach, Fault, Sight, Theme};

#[derive(Serialize)]
struct Shown {
    seat: Side,
    route: Option<Route>,
    /// Whether it captures a tile.
    capture: bool,
}

/// The moves on `board` that `keep` accepts, captures of tiles first.
fn shown(board: &Position, keep: impl Fn(Side, Move) -> bool) -> Vec<Shown> {
    let moves = Side::BOTH.into_iter().flat_map(|seat| board.moves(seat).map(move |step| (seat, step)));
    let show =
        |(seat, step): (Side, Move)| Shown { seat, route: board.route(step), capture: board.tile(step.to).is_some() };
    let mut shown: Vec<Shown> = moves.filter(|&(seat, step)| keep(seat, step)).map(show).collect();
    shown.sort_by_key(|shown| !shown.capture);
    shown
}

/// The moves on `board` that `other` lacks. Of a tile that stands on only one of the two, only captures of tiles.
fn only_on(board: &Position, other: &Position) -> Vec<Shown> {
    shown(board, |seat, step| {
        let (is_capture, stays) = (board.tile(step.to).is_some(), board.tile(step.from) == other.tile(step.from));
        let remains = other.moves(seat).any(|same| same == step) && (!is_capture || other.tile(step.to).is_some());
        if stays { !remains } else { is_capture }
    })
}

impl Coach for Barragoon {
    type Reason = reason::Reason;

    const THEMES: &'static [Theme<Self>] = themes::THEMES;

    fn overlay(sight: &Sight<Self>) -> Value {
        let board = sight.view.game().board();
        let attacks = shown(board, |_, step| board.tile(step.to).is_some());
        json!({ "attacks": attacks.iter().map(|shown| json!({ "seat": shown.seat, "route": shown.route })).collect::<Vec<_>>() })
    }

    fn preview(sight: &Sight<Self>, action: Action) -> Value {
        let before = sight.view.game().board();
        let after = &before.after(action);
        let mut blocks = only_on(before, after);
        if let Action::Move(step) = action {
            blocks.retain(|shown| shown.route != before.route(step));
        }
        json!({ "blocks": blocks, "opens": only_on(after, before) })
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
