//! What one seat knows, as numbers.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::refused;

/// All that one seat knows at one moment.
#[pyclass(module = "parlour._native", frozen)]
pub struct Sight(pub parlour_catalog::Sight);

#[pymethods]
impl Sight {
    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        self.0.observation().into_pyarray(py)
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        self.0.mask().into_pyarray(py)
    }

    fn number(&self, action: &str) -> PyResult<usize> {
        self.0.number(action).map_err(refused)
    }

    fn numbered(&self, number: i64) -> PyResult<String> {
        self.0.numbered(number).map_err(refused)
    }

    fn sample(&self, seed: u64) -> String {
        self.0.sample(seed)
    }
}
