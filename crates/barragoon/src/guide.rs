//! The legal actions in their parts, for a board.

use std::collections::BTreeMap;

use parlour_core::{Game, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Barragoon, Move, Route, Square};

/// What a board needs to offer the legal actions.
#[derive(Debug, Default, Serialize, TS)]
pub struct Guide {
    /// The viewer's moves, by their notation.
    actions: BTreeMap<String, Parts>,
    /// The notation of the viewer's placements, by square and then face. There are too many to list like the moves.
    placements: BTreeMap<String, BTreeMap<&'static str, String>>,
    /// A route for each move of the seat to act.
    routes: BTreeMap<String, Route>,
}

/// A move in its parts.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Parts {
    Move { from: Square, to: Square },
    Capture { from: Square, to: Square },
}

impl Guide {
    pub(crate) fn of(game: &Barragoon, viewer: Option<Seat>) -> Self {
        let (position, mut guide) = (game.board(), Self::default());
        let Some(actor) = game.to_act() else { return guide };
        game.legal(actor, &mut |action| {
            let text = || position.action_text(action);
            if let Action::Move(step) = action {
                guide.routes.extend(position.route(step).map(|route| (text(), route)));
            }
            match action {
                _ if viewer != Some(actor) => {}
                Action::Move(Move { from, to }) => {
                    let is_free = position.empty().contains(to);
                    guide
                        .actions
                        .insert(text(), if is_free { Parts::Move { from, to } } else { Parts::Capture { from, to } });
                }
                Action::Place(square, face) => {
                    guide.placements.entry(square.to_string()).or_default().insert(face.name(), text());
                }
            }
        });
        guide
    }
}
