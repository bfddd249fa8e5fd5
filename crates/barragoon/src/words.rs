//! How a game stands, as messages.

use parlour_core::{Message, message, one_of};

use crate::ending::REPETITIONS;
use crate::position::Placing;
use crate::{Action, Barragoon, Ending, Position, Side};

/// A warning shows once this few quiet turns are left.
const QUIET_NOTICE: u32 = 10;

pub(crate) fn status(game: &Barragoon) -> Message {
    let position = game.board();
    let seat = position.actor();
    match (game.ending(), position.placing) {
        (Some(Ending::Stuck(loser)), _) => defeat(position, loser),
        (Some(Ending::OutOfReach), _) => message!("barragoon-drawn-out-of-reach"),
        (Some(Ending::Repetition), _) => message!("barragoon-drawn-by-repetition"),
        (Some(Ending::Quiet), _) => message!("barragoon-drawn-quiet", moves = position.quiet_turns()),
        (None, Placing::Nobody) => message!("barragoon-to-move", seat),
        (None, Placing::VictimThenMover) => message!("barragoon-to-place-first", seat),
        (None, Placing::Mover | Placing::Victim) => message!("barragoon-to-place", seat),
    }
}

fn defeat(position: &Position, loser: Side) -> Message {
    let winner = !loser;
    match position.movers(loser).len() {
        _ if position.tiles(loser).is_empty() => message!("barragoon-won-by-capture", winner, loser),
        0 => message!("barragoon-won-by-blockade", winner, loser),
        movers => message!("barragoon-won-by-express", winner, loser, movers),
    }
}

pub(crate) fn warning(game: &Barragoon) -> Option<Message> {
    if game.ending().is_some() {
        return None;
    }
    repetition_warning(game).into_iter().chain(quiet_warning(game.board())).reduce(Message::then)
}

fn repetition_warning(game: &Barragoon) -> Option<Message> {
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
        (game.repetitions() > 1).then(|| message!("barragoon-second-time"))
    } else {
        Some(message!("barragoon-would-repeat", actions = one_of(drawing)))
    }
}

fn quiet_warning(position: &Position) -> Option<Message> {
    let limit = position.quiet_limit()?;
    match limit.saturating_sub(position.quiet_turns()) {
        0 => Some(message!("barragoon-quiet-now", moves = limit)),
        1 => Some(message!("barragoon-quiet-next")),
        left => (left <= QUIET_NOTICE.min(limit / 2)).then(|| message!("barragoon-quiet-soon", left)),
    }
}
