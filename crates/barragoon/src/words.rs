//! How a game stands, in words.

use parlour_core::text::list;

use crate::ending::REPETITIONS;
use crate::position::Placing;
use crate::{Action, Barragoon, Ending, Position, Side};

/// A warning shows once this few quiet turns are left.
const QUIET_NOTICE: u32 = 10;

pub(crate) fn status(game: &Barragoon) -> String {
    let position = game.board();
    let actor = position.actor();
    match (game.ending(), position.placing) {
        (Some(Ending::Stuck(loser)), _) => format!("{} wins: {}", !loser, defeat(position, loser)),
        (Some(Ending::OutOfReach), _) => "Draw: nothing can ever be captured again".to_owned(),
        (Some(Ending::Repetition), _) => "Draw: the same position stands for the third time".to_owned(),
        (Some(Ending::Quiet), _) => format!("Draw: no tile was captured in {}", moves(position.quiet_turns())),
        (None, Placing::Nobody) => format!("{actor} to move"),
        (None, Placing::VictimThenMover) => format!("{actor} places a barragoon first"),
        (None, Placing::Mover | Placing::Victim) => format!("{actor} places a barragoon"),
    }
}

fn defeat(position: &Position, loser: Side) -> String {
    match position.movers(loser).len() {
        _ if position.tiles(loser).is_empty() => format!("{loser} has no tiles left"),
        0 => format!("{loser} has no tile that can move"),
        1 => format!("only one of {loser}'s tiles can move (express rule)"),
        _ => format!("only two of {loser}'s tiles can move (express rule)"),
    }
}

fn moves(count: u32) -> String {
    if count == 1 { "1 move".to_owned() } else { format!("{count} moves") }
}

pub(crate) fn warning(game: &Barragoon) -> Option<String> {
    if game.ending().is_some() {
        return None;
    }
    let warnings: Vec<String> = repetition_warning(game).into_iter().chain(quiet_warning(game.board())).collect();
    (!warnings.is_empty()).then(|| warnings.join(". "))
}

fn repetition_warning(game: &Barragoon) -> Option<String> {
    if game.history.most() + 1 < REPETITIONS {
        return None;
    }
    let position = game.board();
    let mut drawing = Vec::new();
    position.actions(|action: Action| {
        if game.history.times(position.after(action).key()) + 1 >= REPETITIONS {
            drawing.push(position.action_text(action));
        }
    });
    if drawing.is_empty() {
        (game.repetitions() > 1).then(|| "This position stands for the second time: a third is a draw".to_owned())
    } else {
        Some(format!("{} would repeat a position for the third time, which is a draw", list(drawing, "or")))
    }
}

fn quiet_warning(position: &Position) -> Option<String> {
    let limit = position.quiet_limit()?;
    match limit.saturating_sub(position.quiet_turns()) {
        0 => Some(format!("Draw after this placement unless it wins: no tile was captured in {}", moves(limit))),
        1 => Some("Draw unless the next move captures a tile".to_owned()),
        left => {
            (left <= QUIET_NOTICE.min(limit / 2)).then(|| format!("Draw in {left} moves unless a tile is captured"))
        }
    }
}
