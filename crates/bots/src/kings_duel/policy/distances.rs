//! Distances on an empty board, looked up because the policy asks for them at every choice.

use std::sync::LazyLock;

use parlour_kings_duel::{Colour, Space, Spaces};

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

#[inline]
fn choice(spaces: Spaces) -> usize {
    Colour::ALL.into_iter().map(|colour| usize::from(spaces.contains(colour.home())) << colour.index()).sum()
}

/// The king's space `among` these that is nearest to `space`, and the steps to it.
#[inline]
pub fn nearest_king(space: Space, among: Spaces) -> Option<(Space, usize)> {
    SURROUNDINGS[space.index()].kings[choice(among)].map(|(king, steps)| (king, steps.into()))
}

/// Whether any of `others` is near `space`.
#[inline]
pub fn is_near(space: Space, others: Spaces) -> bool {
    !(SURROUNDINGS[space.index()].near & others).is_empty()
}
