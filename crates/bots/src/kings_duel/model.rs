//! Kings' Duel as the search imagines it: dealt by belief, played by the policy, judged by the network.

use std::hash::BuildHasher;

use parlour_core::chance::Seeded;
use parlour_core::{Card, Cards, Game, Seat, Seats};
use parlour_kings_duel::{Action, Colour, duelling_cards};
use parlour_search::ismcts::Model;
use rustc_hash::FxBuildHasher;

use super::belief::Belief;
use super::policy::Policy;
use super::stages::Best;
use super::tempo;
use super::value::Judgement;
use super::weights::Weights;
use super::world::World;

/// What a point of the policy's score is worth in winning chance, beside what the search finds.
pub const TRUST: f32 = 0.003;
/// Actions that score this far below the policy's choice are not tried below the root.
const UNLIKELY: f32 = -5.0;
/// An unfinished game is never quite won, so that a bot which can end it does.
const DOUBT: f32 = 0.002;
/// How much a bot likes the game to draw nearer its end. With none, several bots can hoard cards until the round limit.
const IMPATIENCE: f32 = 0.5;

/// A way for a rival to choose its card in a duel, other than the policy's.
#[derive(Clone, Copy)]
enum Manner {
    Highest,
    Lowest,
}

impl Manner {
    fn pick(self, mut cards: impl Iterator<Item = Card>) -> Option<Card> {
        match self {
            Self::Highest => cards.last(),
            Self::Lowest => cards.next(),
        }
    }
}

#[derive(Clone)]
pub struct Playout {
    world: World,
    turns_left: u32,
    /// The sum of its values at the ends of the turns played so far, but for the last.
    earlier: f32,
    /// The network's pace before the first action, if there are enough seats in the game to stall it.
    pace: Option<f32>,
    /// How the next attack on a rival is answered, if not by the policy.
    answer: Option<Manner>,
}

#[derive(Clone)]
pub struct Imagination<'a> {
    belief: Belief<'a>,
    policy: Policy<'a>,
    rivals: Policy<'a>,
    /// How many turns are played out, the present one included.
    turns: u32,
    /// Whether it wants a quick end and unreadable cards as well as a win. A search that values actions for somebody does not.
    is_for_play: bool,
    /// The rivals, if they hoard and it is to outwait them.
    strangers: Seats,
}

impl<'a> Imagination<'a> {
    /// With the seat's own `weights`, and those that play the others.
    pub fn new(weights: [&'a Weights; 2], belief: Belief<'a>, turns: u32, is_for_play: bool) -> Self {
        let [policy, rivals] = weights.map(Policy::new);
        let (table, sizes) = (belief.view.table(), Colour::ALL.map(|colour| belief.view.hand_size(colour)));
        let is_patient = is_for_play && tempo::is_patient(table, belief.own, sizes);
        let others = Seat::all(table.rules().colours().len()).filter(|&seat| seat != table.rules().seat(belief.own));
        Self { strangers: others.filter(|_| is_patient).collect(), belief, policy, rivals, turns, is_for_play }
    }

    fn is_out(&self, playout: &Playout) -> bool {
        playout.world.game.table().knights(self.belief.own).is_empty()
    }

    /// Who decides next, short of the horizon.
    fn next(&self, playout: &Playout) -> Option<Colour> {
        playout.world.game.table().waited_for().filter(|_| playout.turns_left > 0 && !self.is_out(playout))
    }

    fn apply(&self, playout: &mut Playout, action: Action) {
        if playout.world.play(action) {
            playout.turns_left -= 1;
            if playout.turns_left > 0 {
                playout.earlier += self.judge(playout);
            }
        }
        if playout.turns_left > 0 {
            playout.world.allow_thefts();
        }
    }

    /// The logarithm of what is left of the seat's win after the wait for it: the higher, the sooner it would come.
    fn pace(&self, judgement: &Judgement) -> f32 {
        let own = self.belief.own.index();
        ((judgement.discounted[own] + 1e-6) / (judgement.chances[own] + 1e-6)).ln()
    }

    fn judge(&self, playout: &Playout) -> f32 {
        let judgement = self.policy.weights.judge(&playout.world.game, self.strangers);
        let chance = judgement.chances[self.belief.own.index()];
        if playout.world.game.outcome().is_some() || self.is_out(playout) {
            return chance;
        }
        let haste = playout.pace.map_or(0.0, |before| (IMPATIENCE * (self.pace(&judgement) - before)).clamp(-1.0, 1.0));
        DOUBT + (1.0 - 2.0 * DOUBT) * (chance + haste * chance * (1.0 - chance))
    }
}

impl Model for Imagination<'_> {
    type World = Playout;
    type Action = Action;

    fn imagine(&mut self, rng: &mut Seeded) -> Playout {
        let game = self.belief.imagine(rng);
        let is_hurried = self.is_for_play && game.table().rules().colours().len() > 2 && self.strangers.is_empty();
        let pace = is_hurried.then(|| self.pace(&self.policy.weights.judge(&game, self.strangers)));
        Playout { pace, world: World::new(game, rng), turns_left: self.turns, earlier: 0.0, answer: None }
    }

    fn play(&mut self, playout: &mut Playout, action: Action) -> u64 {
        self.apply(playout, action);
        let mut applied = 1;
        while let Some(rival) = self.next(playout).filter(|&colour| colour != self.belief.own) {
            let World { game, whims, .. } = &mut playout.world;
            let answer = playout.answer.take().and_then(|manner| manner.pick(duelling_cards(game.hand(rival))));
            let action = answer.map_or_else(|| self.rivals.decide(game, whims), Action::Defend);
            self.apply(playout, action);
            applied += 1;
        }
        applied
    }

    fn information(&self, playout: &Playout) -> Option<u64> {
        let (own, game, table) = (self.next(playout)?, &playout.world.game, playout.world.game.table());
        let seats = Colour::ALL.map(|colour| (table.knights(colour), game.hand(colour).len() as u8));
        Some(FxBuildHasher.hash_one((seats, game.hand(own), table.pile(own), table.phase(), playout.turns_left)))
    }

    fn priors(&mut self, playout: &Playout, each: &mut impl FnMut(Action, f32)) {
        self.policy.weigh(&playout.world.game, &mut |action, opinion| {
            if opinion >= UNLIKELY {
                each(action, TRUST * opinion);
            }
        });
    }

    fn habit(&mut self, playout: &Playout) -> Action {
        self.policy.decide(&playout.world.game, &mut Best)
    }

    fn replies(&self, playout: &Playout, action: Action) -> Vec<Playout> {
        let (game, attack) = (&playout.world.game, self.belief.hidden_attack());
        let reply = |manner: Manner| {
            let mut playout = playout.clone();
            if let Some(duel) = attack {
                let (mut hands, attacker) = (Colour::ALL.map(|colour| game.hand(colour)), game.table().turn().index());
                let all = hands[attacker] + game.face_down().into_iter().collect();
                let card = manner.pick(game.table().rules().attacking_cards(all, duel.to));
                hands[attacker] = all - card.into_iter().collect::<Cards>();
                playout.world.game = self.belief.view.imagine(hands, card);
            } else {
                playout.answer = Some(manner);
            }
            playout
        };
        let is_sealed = self.is_for_play && matches!(action, Action::Attack { .. } | Action::Defend(_));
        [Manner::Highest, Manner::Lowest].into_iter().filter(|_| is_sealed).map(reply).collect()
    }

    fn value(&self, playout: &Playout) -> f32 {
        // The network's errors at the ends of different turns partly cancel, and the earlier ends hold less luck.
        (playout.earlier + self.judge(playout) * playout.turns_left.max(1) as f32) / self.turns as f32
    }
}
