//! Opponents unlike the policy. One that only ever meets itself forgets how to beat hoarders, raiders and its own past.

use parlour_core::chance::Seeded;
use parlour_kings_duel::Spaces;
use rand::RngExt;

use crate::kings_duel::distances::nearest_king;
use crate::kings_duel::policy::Opinion;
use crate::kings_duel::stages::{Choice, Role, Scorer, Stage};

/// Leanings, in the policy's points.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// For an attack on a knight that holds neither a king's space nor the extra card.
    skirmish: f32,
    /// For each card of a pair that comes from the hand.
    spending: f32,
    /// For each step nearer to an enemy's king's space.
    advance: f32,
    /// For each rank of a card in a duel.
    height: f32,
}

impl Style {
    pub fn random(rng: &mut Seeded) -> Self {
        let boldness = rng.random_range(-1.0..0.4);
        let mut leaning = |scale: f32| scale * (boldness + rng.random_range(-0.4..0.4));
        Self {
            skirmish: leaning(5.0),
            spending: leaning(5.0),
            advance: leaning(1.5),
            height: rng.random_range(-0.2..0.4),
        }
    }
}

/// An opinion with a style.
pub struct Partner<'a>(pub Opinion<'a>, pub Style);

impl Scorer for Partner<'_> {
    fn score(&self, stage: Stage, choice: Choice) -> f32 {
        let (Self(opinion, style), table) = (self, self.0.outlook.table);
        let leaning = match choice {
            Choice::Attack { to, card, .. } => {
                let is_plain = !Spaces::KINGS.contains(to) && to != table.rules().bonus();
                style.skirmish * f32::from(is_plain) + style.height * (card.index() as f32 - 8.0)
            }
            Choice::Defend(card) => style.height * card.index() as f32,
            Choice::Spend(_, source) => style.spending * source.shares().0 as f32,
            Choice::Place(role, space) => {
                // The centre is five steps from every king's space, and nobody shuns it.
                let steps =
                    nearest_king(space, table.enemies(opinion.outlook.colour)).map_or(0, |(_, steps)| steps.min(5));
                style.advance * steps as f32 * if role == Role::Leave { 1.0 } else { -1.0 }
            }
            _ => 0.0,
        };
        opinion.score(stage, choice) + leaning
    }
}
