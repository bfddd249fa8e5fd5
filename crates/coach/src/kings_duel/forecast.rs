//! The odds of a duel as the search reckons them: the hidden cards dealt as the seat has reason to think that they lie,
//! and the rival choosing among its own as the bot would.

use parlour_bots::kings_duel::belief::Belief;
use parlour_bots::kings_duel::hands::JACK;
use parlour_bots::kings_duel::policy::Policy;
use parlour_core::Game;
use parlour_core::chance::seeded;
use parlour_kings_duel::{Action, Phase, Space};

use super::reason::Percent;

/// Enough to be within two points or so.
const DEALS: u32 = 600;

/// How a duel is likely to go for the seat that chooses its card.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    /// The space of the seat's knight.
    pub(super) own: Space,
    /// That of the rival's.
    pub(super) other: Space,
    pub(super) wins: Percent,
    pub(super) loses: Percent,
    /// How often the rival answers with a jack, a queen or a king from its hand.
    pub(super) draws_out: Percent,
}

impl Forecast {
    /// That of `action`, if it is an attack or a defence of the believer.
    pub(super) fn of(belief: &Belief<'_>, action: Action) -> Option<Self> {
        let (own, other) = match (action, belief.view.table().phase()) {
            (Action::Attack { from, to, .. }, _) => (from, to),
            (Action::Defend(_) | Action::Blind, Phase::Defend(duel)) => (duel.to, duel.from),
            _ => return None,
        };
        let (mut belief, mut policy, mut counts) = (belief.clone(), Policy::default(), [0; 3]);
        for deal in 0..DEALS {
            // Each card is tried in the same deals, so that luck cancels out of their difference.
            let mut rng = seeded(deal.into());
            let (mut game, mut answer) = (belief.imagine(&mut rng), action);
            game.play_unseen(action, &mut rng);
            while game.to_act().is_some() && matches!(game.table().phase(), Phase::Defend(_)) {
                answer = policy.decide(&game, &mut rng);
                game.play_unseen(answer, &mut rng);
            }
            let has_fallen = |space| game.table().owner(space).is_none();
            let is_high = answer != action && matches!(answer, Action::Defend(card) if card >= JACK);
            for (count, happened) in counts.iter_mut().zip([has_fallen(other), has_fallen(own), is_high]) {
                *count += u32::from(happened);
            }
        }
        let [wins, loses, draws_out] = counts.map(|count| Percent::of(f64::from(count) / f64::from(DEALS)));
        Some(Self { own, other, wins, loses, draws_out })
    }
}
