//! What the networks share: sparse inputs, and a hidden layer with a row of weights for each.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use parlour_kings_duel::{Colour, Space, Table};

/// The weights of one input or output. No vector that is loaded from it straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

/// The inputs that are not zero, and their values.
pub type Active = ArrayVec<(u16, f32), 208>;

/// Spaces that mirror each other about a seat's own arm share an input: eleven rows of at most six.
pub const FOLDED: usize = 66;

/// For each colour, the input of each space.
static FOLDS: LazyLock<[[u8; Space::COUNT]; 4]> = LazyLock::new(|| {
    let mut folds = [[0; Space::COUNT]; 4];
    for (file, row) in (0..11).flat_map(|file| (0..11).map(move |row| (file, row))) {
        let Some(space) = Space::at(file, row + 1) else { continue };
        for (fold, (ahead, across)) in
            folds.iter_mut().zip([(row, file), (file, row), (10 - row, file), (10 - file, row)])
        {
            fold[space.index()] = 6 * ahead + across.abs_diff(5);
        }
    }
    folds
});

/// The input of each space as `colour` sees it. A seat that has lost its first king's space is at home on another.
pub fn fold(table: &Table, colour: Colour) -> &'static [u8; Space::COUNT] {
    let held = table.kings_spaces(colour);
    let home = [colour].into_iter().chain(Colour::ALL).find(|side| held.contains(side.home()));
    &FOLDS[home.unwrap_or(colour).index()]
}

/// Lays groups of inputs end to end, from the one that is `next`.
pub struct Writer<'a> {
    pub inputs: &'a mut Active,
    pub next: usize,
}

impl Writer<'_> {
    #[inline(always)]
    pub fn group(&mut self, size: usize, values: impl IntoIterator<Item = (usize, f32)>) {
        for (place, value) in values {
            self.inputs.push(((self.next + place.min(size - 1)) as u16, value));
        }
        self.next += size;
    }

    #[inline(always)]
    pub fn one_of(&mut self, size: usize, place: usize) {
        self.group(size, [(place, 1.0)]);
    }

    /// How near `table` is to a deadlock: on a full board no pair can be turned in, so the piles take up all the cards.
    #[inline(always)]
    pub fn congestion(&mut self, table: &Table) {
        self.one_of(BANDS, band(table.free().len()));
        self.one_of(8, Colour::ALL.iter().map(|&colour| table.pile(colour).len()).sum::<usize>() / 8);
    }

    #[inline(always)]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        let mut bits = 0_u32;
        for (place, &flag) in flags.iter().enumerate() {
            bits |= u32::from(flag) << place;
        }
        while bits != 0 {
            self.inputs.push((self.next as u16 + bits.trailing_zeros() as u16, 1.0));
            bits &= bits - 1;
        }
        self.next += N;
    }
}

/// Adds `scale` times `row` to `sum`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * scale);
}

/// The sum of the products of `weights` with those of `units` that are above zero.
#[inline(always)]
pub fn output<const N: usize>(units: &[f32; N], weights: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (units, weights) in units.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += if units[lane] > 0.0 { units[lane] } else { 0.0 } * weights[lane];
        }
    }
    lanes.iter().sum()
}

/// `sums`, and the rows of all the `inputs`.
#[inline(always)]
pub fn with_inputs<const N: usize>(mut sums: [f32; N], rows: &[Row<N>], inputs: &Active) -> [f32; N] {
    for &(input, value) in inputs {
        add_scaled(&mut sums, &rows[usize::from(input)].0, value);
    }
    sums
}

/// How many bands [`band`] has.
pub const BANDS: usize = 16;

/// A count of cards: exactly while it is small, and then ever more roughly.
#[inline(always)]
pub fn band(count: usize) -> usize {
    match count {
        0..10 => count,
        10..13 => 10,
        13..17 => 11,
        17..22 => 12,
        22..29 => 13,
        29..40 => 14,
        _ => 15,
    }
}
