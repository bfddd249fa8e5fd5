//! A small quantised network with one hidden layer, which gives a position's value and a policy over its actions.
//!
//! ```text
//! inputs that are on -> the sum of their rows -> clipped and squared -> times an output's row -> points
//! ```
//!
//! Output 0 is the value. An action's logit is the sum of a few outputs and of a few plain weights, its **terms**.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

#[cfg(target_arch = "x86_64")]
mod avx2;
/// The loops that need no check of the processor.
#[cfg_attr(target_feature = "simd128", path = "simd128.rs")]
#[cfg_attr(not(target_feature = "simd128"), path = "portable.rs")]
mod baseline;

/// The hidden units.
pub const WIDTH: usize = 64;
/// A hidden unit is fully on at this sum.
pub const ONE: i16 = 1 << 10;
/// An output weight of one point.
pub const POINT: i32 = 16;
/// A unit that is fully on gives 4,096.
const POINT_SHIFT: u32 = POINT.ilog2() + 12;
/// The output that gives the value.
pub const VALUE: usize = 0;

/// How many of each thing a game's network has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub inputs: usize,
    pub outputs: usize,
    pub terms: usize,
}

/// A number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row([i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
    }
}

/// The weights. Its file holds them in this order, as little-endian 16-bit numbers.
#[derive(Debug)]
pub struct Network {
    inputs: Vec<Row>,
    outputs: Vec<Row>,
    pub terms: Vec<i16>,
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Network {
    /// The network in `bytes`, if they are as many as one of this `shape` has.
    pub fn read(bytes: &[u8], shape: Shape) -> Option<Self> {
        (bytes.len() == 2 * (WIDTH * (shape.inputs + shape.outputs) + shape.terms)).then(|| {
            let mut numbers = bytes.as_chunks::<2>().0.iter().map(|&pair| i16::from_le_bytes(pair));
            let mut rows =
                |count| (0..count).map(|_| Row(std::array::from_fn(|_| numbers.next().unwrap_or(0)))).collect();
            Self {
                inputs: rows(shape.inputs),
                outputs: rows(shape.outputs),
                terms: numbers.collect(),
                #[cfg(target_arch = "x86_64")]
                has_avx2: parlour_core::processor::has_avx2(),
            }
        })
    }

    #[inline(always)]
    pub fn input(&self, input: usize) -> &Row {
        &self.inputs[input]
    }

    /// The sum of some `terms`, in points.
    #[inline(always)]
    pub fn sum(&self, terms: &[usize]) -> i32 {
        let mut sum = 0;
        for &term in terms {
            sum += i32::from(self.terms[term]);
        }
        sum
    }

    /// The hidden layer, given the `sum` of some inputs' rows and the other `inputs` that are on.
    #[inline(always)]
    pub fn hidden(&self, sum: &Row, inputs: &[u16]) -> Hidden<'_> {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: the processor has AVX2.
            return Hidden { units: unsafe { avx2::hidden(sum, &self.inputs, inputs) }, network: self };
        }
        Hidden { units: baseline::hidden(sum, &self.inputs, inputs), network: self }
    }
}

/// The hidden layer in one position.
pub struct Hidden<'a> {
    units: Row,
    network: &'a Network,
}

impl Hidden<'_> {
    /// One output, in points.
    #[inline(always)]
    pub fn output(&self, output: usize) -> i32 {
        self.weigh(&self.network.outputs[output])
    }

    /// The sum of two outputs.
    #[inline(always)]
    pub fn outputs(&self, [first, second]: [usize; 2]) -> i32 {
        let mut weights = self.network.outputs[first];
        weights.add(&self.network.outputs[second]);
        self.weigh(&weights)
    }

    #[inline(always)]
    fn weigh(&self, weights: &Row) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.network.has_avx2 {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::dot(&self.units, weights) } >> POINT_SHIFT;
        }
        baseline::dot(&self.units, weights) >> POINT_SHIFT
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::chance::seeded;
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_fastest_and_the_portable_code_agree_with_exact_arithmetic() {
        let (mut rng, shape) = (seeded(1), Shape { inputs: 10, outputs: 2, terms: 3 });
        let numbers: Vec<i16> = (0..WIDTH * 12 + 3).map(|_| rng.random_range(-400..400)).collect();
        let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        assert!(Network::read(&bytes, Shape { terms: 4, ..shape }).is_none());
        let network = Network::read(&bytes, shape).unwrap();
        let portable = Network {
            #[cfg(target_arch = "x86_64")]
            has_avx2: false,
            ..Network::read(&bytes, shape).unwrap()
        };
        assert_eq!(network.terms, numbers[WIDTH * 12..]);
        let at = |row: usize, unit: usize| f64::from(numbers[WIDTH * row + unit]);
        for _ in 0..100 {
            let (inputs, output): ([u16; 4], _) =
                (std::array::from_fn(|_| rng.random_range(0..10)), rng.random_range(0..2));
            let unit = |unit: usize| {
                let sum: f64 = inputs.iter().map(|&input| at(input.into(), unit)).sum();
                (sum / 1024.0).clamp(0.0, 1.0).powi(2) * at(10 + output, unit) / 16.0
            };
            let points = network.hidden(&Row::ZERO, &inputs).output(output);
            assert_eq!(points, portable.hidden(&Row::ZERO, &inputs).output(output));
            assert!((f64::from(points) - (0..WIDTH).map(unit).sum::<f64>()).abs() < 1.2);
        }
    }
}
