//! Why one action is worse than another, where the difference is in where they leave the seat's knights.

use parlour_bots::kings_duel::belief::Belief;
use parlour_bots::kings_duel::instinct::knights_after;
use parlour_kings_duel::{Action, Colour, Space, Spaces, Table};

use super::reason::Reason;

/// A knight this near a king's space guards it.
const GUARDING: u8 = 3;

/// The seat's knights after each of two moves, or two pairs.
struct Comparison<'a> {
    table: &'a Table,
    own: Colour,
    played: Spaces,
    better: Spaces,
}

pub(super) fn explain(belief: &Belief<'_>, played: Action, better: Action) -> Option<Reason> {
    let (table, own) = (belief.view.table(), belief.own);
    // A duel or a pair leaves the move to come, so only like compares with like.
    let is_alike = std::mem::discriminant(&played) == std::mem::discriminant(&better);
    let [played, better] = [played, better].map(|action| knights_after(table, own, action));
    let both = is_alike.then_some(Comparison { table, own, played, better })?;
    both.key_space().or_else(|| both.exposure()).or_else(|| both.approach()).or_else(|| both.lesser())
}

fn first(spaces: Spaces) -> Option<Space> {
    spaces.iter().next()
}

impl Comparison<'_> {
    /// A space that matters, on which only the better action has a knight: one that it keeps, or one that it takes.
    fn key_space(&self) -> Option<Reason> {
        let (table, own, only) = (self.table, self.own, self.better - self.played);
        let is_held = |space| table.knights(own).contains(space);
        let besieged = |space: Space| table.owner(first(space.neighbours() & Spaces::KINGS & table.enemies(own))?);
        let gains_one = (self.better & Spaces::KINGS).len() > (self.played & Spaces::KINGS).len();
        if let Some(space) = first(only & Spaces::KINGS).filter(|_| gains_one) {
            Some(if is_held(space) { Reason::LeavesKingsSpace { space } } else { Reason::MissesKingsSpace { space } })
        } else if let Some(space) = first(only & table.last_stand(own).neighbours()) {
            Some(if is_held(space) { Reason::OpensGate { space } } else { Reason::MissesGate { space } })
        } else if let Some((space, rival)) = only.iter().find_map(|space| Some((space, besieged(space)?))) {
            Some(if is_held(space) {
                Reason::LiftsSiege { rival, space }
            } else {
                Reason::MissesSiege { rival, space }
            })
        } else {
            let space = first(only & Spaces::of(table.rules().bonus()))?;
            Some(if is_held(space) { Reason::LeavesBonus { space } } else { Reason::MissesBonus { space } })
        }
    }

    fn enemy_beside(&self, space: Space) -> Option<(Colour, Space)> {
        let enemy = first(space.neighbours() & self.table.enemies(self.own))?;
        Some((self.table.owner(enemy)?, enemy))
    }

    /// A knight that only the played action leaves next to an enemy.
    fn exposure(&self) -> Option<Reason> {
        let front = self.table.enemies(self.own).neighbours();
        let is_worse = (self.played & front).len() > (self.better & front).len();
        let knight = first((self.played - self.better) & front).filter(|_| is_worse)?;
        let (rival, enemy) = self.enemy_beside(knight)?;
        Some(if self.table.knights(self.own).contains(knight) {
            Reason::StaysInReach { rival, space: knight }
        } else {
            Reason::StepsIntoAttack { rival, space: enemy }
        })
    }

    /// The nearest king's space that the better action comes nearer to.
    fn approach(&self) -> Option<Reason> {
        let steps = |knights: Spaces, goal| knights.iter().map(|knight| knight.distance(goal)).min();
        let goals = (Spaces::KINGS - self.better).iter();
        let nearer = goals.filter_map(|goal| Some((goal, steps(self.played, goal)?, steps(self.better, goal)?)));
        let (goal, has, could) = nearer.filter(|&(_, has, could)| could < has).min_by_key(|&(.., could)| could)?;
        Some(Reason::MissesApproach { goal, has, could })
    }

    fn lesser(&self) -> Option<Reason> {
        let (table, taken) = (self.table, self.better - self.played - self.table.knights(self.own));
        let guards = |knights: Spaces, home| {
            knights.iter().filter(|&knight| knight != home && knight.distance(home) <= GUARDING).count()
        };
        let guard = table.kings_spaces(self.own).iter().find_map(|home| {
            let (has, could) = (guards(self.played, home), guards(self.better, home));
            (has < could).then_some(Reason::MissesGuard { home, has, could })
        });
        let contact =
            taken.iter().find_map(|space| Some(Reason::MissesContact { rival: self.enemy_beside(space)?.0, space }));
        contact.or(guard).or_else(|| first(taken & table.rules().greens()).map(|space| Reason::MissesGreen { space }))
    }
}
