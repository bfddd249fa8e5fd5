//! Scripted ways to play, drawn at random: hoarders and spenders, stay-at-homes and raiders.

use std::ops::Range;

use parlour_bots::kings_duel::distances::nearest_king;
use parlour_bots::kings_duel::hands::KING;
use parlour_bots::kings_duel::stages::{Choice, Role, Scorer, Stage, decider};
use parlour_core::chance::Seeded;
use parlour_core::{Card, Cards};
use parlour_kings_duel::{Colour, KingsDuel, Phase, Space, Spaces, Table};
use rand::RngExt;

/// A score that settles the matter.
const PLAIN: f32 = 12.0;

/// Leanings, in the policy's points.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// For playing a joker.
    theft: f32,
    /// For any attack, for one on the extra-card space, and for one on a knight near its own king's space.
    skirmish: f32,
    greed: f32,
    vigilance: f32,
    /// Against an attack on a full hand.
    caution: f32,
    /// The ranks that it likes to attack with, to defend a plain space with, and to defend a numbered one with.
    attack: f32,
    defence: f32,
    numbered_defence: f32,
    /// How many knights it wants before it hoards its pairs.
    army: f32,
    /// For each step nearer to an enemy's king's space.
    advance: f32,
    /// For a knight on a green, and more for one on the extra-card space.
    centre: f32,
    bonus: f32,
    /// For a knight beside its own king's space, and for one in its own arm.
    guard: f32,
    home: f32,
    /// For each of its own knights beside a knight.
    company: f32,
}

impl Style {
    pub fn random(rng: &mut Seeded) -> Self {
        Self::default().mutated(1.0, rng)
    }

    /// This style, with each leaning drawn afresh by this `chance`.
    pub fn mutated(self, chance: f64, rng: &mut Seeded) -> Self {
        let mut vary = |leaning: f32, range| {
            if rng.random_bool(chance) { rng.random_range::<f32, Range<f32>>(range) } else { leaning }
        };
        Self {
            theft: vary(self.theft, -4.0..6.0),
            skirmish: vary(self.skirmish, -10.0..4.0),
            greed: vary(self.greed, 2.0..16.0),
            vigilance: vary(self.vigilance, 0.0..8.0),
            caution: vary(self.caution, 0.0..16.0),
            attack: vary(self.attack, 9.0..12.5),
            defence: vary(self.defence, 6.0..12.0),
            numbered_defence: vary(self.numbered_defence, 2.0..13.0),
            army: vary(self.army, 3.0..10.0),
            advance: vary(self.advance, 0.0..3.0),
            centre: vary(self.centre, 0.0..12.0),
            bonus: vary(self.bonus, -10.0..6.0),
            guard: vary(self.guard, 0.0..16.0),
            home: vary(self.home, 0.0..6.0),
            company: vary(self.company, -2.0..3.0),
        }
    }
}

/// A style's opinion at one decision, from the seat's own hand and the table.
pub struct Script<'a> {
    style: &'a Style,
    table: &'a Table,
    colour: Colour,
    hand: Cards,
    hand_sizes: [usize; 4],
}

impl<'a> Script<'a> {
    pub fn of(style: &'a Style, game: &'a KingsDuel) -> Self {
        let (table, colour) = (game.table(), decider(game.table()));
        Self {
            style,
            table,
            colour,
            hand: game.hand(colour),
            hand_sizes: Colour::ALL.map(|each| game.hand(each).len()),
        }
    }

    fn steps_from_home(&self, space: Space) -> usize {
        nearest_king(space, self.table.knights(self.colour)).map_or(0, |(_, steps)| steps)
    }

    fn attack(&self, from: Space, to: Space, card: Card) -> f32 {
        let (style, is_top) = (self.style, Some(card) == self.hand.highest_rank());
        if Spaces::KINGS.contains(from) {
            return if card == KING { 0.0 } else { -2.0 * PLAIN };
        } else if Spaces::KINGS.contains(to) {
            return if is_top { PLAIN } else { -PLAIN };
        }
        let size = self.table.owner(to).map_or(0, |rival| self.hand_sizes[rival.index()]);
        let is_in_the_way = !(to.neighbours() & self.table.enemies(self.colour) & Spaces::KINGS).is_empty();
        let stakes = style.greed * f32::from(to == self.table.rules().bonus())
            + style.vigilance * (4.0 - self.steps_from_home(to) as f32).clamp(0.0, 2.0)
            + 4.0 * f32::from(is_in_the_way);
        let odds = 3.0 * f32::from(is_top) + style.caution * (0.5 - size.min(10) as f32 / 10.0);
        style.skirmish + stakes + odds - 2.0 * (card.index() as f32 - style.attack).abs()
    }

    fn defence(&self, space: Space, card: Card) -> f32 {
        if Spaces::KINGS.contains(space) {
            return PLAIN * card.index() as f32;
        }
        let is_numbered = self.table.rules().number(space).is_some();
        -1.5 * (card.index() as f32 - if is_numbered { self.style.numbered_defence } else { self.style.defence }).abs()
    }

    /// How much it likes to have a knight on `space`.
    fn post(&self, space: Space) -> f32 {
        let (style, rules) = (self.style, self.table.rules());
        let to_enemy = nearest_king(space, self.table.enemies(self.colour)).map_or(0, |(_, steps)| steps);
        let to_home = self.steps_from_home(space);
        2.0 * PLAIN * f32::from(Spaces::KINGS.contains(space)) + PLAIN * f32::from(to_enemy == 1)
            - style.advance * to_enemy.min(7) as f32
            + style.centre * f32::from(rules.greens().contains(space))
            + style.bonus * f32::from(space == rules.bonus())
            + style.guard * f32::from(to_home == 1)
            + style.home * f32::from(to_home <= 3)
            + style.company * (space.neighbours() & self.table.knights(self.colour)).len() as f32
    }
}

impl Scorer for Script<'_> {
    fn score(&self, _: Stage, choice: Choice) -> f32 {
        match (choice, self.table.phase()) {
            (Choice::Steal(_), _) => self.style.theft,
            (Choice::Attack { from, to, card }, _) => self.attack(from, to, card),
            (Choice::Defend(card), Phase::Defend(duel)) => self.defence(duel.to, card),
            (Choice::Spend(_, source), _) if source.shares().0 == 0 => PLAIN,
            (Choice::Spend(rank, _), _) => {
                let wanted = self.style.army - self.table.knights(self.colour).len() as f32;
                (3.0 * wanted).clamp(-PLAIN, 6.0) - rank.index() as f32
            }
            (Choice::Place(Role::Leave, space), _) => -self.post(space),
            (Choice::Place(_, space), _) => self.post(space),
            _ => 0.0,
        }
    }
}
