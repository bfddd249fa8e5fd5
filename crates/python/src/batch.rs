//! Many games stepped into arrays, with the interpreter's lock released.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use parlour_catalog::batch::{self, Actions, Arrays, Saved, Seating, Thinker, Which};
use parlour_catalog::{Stop, find};
use parlour_core::chance::seeded;
use pyo3::prelude::*;

use crate::bot::limits;
use crate::play::Play;
use crate::refused;

/// The fields of [`Arrays`], in order.
type Out<'py> = (
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray1<'py, u8>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, bool>,
);

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// A bot's name, nodes and seconds.
type Bot = (String, Option<u64>, Option<f64>);

fn thinker((name, nodes, seconds): Bot) -> PyResult<Thinker> {
    Ok(Thinker { name: name.parse().map_err(refused)?, limits: limits(nodes, seconds)? })
}

/// Does `work` on another thread, since only this one hears Ctrl-C. If it does, the work's searches are told to `stop`.
fn until_interrupted<T: Send>(py: Python<'_>, stop: &Stop, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| {
        std::thread::scope(|scope| {
            let (working, ended) = mpsc::channel::<()>();
            let worker = scope.spawn(move || (work(), working).0);
            while ended.recv_timeout(Duration::from_millis(50)) == Err(mpsc::RecvTimeoutError::Timeout) {
                #[allow(
                    clippy::redundant_closure_for_method_calls,
                    reason = "the method alone has one fixed lifetime"
                )]
                Python::attach(|py| py.check_signals()).inspect_err(|_| stop.set())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

/// What a batch plays: the fields of the package's class of this name.
#[derive(FromPyObject)]
struct Plan {
    game: String,
    options: Vec<(String, String)>,
    seating: String,
    seat: Option<String>,
    bot: Option<Bot>,
    threads: usize,
}

impl Plan {
    fn start(self, py: Python<'_>, saved: &Saved) -> PyResult<Batch> {
        let game = find(&self.game).map_err(refused)?;
        let table = parlour_catalog::Play::new(game, self.options, None, &mut seeded(0)).map_err(refused)?;
        let seating = match (self.seat, self.seating.as_str()) {
            (Some(name), _) => Seating::Fixed(table.seat(&name).map_err(refused)?),
            (None, "round") => Seating::Round,
            (None, "drawn") => Seating::Drawn,
            (None, _) => Seating::Every,
        };
        let opponent = self.bot.map(thinker).transpose()?;
        let plan = batch::Plan { options: table.options().clone(), seating, opponent };
        py.detach(|| game.batch(plan, saved, self.threads)).map(Batch).map_err(refused)
    }
}

/// Games, and threads of their own.
#[pyclass(module = "parlour._native")]
pub struct Batch(batch::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, plan: Plan, positions: Vec<Option<String>>, seed: u64) -> PyResult<Self> {
        plan.start(py, &Saved::fresh(positions.into_iter().map(|position| position.map(Arc::from)), seed))
    }

    #[staticmethod]
    fn load(py: Python<'_>, plan: Plan, saved: &str) -> PyResult<Self> {
        plan.start(py, &serde_json::from_str(saved).map_err(refused)?)
    }

    fn save(&self) -> PyResult<String> {
        serde_json::to_string(&self.0.save()).map_err(refused)
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn step(
        &mut self,
        py: Python<'_>,
        numbers: Option<PyReadonlyArray1<'_, i64>>,
        only: Option<PyReadonlyArray1<'_, bool>>,
        mut out: Out<'_>,
    ) -> PyResult<()> {
        let actions = Actions {
            numbers: numbers.as_ref().map(PyReadonlyArray1::as_slice).transpose()?,
            only: only.as_ref().map(PyReadonlyArray1::as_slice).transpose()?,
        };
        let arrays = Arrays {
            observations: out.0.as_slice_mut()?,
            masks: out.1.as_slice_mut()?,
            seats: out.2.as_slice_mut()?,
            rewards: out.3.as_slice_mut()?,
            ended: out.4.as_slice_mut()?,
        };
        py.detach(|| self.0.step(actions, arrays)).map_err(refused)
    }

    fn waiting<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        self.0.waiting().into_pyarray(py)
    }

    fn restart(&mut self, index: usize, seed: Option<u64>, position: Option<&str>) -> PyResult<()> {
        self.0.restart(index, seed, position).map_err(refused)
    }

    fn sample<'py>(&self, py: Python<'py>, seed: u64) -> Array<'py, i64> {
        self.0.sample(seed).into_pyarray(py)
    }

    fn label<'py>(&mut self, py: Python<'py>, bot: Bot, seed: u64) -> PyResult<(Array<'py, i64>, Array<'py, f32>)> {
        let bot = thinker(bot)?;
        let labels = until_interrupted(py, &bot.limits.stop, || self.0.label(&bot, seed))?.map_err(refused)?;
        let (numbers, chances): (Vec<_>, Vec<_>) = labels.iter().map(|it| (it.number, it.chance)).unzip();
        Ok((numbers.into_pyarray(py), chances.into_pyarray(py)))
    }

    fn game(&self, index: usize, last: bool) -> PyResult<Option<Play>> {
        let game = self.0.game(index, if last { Which::Last } else { Which::Current }).map_err(refused)?;
        Ok(game.map(|(play, seed)| Play::of(play, seed)))
    }

    fn final_observation<'py>(&self, py: Python<'py>, index: usize) -> Option<Array<'py, u8>> {
        self.0.final_observation(index).map(|bytes| bytes.into_pyarray(py))
    }
}
