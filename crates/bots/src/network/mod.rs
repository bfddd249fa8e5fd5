//! A small quantised network that corrects a hand-written evaluation of a two-seat game.
//!
//! ```text
//! pieces as the mover sees them  -> sums -+- counts -> clipped and squared -+
//!                                                                           +-> points
//! pieces as the other sees them  -> sums ------------> clipped and squared -+
//! ```
//!
//! Both sides' sums use the same rows, and an action only adds and takes away a few of them. The counts are things that
//! the hand-written evaluation works out anyway, and that a network this small could not find from the pieces.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

#[cfg(feature = "tuning")]
pub mod samples;

use parlour_core::processor::fastest;

/// A hidden unit is fully on at this sum.
const ONE: i16 = 1 << 10;
/// An output weight is in sixteenths of a point, and a unit that is fully on gives 4,096.
const POINT_SHIFT: u32 = 4 + 12;

/// A piece in its place: its row as each side sees it.
pub(crate) type Input = [u16; 2];

/// A number for each hidden unit of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Row<const WIDTH: usize>([i16; WIDTH]);

/// The weights. Its file holds them in this order, as little-endian 16-bit numbers.
#[derive(Debug)]
pub(crate) struct Network<const WIDTH: usize, const COUNTS: usize> {
    counts: [Row<WIDTH>; COUNTS],
    /// For the side that moves, then for the one that waits.
    biases: [Row<WIDTH>; 2],
    outputs: [Row<WIDTH>; 2],
    pieces: Vec<Row<WIDTH>>,
}

impl<const WIDTH: usize, const COUNTS: usize> Network<WIDTH, COUNTS> {
    /// The network in `bytes`, if they are as many as one with this many `inputs` has.
    pub(crate) fn read(bytes: &[u8], inputs: usize) -> Option<Self> {
        let row = |place: usize| {
            let numbers = bytes[2 * WIDTH * place..].as_chunks::<2>().0;
            Row(std::array::from_fn(|unit| i16::from_le_bytes(numbers[unit])))
        };
        (bytes.len() == 2 * WIDTH * (COUNTS + 4 + inputs)).then(|| Self {
            counts: std::array::from_fn(row),
            biases: [COUNTS, COUNTS + 1].map(row),
            outputs: [COUNTS + 2, COUNTS + 3].map(row),
            pieces: (COUNTS + 4..).take(inputs).map(row).collect(),
        })
    }
}

/// The first layer of one position, for each side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sums<const WIDTH: usize, const COUNTS: usize> {
    by_side: [Row<WIDTH>; 2],
    network: &'static Network<WIDTH, COUNTS>,
}

impl<const WIDTH: usize, const COUNTS: usize> Sums<WIDTH, COUNTS> {
    pub(crate) fn new(network: &'static Network<WIDTH, COUNTS>, pieces: impl IntoIterator<Item = Input>) -> Self {
        let empty = Self { by_side: [Row([0; WIDTH]); 2], network };
        pieces.into_iter().fold(empty, |sums, piece| sums.changed([], [piece]))
    }

    /// The sums once some pieces have `gone` and others have `come`.
    #[inline(always)]
    pub(crate) fn changed<const GONE: usize, const COME: usize>(
        &self,
        gone: [Input; GONE],
        come: [Input; COME],
    ) -> Self {
        fastest(
            #[inline(always)]
            || {
                let mut next = *self;
                for (side, Row(sums)) in next.by_side.iter_mut().enumerate() {
                    let row = |piece: Input| &self.network.pieces[usize::from(piece[side])].0;
                    let (gone, come) = (gone.map(row), come.map(row));
                    for (unit, sum) in sums.iter_mut().enumerate() {
                        *sum = gone.iter().fold(*sum, |sum, row| sum.wrapping_sub(row[unit]));
                        *sum = come.iter().fold(*sum, |sum, row| sum.wrapping_add(row[unit]));
                    }
                }
                next
            },
        )
    }

    /// The points to add to the hand-written evaluation, for the side that moves next.
    #[inline(always)]
    pub(crate) fn correction(&self, mover: usize, counts: &[i16; COUNTS]) -> i32 {
        fastest(
            #[inline(always)]
            || self.forward(mover, counts),
        )
    }

    #[inline(always)]
    fn forward(&self, mover: usize, counts: &[i16; COUNTS]) -> i32 {
        let Network { biases, outputs, counts: rows, .. } = self.network;
        let mut own = biases[0].0;
        for (Row(row), &count) in rows.iter().zip(counts) {
            for (sum, weight) in own.iter_mut().zip(row) {
                *sum = sum.wrapping_add(weight.wrapping_mul(count));
            }
        }
        let (mover, other) = (&self.by_side[mover & 1].0, &self.by_side[!mover & 1].0);
        output(mover, &own, &outputs[0].0).wrapping_add(output(other, &biases[1].0, &outputs[1].0)) >> POINT_SHIFT
    }
}

#[inline(always)]
fn output<const WIDTH: usize>(sums: &[i16; WIDTH], more: &[i16; WIDTH], weights: &[i16; WIDTH]) -> i32 {
    (0..WIDTH).fold(0, |total: i32, unit| {
        let level = i32::from(sums[unit].saturating_add(more[unit]).clamp(0, ONE) << 4);
        total.wrapping_add(i32::from(((level * level) >> 16) as i16) * i32::from(weights[unit]))
    })
}

#[cfg(test)]
mod tests {
    use parlour_core::chance::seeded;
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_fastest_and_the_portable_code_agree_with_exact_arithmetic() {
        let mut rng = seeded(1);
        let numbers: Vec<i16> = (0..32 * (3 + 4 + 10)).map(|_| rng.random_range(-400..400)).collect();
        let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        assert!(Network::<32, 3>::read(&bytes, 11).is_none());
        let network = Box::leak(Box::new(Network::<32, 3>::read(&bytes, 10).unwrap()));
        let at = |row: usize, unit: usize| f64::from(numbers[32 * row + unit]);
        for _ in 0..100 {
            let pieces: [Input; 4] = std::array::from_fn(|_| [rng.random_range(0..10), rng.random_range(0..10)]);
            let (counts, mover) = (std::array::from_fn(|_| rng.random_range(0..4)), rng.random_range(0..2));
            let sums = Sums::new(network, [[1, 2], pieces[0], pieces[1]]).changed([[1, 2]], [pieces[2], pieces[3]]);
            let unit = |half: usize, unit: usize| {
                let placed: f64 = pieces.iter().map(|piece| at(7 + usize::from(piece[mover ^ half]), unit)).sum();
                let counted: f64 = (0..3).filter(|_| half == 0).map(|row| at(row, unit) * f64::from(counts[row])).sum();
                ((placed + counted + at(3 + half, unit)) / 1024.0).clamp(0.0, 1.0).powi(2) * at(5 + half, unit) / 16.0
            };
            let exact: f64 = (0..64).map(|place| unit(place / 32, place % 32)).sum();
            assert_eq!(sums.correction(mover, &counts), sums.forward(mover, &counts));
            assert!((f64::from(sums.forward(mover, &counts)) - exact).abs() < 1.2);
        }
    }
}
