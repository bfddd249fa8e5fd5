//! `parlour._native`: the catalog for Python. The package's own classes wrap these; `_native.pyi` types them.

mod batch;
mod bot;
mod play;
mod sight;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Bad input is always a `ValueError` with its reason.
fn refused(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The native half of the `parlour` package.
#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{batch::Batch, bot::Bot, play::Play, play::Records, sight::Sight};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Each game's name, title, summary and options, as JSON.
    #[pyfunction]
    fn games() -> String {
        let describe = |game: &parlour_catalog::Entry| {
            let parlour_core::GameInfo { name, title, summary, options, .. } = game.info;
            let baselines = game.baselines();
            serde_json::json!({"name": name, "title": title, "summary": summary, "options": options, "baselines": baselines})
        };
        parlour_catalog::GAMES.iter().map(describe).collect::<serde_json::Value>().to_string()
    }
}
