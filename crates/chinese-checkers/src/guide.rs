//! The legal actions in their parts, for a board.

use std::collections::BTreeMap;

use parlour_core::{Game, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::movegen::Lifted;
use crate::{Action, ChineseCheckers, Hole};

/// What a board needs to offer the legal actions.
#[derive(Debug, Default, Serialize, TS)]
pub struct Guide {
    /// The viewer's actions, by their notation.
    actions: BTreeMap<String, Parts>,
    /// A route for each move of the seat to act.
    routes: BTreeMap<String, Vec<Hole>>,
    /// For each of its pieces, the single jumps from every hole that the piece can jump to.
    hops: BTreeMap<String, BTreeMap<String, Vec<Hole>>>,
}

/// An action in its parts.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Parts {
    Move { from: Hole, to: Hole },
    Pass,
}

impl Guide {
    pub(crate) fn of(game: &ChineseCheckers, viewer: Option<Seat>) -> Self {
        let mut guide = Self::default();
        let Some(seat) = game.turn else { return guide };
        game.legal(seat, &mut |action| {
            let parts = match action {
                Action::Move { from, to } => {
                    guide.routes.extend(game.route(from, to).map(|route| (action.to_string(), route)));
                    Parts::Move { from, to }
                }
                Action::Pass => Parts::Pass,
            };
            guide.actions.extend((viewer == Some(seat)).then(|| (action.to_string(), parts)));
        });
        guide.hops = game.pieces(seat).iter().map(|from| (from.to_string(), hops(game, seat, from))).collect();
        guide
    }
}

fn hops(game: &ChineseCheckers, seat: Seat, from: Hole) -> BTreeMap<String, Vec<Hole>> {
    let piece = Lifted::new(game, seat, from);
    piece.flood(|_, _| {}).with(from).iter().map(|hole| (hole.to_string(), piece.jumps(hole).collect())).collect()
}
