//! An environment's state as Python sees it, and pictures of one or of many.

use std::path::PathBuf;

use follet_core::files;
use numpy::PyArray3;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::batch::State;
use crate::script::{Flock, Script};
use crate::{game_named, to_array, value_error};

/// The game, the version of its rules, the mode, the seed, the score, the steps, the lineage and the ticks.
type Parts = (String, u64, usize, u64, u64, u64, (u64, u64), Vec<u8>);

/// An episode so far. It is both a state to go on from and a replay.
#[pyclass(frozen, module = "follet_gym")]
pub struct Episode(pub State);

#[pymethods]
impl Episode {
    #[new]
    fn new(parts: Parts) -> PyResult<Self> {
        let (game, rules, mode, seed, score, steps, lineage, ticks) = parts;
        let info = game_named(&game)?;
        if rules != info.rules_version || mode >= info.modes.len() {
            let now = info.rules_version;
            return Err(PyValueError::new_err(format!(
                "this episode is of version {rules} of the rules, and these are version {now}"
            )));
        }
        Ok(Self(State::new(Script { info, mode, seed, ticks }, score, steps, lineage)))
    }

    fn __getnewargs__(&self) -> (Parts,) {
        let State { script: Script { info, mode, seed, ticks }, score, steps, lineage, .. } =
            self.0.clone();
        ((info.name.into(), info.rules_version, mode, seed, score, steps, lineage, ticks),)
    }

    fn __repr__(&self) -> String {
        let Script { info, mode, seed, ticks } = &self.0.script;
        format!(
            "<Episode of {} {}, seed {seed}: {} points in {} ticks>",
            info.name,
            info.modes[*mode].name,
            self.0.score,
            ticks.len()
        )
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.0.script.seed
    }

    #[getter]
    fn score(&self) -> u64 {
        self.0.score
    }

    #[getter]
    fn ticks(&self) -> usize {
        self.0.script.ticks.len()
    }

    /// The code that the arcade watches or races.
    fn code(&self, py: Python) -> PyResult<String> {
        py.detach(|| self.0.script.to_code()).map_err(value_error)
    }
}

fn flock(episodes: &[PyRef<Episode>]) -> PyResult<Flock> {
    Flock::new(episodes.iter().map(|episode| episode.0.script.clone()).collect())
        .map_err(value_error)
}

/// Draws episodes of one course together, at a tick or else at the end of the longest.
#[pyfunction]
#[pyo3(signature = (episodes, tick = None))]
pub fn draw<'py>(
    py: Python<'py>,
    episodes: Vec<PyRef<Episode>>,
    tick: Option<u64>,
) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let mut flock = flock(&episodes)?;
    let tick = tick.unwrap_or(u64::MAX).min(flock.length());
    to_array(py, &py.detach(|| flock.picture_at(tick)))
}

/// Saves some seconds of episodes of one course, drawn together.
#[pyfunction]
#[pyo3(signature = (episodes, path, start = 0.0, seconds = 20.0))]
pub fn save_gif(
    py: Python,
    episodes: Vec<PyRef<Episode>>,
    path: PathBuf,
    start: f64,
    seconds: f64,
) -> PyResult<()> {
    if !(start >= 0.0 && seconds > 0.0) {
        return Err(PyValueError::new_err("start must be 0 or more, and seconds over 0"));
    }
    let os_error = |error: follet_core::Error| PyOSError::new_err(error.to_string());
    files::check_writable(&path).map_err(os_error)?;
    let (flock, [start, length]) =
        (flock(&episodes)?, [start, seconds].map(|time| (60.0 * time).ceil() as u64));
    let gif = py.detach(|| flock.into_gif(start, length)).map_err(value_error)?;
    files::write(&path, &gif).map_err(os_error)
}
