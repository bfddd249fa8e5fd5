//! Many games stepped into arrays, with the interpreter's lock released.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use parlour_catalog::batch::{Arrays, Plan};
use parlour_catalog::{Error, Play, find};
use parlour_core::chance::seeded;
use pyo3::prelude::*;

use crate::refused;

/// The fields of [`Arrays`], in order.
type Out<'py> = (
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray1<'py, u8>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, bool>,
);

/// Games, and threads of their own.
#[pyclass(module = "parlour._native")]
pub struct Batch(parlour_catalog::batch::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        game: &str,
        options: Vec<(String, String)>,
        bots: (Option<String>, Option<String>),
        count: usize,
        threads: usize,
        seed: u64,
    ) -> PyResult<Self> {
        let (opponent, seat) = bots;
        let start = || -> Result<_, Error> {
            let table = Play::new(find(game)?, options, None, &mut seeded(0))?;
            let plan = Plan {
                options: table.options().clone(),
                opponent: opponent.map(|name| name.parse()).transpose()?,
                seat: seat.map(|name| table.seat(&name)).transpose()?,
            };
            table.game().batch(plan, count, seed, threads)
        };
        py.detach(start).map(Self).map_err(refused)
    }

    fn step(&mut self, py: Python<'_>, actions: Option<PyReadonlyArray1<'_, i64>>, mut out: Out<'_>) -> PyResult<()> {
        let actions = actions.as_ref().map(PyReadonlyArray1::as_slice).transpose()?;
        let arrays = Arrays {
            observations: out.0.as_slice_mut()?,
            masks: out.1.as_slice_mut()?,
            seats: out.2.as_slice_mut()?,
            rewards: out.3.as_slice_mut()?,
            ended: out.4.as_slice_mut()?,
        };
        py.detach(|| self.0.step(actions, arrays)).map_err(refused)
    }

    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.0.sample().into_pyarray(py)
    }
}
