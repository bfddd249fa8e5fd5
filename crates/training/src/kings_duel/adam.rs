//! The Adam optimiser, for a network of rows.

use parlour_bots::kings_duel::layer::{Active, Row, add_scaled};
use parlour_core::processor::fastest;

/// The pull of each weight towards zero.
const DECAY: f32 = 0.003;

pub struct Adam<const N: usize> {
    gradient: Vec<Row<N>>,
    means: Vec<Row<N>>,
    squares: Vec<Row<N>>,
    steps: i32,
    /// How many examples the gradient sums.
    pub examples: usize,
}

impl<const N: usize> Adam<N> {
    pub fn new(rows: usize) -> Self {
        let [gradient, means, squares] = [(); 3].map(|()| vec![Row([0.0; N]); rows]);
        Self { gradient, means, squares, steps: 0, examples: 0 }
    }

    /// Notes that the output with the weights in row `output`, from these `hidden` units, should rise by `slope`.
    /// Returns how the units should.
    #[inline(always)]
    pub fn raise(&mut self, rows: &[Row<N>], output: usize, hidden: &[f32; N], slope: f32) -> [f32; N] {
        add_scaled(&mut self.gradient[output].0, &hidden.map(|unit| unit.max(0.0)), slope);
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { rows[output].0[unit] * slope } else { 0.0 })
    }

    /// Notes that the units that `inputs` feed should rise by `slopes`.
    #[inline(always)]
    pub fn feed(&mut self, inputs: &Active, slopes: &[f32; N]) {
        for &(input, value) in inputs {
            add_scaled(&mut self.gradient[usize::from(input)].0, slopes, value);
        }
    }

    /// Follows the gradient so far.
    pub fn step(&mut self, rows: &mut [Row<N>], rate: f32) {
        (self.steps, self.examples) = (self.steps + 1, 0);
        let warmth = 1.0 / (1.0 - 0.995_f32.powi(self.steps));
        let all = rows.iter_mut().zip(&mut self.gradient).zip(&mut self.means).zip(&mut self.squares);
        fastest(
            #[inline(always)]
            || {
                for (((Row(weights), Row(slopes)), Row(means)), Row(squares)) in all {
                    for unit in 0..N {
                        // The tiny addend keeps rows that are never used from sinking to subnormal numbers, which are slow.
                        let slope = std::mem::take(&mut slopes[unit]) + 1e-10;
                        means[unit] += 0.1 * (slope - means[unit]);
                        squares[unit] += 0.005 * (slope * slope - squares[unit]);
                        let pull = means[unit] / ((warmth * squares[unit]).sqrt() + 0.003);
                        weights[unit] += rate * (pull - DECAY * weights[unit]);
                    }
                }
            },
        );
    }
}
