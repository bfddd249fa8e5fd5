//! Distances. Those on an empty board are looked up, because they are asked for at every choice.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use std::sync::LazyLock;

use parlour_kings_duel::{Colour, Space, Spaces, Table};

/// Within this many steps a knight is near.
const NEAR: u8 = 4;

struct Surroundings {
    /// For each choice of king's spaces, a bit a colour: the nearest, and the steps to it.
    kings: [Option<(Space, u8)>; 16],
    near: Spaces,
}

static SURROUNDINGS: LazyLock<Vec<Surroundings>> = LazyLock::new(|| {
    let of = |space: Space| {
        let nearest = |chosen: usize| {
            let kings = Spaces::KINGS.iter().filter(|&king| chosen & choice(Spaces::of(king)) != 0);
            kings.map(|king| (king, space.distance(king))).min_by_key(|&(_, steps)| steps)
        };
        let near = Spaces::ALL.iter().filter(|&other| space.distance(other) <= NEAR).collect();
        Surroundings { kings: std::array::from_fn(nearest), near }
    };
    Spaces::ALL.iter().map(of).collect()
});

#[inline(always)]
fn choice(spaces: Spaces) -> usize {
    let bit = |colour: Colour| usize::from(spaces.contains(colour.home())) << colour.index();
    bit(Colour::Red) | bit(Colour::Blue) | bit(Colour::White) | bit(Colour::Black)
}

/// The king's space `among` these that is nearest to `space`, and the steps to it.
#[inline(always)]
pub fn nearest_king(space: Space, among: Spaces) -> Option<(Space, usize)> {
    SURROUNDINGS[space.index()].kings[choice(among)].map(|(king, steps)| (king, steps.into()))
}

/// Whether any of `others` is near `space`.
#[inline(always)]
pub fn is_near(space: Space, others: Spaces) -> bool {
    !(SURROUNDINGS[space.index()].near & others).is_empty()
}

/// The spaces `reached`, and the `free` ones that a step or a flight to `greens` adds.
#[inline(always)]
fn widen(reached: Spaces, free: Spaces, greens: Spaces) -> Spaces {
    reached | (reached.neighbours() | greens) & free
}

/// How many steps over free spaces take one of `knights` to `goals`; 7 if no fewer will do.
#[inline(always)]
pub fn march(table: &Table, knights: Spaces, goals: Spaces) -> usize {
    let (free, mut reached) = (table.free(), knights);
    let arrived = (0..7).find(|_| {
        let there = !(reached & goals).is_empty();
        reached = widen(reached, free, table.rules().greens());
        there
    });
    arrived.unwrap_or(7)
}

/// Some spaces, then those and the free spaces one move from them, and so on.
pub struct Rings([Spaces; 7]);

impl Rings {
    /// The rings around `centre` over the `free` spaces, of which the `greens` are all in the first.
    #[inline(always)]
    pub fn around(centre: Spaces, free: Spaces, greens: Spaces) -> Self {
        let mut rings = [centre; 7];
        for ring in 1..rings.len() {
            rings[ring] = widen(rings[ring - 1], free, greens);
        }
        Self(rings)
    }

    /// How many moves take one of `knights` beside the centre, if it may fly to `greens`; 7 if no fewer will do.
    #[inline(always)]
    pub fn moves(&self, knights: Spaces, greens: Spaces) -> usize {
        let steps = knights.neighbours() | greens;
        self.0.iter().position(|&ring| !(ring & steps).is_empty()).unwrap_or(7)
    }
}
