//! What an action surely wins or loses at once, however the hidden cards lie.

use parlour_bots::kings_duel::belief::Belief;
use parlour_bots::kings_duel::instinct::surely_wins;
use parlour_core::Game;
use parlour_core::chance::seeded;
use parlour_kings_duel::{Action, KingsDuel, Phase};

use super::reason::Reason;

/// What an action is sure to do, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tactic {
    Loses,
    Open,
    Wins,
}

impl Tactic {
    pub(super) fn of(belief: &Belief<'_>, game: &KingsDuel, action: Action) -> Self {
        if surely_wins(belief, game, action) {
            Self::Wins
        } else if sure_loss(belief, game, action).is_some() {
            Self::Loses
        } else {
            Self::Open
        }
    }
}

/// Whether `later` can still be played in the same turn after `action`.
pub(super) fn leaves_open(action: Action, later: Action) -> bool {
    matches!((action, later), (Action::Joker { .. }, _) | (Action::Pair { .. }, Action::Move { .. } | Action::Pass))
}

/// The sure win that `played` passes up, or the sure loss that `better` avoids.
pub(super) fn explain(belief: &Belief<'_>, game: &KingsDuel, played: Action, better: Action) -> Option<Reason> {
    match [played, better].map(|action| Tactic::of(belief, game, action)) {
        [tactic, otherwise] if tactic >= otherwise => None,
        [_, Tactic::Wins] => (!leaves_open(played, better)).then_some(Reason::MissesWin),
        _ => sure_loss(belief, game, played),
    }
}

fn sure_loss(belief: &Belief<'_>, game: &KingsDuel, action: Action) -> Option<Reason> {
    let (table, last_stand) = (game.table(), game.table().last_stand(belief.own));
    match (action, table.phase()) {
        (Action::Defend(card), Phase::Defend(duel)) if last_stand.contains(duel.to) => {
            let lowest = table.rules().attacking_cards(belief.possible(table.turn()), duel.to).next()?;
            (lowest > card).then_some(Reason::CannotHold { card, lowest })
        }
        (Action::Attack { from, to, card }, _) if last_stand.contains(from) => {
            let rival = table.owner(to)?;
            belief
                .known(rival)
                .highest_rank()
                .filter(|&known| known > card)
                .map(|known| Reason::StakesAll { rival, known })
        }
        (Action::Move { .. } | Action::Pass, _) => {
            let mut next = game.clone();
            next.play_unseen(action, &mut seeded(0));
            (next.outcome()?.share(table.rules().seat(belief.own)) == 0.0).then_some(Reason::EndsLost)
        }
        _ => None,
    }
}
