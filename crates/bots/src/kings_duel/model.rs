//! Kings' Duel as the search imagines it: dealt by belief, played by the policy, judged by the network.

use std::hash::BuildHasher;

use parlour_core::Game;
use parlour_core::chance::{Seeded, seeded};
use parlour_kings_duel::{Action, Colour, KingsDuel};
use parlour_search::ismcts::Model;
use rand::RngExt;
use rustc_hash::FxBuildHasher;

use super::belief::Belief;
use super::policy::Policy;
use super::stages::Best;
use super::value::{Judgement, TRAINED};

/// What a point of the policy's score is worth in winning chance, beside what the search finds.
pub const TRUST: f32 = 0.005;
/// Actions that score this far below the policy's choice are not tried below the root.
const UNLIKELY: f32 = -5.0;
/// An unfinished game is never quite won, so that a bot which can end it does.
const DOUBT: f32 = 0.002;
/// How much a bot likes the game to draw nearer its end. With none, several bots can hoard cards until the round limit.
const IMPATIENCE: f32 = 0.5;

#[derive(Clone)]
pub struct World {
    game: KingsDuel,
    /// Cards and the others' whims have a stream each, so that a choice in one line does not shift the other's draws.
    cards: Seeded,
    whims: Seeded,
    turns_left: u32,
    /// The sum of its values at the ends of the turns played so far, but for the last.
    earlier: f32,
    /// The network's pace before the first action, if there are enough seats in the game to stall it.
    pace: Option<f32>,
}

#[derive(Clone)]
pub struct Imagination<'a> {
    belief: Belief<'a>,
    policy: Policy,
    /// How many turns are played out, the present one included.
    turns: u32,
    /// Whether it plays for a quick end as well as for a win. A search that values actions for somebody does not.
    is_impatient: bool,
}

impl<'a> Imagination<'a> {
    pub fn new(belief: Belief<'a>, turns: u32, is_impatient: bool) -> Self {
        Self { belief, policy: Policy::default(), turns, is_impatient }
    }

    fn is_out(&self, world: &World) -> bool {
        world.game.table().knights(self.belief.own).is_empty()
    }

    /// Who decides next, short of the horizon.
    fn next(&self, world: &World) -> Option<Colour> {
        world.game.table().waited_for().filter(|_| world.turns_left > 0 && !self.is_out(world))
    }

    fn apply(&self, world: &mut World, action: Action) {
        let moment = |game: &KingsDuel| (game.table().turn(), game.round());
        let before = moment(&world.game);
        world.game.play_unseen(action, &mut world.cards);
        if moment(&world.game) != before {
            world.turns_left -= 1;
            if world.turns_left > 0 {
                world.earlier += self.judge(world);
            }
        }
    }

    /// The logarithm of what is left of the seat's win after the wait for it: the higher, the sooner it would come.
    fn pace(&self, judgement: &Judgement) -> f32 {
        let own = self.belief.own.index();
        ((judgement.discounted[own] + 1e-6) / (judgement.chances[own] + 1e-6)).ln()
    }

    fn judge(&self, world: &World) -> f32 {
        let judgement = TRAINED.judge(&world.game);
        let chance = judgement.chances[self.belief.own.index()];
        if world.game.outcome().is_some() || self.is_out(world) {
            return chance;
        }
        let haste = world.pace.map_or(0.0, |before| (IMPATIENCE * (self.pace(&judgement) - before)).clamp(-1.0, 1.0));
        DOUBT + (1.0 - 2.0 * DOUBT) * (chance + haste * chance * (1.0 - chance))
    }
}

impl Model for Imagination<'_> {
    type World = World;
    type Action = Action;

    fn imagine(&mut self, rng: &mut Seeded) -> World {
        let (cards, whims) = (seeded(rng.random()), seeded(rng.random()));
        let game = self.belief.imagine(rng);
        let pace =
            (self.is_impatient && game.table().rules().colours().len() > 2).then(|| self.pace(&TRAINED.judge(&game)));
        World { pace, game, cards, whims, turns_left: self.turns, earlier: 0.0 }
    }

    fn play(&mut self, world: &mut World, action: Action) -> u64 {
        self.apply(world, action);
        let mut applied = 1;
        while self.next(world).is_some_and(|colour| colour != self.belief.own) {
            let action = self.policy.decide(&world.game, &mut world.whims);
            self.apply(world, action);
            applied += 1;
        }
        applied
    }

    fn information(&self, world: &World) -> Option<u64> {
        let (own, game, table) = (self.next(world)?, &world.game, world.game.table());
        let seats = Colour::ALL.map(|colour| (table.knights(colour), game.hand(colour).len() as u8));
        Some(FxBuildHasher.hash_one((seats, game.hand(own), table.pile(own), table.phase(), world.turns_left)))
    }

    fn priors(&mut self, world: &World, each: &mut impl FnMut(Action, f32)) {
        self.policy.weigh(&world.game, &mut |action, opinion| {
            if opinion >= UNLIKELY {
                each(action, TRUST * opinion);
            }
        });
    }

    fn habit(&mut self, world: &World) -> Action {
        self.policy.decide(&world.game, &mut Best)
    }

    fn value(&self, world: &World) -> f32 {
        // The network's errors at the ends of different turns partly cancel, and the earlier ends hold less luck.
        (world.earlier + self.judge(world) * world.turns_left.max(1) as f32) / self.turns as f32
    }
}
