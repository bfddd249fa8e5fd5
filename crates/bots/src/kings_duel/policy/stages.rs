//! A decision as a run of small choices: whether to steal, whether to duel, whether to pair, where to move.

use parlour_core::{Card, Game};
use parlour_kings_duel::{Action, Colour, KingsDuel, Phase, Table, duelling_cards};

use super::{Choice, Outlook};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Lay,
    Steal,
    Defend,
    Attack,
    Pair,
    /// Follows a choice of [`Stage::Pair`].
    Muster,
    Move,
}

impl Stage {
    /// The stages that a seat goes through in `phase`, until it does not decline.
    pub fn of(phase: Phase) -> &'static [Self] {
        match phase {
            Phase::Setup => &[Self::Lay],
            Phase::Defend(_) => &[Self::Steal, Self::Defend],
            Phase::Duel | Phase::Tied(_) => &[Self::Steal, Self::Attack, Self::Pair, Self::Move],
            Phase::Muster => &[Self::Steal, Self::Pair, Self::Move],
        }
    }

    /// Fills `choices`. If the stage may be declined, that comes last.
    #[inline]
    pub fn list(self, game: &KingsDuel, outlook: &Outlook<'_>, choices: &mut Vec<Choice>) {
        let (table, colour) = (outlook.table, outlook.colour);
        choices.clear();
        match self {
            Self::Lay => game.legal(table.rules().seat(colour), &mut |action| {
                if let Action::Lay(space) = action {
                    choices.push(Choice::Muster(space));
                }
            }),
            Self::Steal if outlook.hand.count(Card::JOKER) > 0 => {
                let can_be_robbed = |victim: &Colour| *victim != colour && outlook.hand_sizes[victim.index()] > 0;
                choices.extend(Colour::ALL.into_iter().filter(can_be_robbed).map(Choice::Steal));
            }
            Self::Defend => choices.extend(duelling_cards(outlook.hand).map(Choice::Defend)),
            Self::Attack => game.attacks(|from, to, card| choices.push(Choice::Attack { from, to, card })),
            Self::Pair if !table.muster_spaces(colour).is_empty() => {
                game.held_pairs(colour, |rank, source| choices.push(Choice::Spend(rank, source)));
            }
            Self::Muster => choices.extend(table.muster_spaces(colour).iter().map(Choice::Muster)),
            Self::Move => table.moves(|from, to| choices.push(Choice::Move { from, to })),
            Self::Steal | Self::Pair => {}
        }
        if matches!(self, Self::Steal | Self::Attack | Self::Pair) {
            choices.push(Choice::Decline);
        }
    }
}

/// The action of a choice that is whole by itself.
pub fn action(choice: Choice, outlook: &Outlook<'_>) -> Action {
    match choice {
        Choice::Steal(victim) => Action::Joker { thief: outlook.colour, victim },
        Choice::Attack { from, to, card } => Action::Attack { from, to, card },
        Choice::Defend(card) => Action::Defend(card),
        Choice::Muster(space) => Action::Lay(space),
        Choice::Move { from, to } => Action::Move { from, to },
        Choice::Decline | Choice::Spend(..) => unreachable!("another choice follows {choice:?}"),
    }
}

/// The action of a pair and the space for its knight.
pub fn pair(cards: Choice, place: Choice) -> Action {
    let (Choice::Spend(rank, source), Choice::Muster(space)) = (cards, place) else {
        unreachable!("a pair is offered only when there is room for its knight")
    };
    Action::Pair { rank, source, space }
}

/// What a seat does when its last stage offers nothing.
pub fn last_resort(table: &Table) -> Action {
    if matches!(table.phase(), Phase::Defend(_)) { Action::Blind } else { Action::Pass }
}
