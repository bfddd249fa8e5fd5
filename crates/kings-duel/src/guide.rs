//! The legal actions in their parts, for a board.

use std::collections::BTreeMap;

use parlour_core::chance::seeded;
use parlour_core::{Card, Game, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Colour, Source, Space, View};

/// What a board needs to offer the legal actions.
#[derive(Debug, Serialize, TS)]
pub struct Guide {
    /// The viewer's actions, by their notation.
    actions: BTreeMap<String, Parts>,
}

/// An action in its parts.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Parts {
    Lay { space: Space },
    Attack { from: Space, to: Space, card: Card },
    Defend { card: Card },
    Blind,
    Pair { rank: Card, source: Source, space: Space },
    Move { from: Space, to: Space },
    Pass,
    Joker { thief: Colour, victim: Colour },
}

impl From<Action> for Parts {
    fn from(action: Action) -> Self {
        match action {
            Action::Lay(space) => Self::Lay { space },
            Action::Attack { from, to, card } => Self::Attack { from, to, card },
            Action::Defend(card) => Self::Defend { card },
            Action::Blind => Self::Blind,
            Action::Pair { rank, source, space } => Self::Pair { rank, source, space },
            Action::Move { from, to } => Self::Move { from, to },
            Action::Pass => Self::Pass,
            Action::Joker { thief, victim } => Self::Joker { thief, victim },
        }
    }
}

impl Guide {
    /// A seat's legal actions are the same in every state that gives its view, so any of those will do.
    pub(crate) fn of(view: &View, viewer: Option<Seat>) -> Self {
        let mut actions = BTreeMap::new();
        if let Some(seat) = viewer {
            view.sample(&mut seeded(0))
                .legal(seat, &mut |action| _ = actions.insert(action.to_string(), action.into()));
        }
        Self { actions }
    }
}
