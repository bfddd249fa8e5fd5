//! The habits of somebody new to the game, which the weaker levels mix with the policy's judgement.
//!
//! A beginner marches on the nearest king's space, duels whenever a duel is to be had, spends good cards on small
//! knights, turns in every pair, and forgets to guard. Those are errors, but they bring the game to an end.

use parlour_core::Card;
use parlour_kings_duel::{Phase, Space, Spaces};

use super::distances::nearest_king;
use super::policy::{Opinion, Outlook};
use super::stages::{Choice, Role, Scorer, Stage};

/// A score that settles the matter at any level.
const PLAIN: f32 = 30.0;

/// The policy's opinion, as far as a level has the `insight` to share it.
pub struct Learner<'a> {
    pub opinion: Opinion<'a>,
    pub insight: f32,
}

impl Scorer for Learner<'_> {
    fn score(&self, stage: Stage, choice: Choice) -> f32 {
        let outlook = &self.opinion.outlook;
        let learned = if self.insight > 0.0 { self.opinion.score(stage, choice) } else { 0.0 };
        self.insight * learned + (1.0 - self.insight) * habit(outlook, choice)
            - PLAIN * f32::from(is_folly(outlook, choice))
    }
}

/// What nobody does: to give up a king's space, or to fight for one with less than the best card.
fn is_folly(outlook: &Outlook<'_>, choice: Choice) -> bool {
    match (choice, outlook.table.phase()) {
        (Choice::Place(Role::Leave, space), _) => Spaces::KINGS.contains(space),
        (Choice::Attack { from, to, card }, _) => {
            (Spaces::KINGS.contains(to) || Spaces::KINGS.contains(from)) && Some(card) != outlook.top
        }
        (Choice::Defend(card), Phase::Defend(duel)) => Spaces::KINGS.contains(duel.to) && Some(card) != outlook.top,
        _ => false,
    }
}

/// In the policy's points, each of which makes a choice e times as likely.
fn habit(outlook: &Outlook<'_>, choice: Choice) -> f32 {
    let enemies = outlook.table.enemies(outlook.colour);
    let steps = |space: Space| nearest_king(space, enemies).map_or(0.0, |(_, steps)| steps as f32);
    let height = |card: Card| card.index() as f32 - 6.0;
    match choice {
        Choice::Steal(_) => 1.0,
        Choice::Attack { to, card, .. } => 0.3 * height(card) + if Spaces::KINGS.contains(to) { 4.0 } else { 0.0 },
        Choice::Defend(card) => 0.2 * height(card),
        Choice::Spend(rank, source) => 2.0 - 0.15 * height(rank) * source.shares().0 as f32,
        // A knight at the front goes on, and one that lays siege stays.
        Choice::Place(Role::Leave, space) => steps(space) - if steps(space) < 2.0 { 6.0 } else { 0.0 },
        Choice::Place(_, space) => -1.5 * steps(space),
        Choice::Decline | Choice::Move { .. } => 0.0,
    }
}
