//! The native half of `follet_gym`. The Python half checks the settings and speaks Gymnasium.

mod batch;
mod episode;
mod script;

use std::sync::Mutex;

use follet_core::prelude::Surface;
use follet_games::kit::agent::Trainable;
use follet_games::kit::{GameInfo, PlayMoment};
use follet_games::{dino::rules::Dino, fish::rules::Sea, flappy::rules::Flappy};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::batch::{Autoreset, Batch, Games, OBSERVED_LIMIT, Settings, Step};
use self::episode::Episode;

/// Observations, rewards, terminations, truncations and scores.
type Steps<'py> = (
    Option<Bound<'py, PyArray2<f32>>>,
    Bound<'py, PyArray1<f64>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<i64>>,
);

#[pyclass(module = "follet_gym._native")]
struct Envs {
    batch: Box<dyn Batch>,
    settings: Settings,
    /// Each action's name, and the moves that it holds.
    actions: Vec<(String, u8)>,
    #[pyo3(get)]
    observation_names: Vec<String>,
    /// There is none for one thread.
    pool: Option<ThreadPool>,
    /// For each environment that has been rendered, its game with its scenery and effects.
    shown: Mutex<Vec<Option<Box<PlayMoment>>>>,
}

impl Envs {
    fn of<R: Trainable + Sync>(count: usize, settings: Settings, pool: Option<ThreadPool>) -> Self {
        let batch = Box::new(Games::<R>::new(count, settings));
        let (actions, observation_names) = (R::actions(settings.mode), R::observed());
        Self { batch, settings, actions, observation_names, pool, shown: Mutex::default() }
    }

    fn bits_of(&self, action: i64) -> PyResult<u8> {
        let found = usize::try_from(action).ok().and_then(|action| self.actions.get(action));
        let last = self.actions.len() - 1;
        found.map(|action| action.1).ok_or_else(|| {
            PyValueError::new_err(format!("there is no action {action}; give 0 to {last}"))
        })
    }

    fn checked(&self, index: usize) -> PyResult<usize> {
        let count = self.batch.count();
        (index < count).then_some(index).ok_or_else(|| {
            PyIndexError::new_err(format!("there is no environment {index} among {count}"))
        })
    }

    fn forget_picture(&mut self, index: usize) {
        if let Some(shown) = self.shown.get_mut().ok().and_then(|shown| shown.get_mut(index)) {
            *shown = None;
        }
    }

    /// Of `count` environments from `first` on. One alone is not worth letting go of the GIL.
    fn observation<'py>(
        &self,
        py: Python<'py>,
        first: usize,
        count: Option<usize>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (batch, pool) = (&self.batch, self.pool.as_ref().filter(|_| count.is_some()));
        let mut shape = Vec::from_iter(count);
        if let Some([width, height, channels]) = self.settings.pixels {
            shape.extend([height, width, channels].map(|side| side as usize));
            let mut pixels = vec![0; shape.iter().product()];
            run(py, pool, count.is_some(), |is_parallel| {
                batch.sketch(first, &mut pixels, is_parallel)
            });
            return Ok(pixels.into_pyarray(py).reshape(shape)?.into_any());
        }
        let mut numbers = vec![0.0; count.unwrap_or(1) * self.observation_names.len()];
        run(py, pool, count.is_some(), |is_parallel| {
            batch.observe(first, &mut numbers, is_parallel)
        });
        let numbers = numbers.into_pyarray(py);
        match count {
            Some(count) => Ok(numbers.reshape([count, self.observation_names.len()])?.into_any()),
            None => Ok(numbers.into_any()),
        }
    }
}

/// `work` is told whether it has the threads of a pool.
fn run(py: Python, pool: Option<&ThreadPool>, is_long: bool, work: impl FnOnce(bool) + Send) {
    match pool {
        Some(pool) => py.detach(|| pool.install(|| work(true))),
        None if is_long => py.detach(|| work(false)),
        None => work(false),
    }
}

#[pymethods]
impl Envs {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by name")]
    fn new(
        game: &str,
        mode: Option<&str>,
        count: usize,
        repeat: u32,
        most_steps: Option<u64>,
        autoreset: &str,
        weights: [f64; 4],
        pixels: Option<[u32; 3]>,
        threads: usize,
    ) -> PyResult<Self> {
        let mode = game_named(game)?.mode(mode).map_err(value_error)?;
        let autoreset = match autoreset {
            "NextStep" => Autoreset::NextStep,
            "SameStep" => Autoreset::SameStep,
            _ => Autoreset::Disabled,
        };
        let most_steps = most_steps.unwrap_or(u64::MAX);
        let settings = Settings { mode, repeat, most_steps, autoreset, weights, pixels };
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let pool = pool.transpose().map_err(value_error)?;
        Ok(match game {
            "dino" => Self::of::<Dino>(count, settings, pool),
            "flappy" => Self::of::<Flappy>(count, settings, pool),
            _ => Self::of::<Sea>(count, settings, pool),
        })
    }

    #[getter]
    fn action_names(&self) -> Vec<String> {
        self.actions.iter().map(|action| action.0.clone()).collect()
    }

    /// Each entry is an environment's index and its seed.
    fn reset(&mut self, py: Python, entries: Vec<(usize, Option<u64>)>) -> PyResult<()> {
        for &(index, _) in &entries {
            self.forget_picture(self.checked(index)?);
        }
        let batch = &mut self.batch;
        run(py, None, entries.len() > 1, |_| {
            entries.iter().for_each(|&(index, seed)| batch.reset(index, seed))
        });
        Ok(())
    }

    fn reset_ended(&mut self, py: Python) {
        py.detach(|| self.batch.reset_ended());
    }

    /// Pixels, and what is seen after a reset in the same step, are left to `observe`.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Steps<'py>> {
        let actions = actions.as_slice()?;
        // If any is out of range, this one is.
        self.bits_of(actions.iter().map(|&action| action as u64).max().unwrap_or(0) as i64)?;
        let bits: Vec<u8> = actions.iter().map(|&action| self.actions[action as usize].1).collect();
        let observes =
            self.settings.pixels.is_none() && self.settings.autoreset != Autoreset::SameStep;
        let shape = [bits.len(), self.observation_names.len()];
        let mut numbers = vec![0.0; if observes { shape[0] * shape[1] } else { 0 }];
        let (batch, mut steps) = (&mut self.batch, vec![Step::default(); bits.len()]);
        run(py, self.pool.as_ref(), true, |is_parallel| {
            batch.step(&bits, &mut steps, &mut numbers, is_parallel)
        });
        Ok((
            observes.then(|| numbers.into_pyarray(py).reshape(shape)).transpose()?,
            PyArray1::from_iter(py, steps.iter().map(|step| step.reward)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.is_terminated)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.is_truncated)),
            PyArray1::from_iter(py, steps.iter().map(|step| step.score as i64)),
        ))
    }

    /// For a batch of one: the observation, the reward, whether it is over, and the score.
    fn step_one<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> PyResult<(Bound<'py, PyAny>, f64, bool, u64)> {
        let (bits, mut steps) = (self.bits_of(action)?, [Step::default()]);
        self.batch.step(&[bits], &mut steps, &mut [], false);
        Ok((
            self.observation(py, 0, None)?,
            steps[0].reward,
            steps[0].is_terminated,
            steps[0].score,
        ))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.observation(py, 0, Some(self.batch.count()))
    }

    fn observe_one<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        self.observation(py, self.checked(index)?, None)
    }

    fn scores<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.batch.scores().into_pyarray(py)
    }

    fn render<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let script = self.batch.script(self.checked(index)?);
        let mut shown = self.shown.lock().map_err(value_error)?;
        shown.resize_with(self.batch.count(), || None);
        shown[index].take_if(|run| run.game.seed() != script.seed);
        let run = shown[index].get_or_insert_with(|| script.start().into());
        script.play_to(run, script.ticks.len() as u64);
        to_array(py, &script::picture(run, [].into_iter()))
    }

    fn episode(&self, index: usize) -> PyResult<Episode> {
        Ok(Episode(self.batch.state(self.checked(index)?)))
    }

    fn last_episode(&self, index: usize) -> PyResult<Option<Episode>> {
        Ok(self.batch.last_state(self.checked(index)?).map(Episode))
    }

    fn restore(&mut self, index: usize, episode: &Episode) -> PyResult<()> {
        let course = |script: &script::Script| {
            format!("{} {}", script.info.name, script.info.modes[script.mode].name)
        };
        let (given, own) =
            (course(&episode.0.script), course(self.batch.script(self.checked(index)?)));
        if given != own {
            return Err(PyValueError::new_err(format!(
                "this is an episode of {given}, not of {own}"
            )));
        }
        self.forget_picture(index);
        self.batch.set_state(index, &episode.0);
        Ok(())
    }
}

fn game_named(name: &str) -> PyResult<&'static GameInfo> {
    let known = follet_games::ALL.iter().map(|info| info.name);
    follet_games::named(name)
        .ok_or_else(|| value_error(follet_core::Error::unknown("game", name, known)))
}

fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// `picture` must be solid.
fn copy_rgb(picture: &Surface, bytes: &mut [u8]) {
    for (rgb, pixel) in bytes.as_chunks_mut::<3>().0.iter_mut().zip(picture.pixels()) {
        let [red, green, blue, _] = pixel.to_le_bytes();
        *rgb = [red, green, blue];
    }
}

fn to_array<'py>(py: Python<'py>, picture: &Surface) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let mut bytes = vec![0; 3 * picture.pixels().len()];
    copy_rgb(picture, &mut bytes);
    bytes.into_pyarray(py).reshape([picture.height() as usize, picture.width() as usize, 3])
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("OBSERVED_LIMIT", OBSERVED_LIMIT)?;
    module.add_class::<Envs>()?;
    module.add_class::<Episode>()?;
    module.add_function(wrap_pyfunction!(episode::draw, module)?)?;
    module.add_function(wrap_pyfunction!(episode::save_gif, module)?)
}
