//! The network's two loops for any processor.

use super::{ONE, Row};

/// Adds the `rows` of the `inputs` to `sum`, and clips and squares each unit.
#[inline(always)]
pub fn hidden(sum: &Row, rows: &[Row], inputs: &[u16]) -> Row {
    let mut units = *sum;
    for &input in inputs {
        units.add(&rows[usize::from(input)]);
    }
    for unit in &mut units.0 {
        *unit = (i32::from((*unit).clamp(0, ONE)).pow(2) >> 8) as i16;
    }
    units
}

#[inline(always)]
pub fn dot(units: &Row, weights: &Row) -> i32 {
    let products = units.0.iter().zip(&weights.0).map(|(&unit, &weight)| i32::from(unit) * i32::from(weight));
    products.fold(0, i32::wrapping_add)
}
