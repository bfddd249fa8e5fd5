//! Who sits with whom in one round, and in which seats.

mod groups;
mod round_robin;
mod swiss;
#[cfg(test)]
mod tests;

pub use round_robin::pair as round_robin;

/// One entrant's past, as far as a pairing minds it.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// In any unit.
    pub points: u32,
    /// How often they have been left over.
    pub byes: u32,
    /// How often they have sat at a table with a seat fewer than the rest.
    pub short_tables: u32,
    /// The seat that they had in each game, from 0.
    pub seats: Vec<usize>,
    /// How often they have met each of the field.
    pub met: Vec<u32>,
}

/// The boards of a round, each with its entrants in turn order. Whoever is on none is left over.
pub type Boards = Vec<Vec<usize>>;

/// Pairs a `field`, which has its leaders first, at tables of `seats`.
pub fn swiss(field: &[Past], seats: usize) -> Boards {
    let mut boards = if seats == 2 { swiss::pair(field) } else { groups::pair(field, seats) };
    boards.sort_by_key(|board| board.iter().min().copied());
    boards
}

/// One cost out of several, of which each outweighs all that follow it. Each comes with the bits that its sum over a
/// whole round can take.
fn in_order<const N: usize>(costs: [(u32, u32); N]) -> i128 {
    costs.into_iter().fold(0, |sum, (cost, bits)| (sum << bits) + i128::from(cost))
}

/// The pairs of `count` entrants, an even number, that have the least `cost` in all.
fn cheapest_pairs(count: usize, cost: impl Fn(usize, usize) -> i128) -> impl Iterator<Item = (usize, usize)> {
    let row = |one| (0..count).map(move |other| (one, other));
    let costs: Vec<_> =
        (0..count).flat_map(row).map(|(one, other)| if one < other { cost(one, other) } else { 0 }).collect();
    integer_blossom::min_weight_perfect_matching(&costs, count)
        .into_iter()
        .enumerate()
        .filter(|(one, other)| one < other)
}
