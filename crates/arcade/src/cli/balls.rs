//! `balls` and `simulate balls`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use follet::prelude::*;
use follet::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::games::balls::clip::{clip, picture};
use crate::games::balls::experiment::Experiment;
use crate::games::balls::lab::Shelf;
use crate::games::balls::scene::{BUILT_IN, Scene};
use crate::games::balls::view::Trails;
use crate::kit::film::CLIP_TICKS;
use crate::shell::Arcade;

const LONGEST_SCREENSHOT_SIDE: f32 = 4096.0;
/// The CSV follows this many balls, which keeps it within what a spreadsheet opens.
const CSV_BALLS: usize = 32;
/// A shorter run shows no progress bar.
const PATIENCE_SECONDS: f32 = 0.5;

#[derive(Debug, clap::Args)]
pub struct LabOptions {
    /// A built-in scene or a TOML file, which reloads when it is edited
    #[arg(default_value = "billiards")]
    scene: PathBuf,
}

#[derive(Debug, clap::Args)]
pub struct SimulateOptions {
    /// A built-in scene or a TOML file
    scene: PathBuf,
    /// How many ticks to run, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = super::whole::<0>)]
    ticks: u64,
    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Save the last ten seconds as a GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Save the energy, the momentum and the first 32 balls at every tick
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    ticks: u64,
    energy: f64,
    momentum: [f64; 2],
    hash: String,
    balls: Vec<BallReport>,
}

#[derive(Serialize)]
struct BallReport {
    position: [f64; 2],
    velocity: [f64; 2],
    radius: f64,
    mass: f64,
}

pub fn scenes_help() -> String {
    format!("Built-in scenes: {}", BUILT_IN.join(", "))
}

pub fn open(options: &LabOptions) -> Result<()> {
    let shelf = Shelf::open(&options.scene)?;
    crate::window::show(|saves, random| Arcade::at_lab(shelf, saves, random))
}

pub fn simulate(options: &SimulateOptions) -> Result<()> {
    let scene = Scene::open(&options.scene)?;
    for path in options.screenshot.iter().chain(&options.gif).chain(&options.csv) {
        super::check_writable(path)?;
        if path.canonicalize().is_ok_and(|path| options.scene.canonicalize().ok() == Some(path)) {
            let message = "this is the scene itself; name another file to write";
            return Err(Error::new(message).at(path.display()));
        }
    }
    let (mut now, mut trails) = (scene.start.clone(), Trails::default());
    let mut csv = options.csv.as_deref().map(|path| Csv::create(path, &now)).transpose()?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} ticks, {eta} left");
    let bar = ProgressBar::new(options.ticks).with_style(style.map_err(Error::new)?);
    let (mut strained_ticks, mut clip_start) = (0, None);
    loop {
        csv.as_mut().map_or(Ok(()), |csv| csv.add(&now))?;
        if options.screenshot.is_some() {
            trails.follow(&now);
        }
        if options.gif.is_some() && now.ticks == options.ticks.saturating_sub(CLIP_TICKS as u64 - 1)
        {
            clip_start = Some(now.clone());
        }
        if now.ticks == options.ticks {
            break;
        }
        now.step();
        strained_ticks += u64::from(now.world.reached_budget());
        if bar.elapsed().as_secs_f32() > PATIENCE_SECONDS {
            bar.set_position(now.ticks);
        }
    }
    bar.finish_and_clear();
    csv.map_or(Ok(()), Csv::finish)?;
    if strained_ticks > 0 {
        eprintln!("warning: {strained_ticks} ticks reached the work budget, and are not exact");
    }
    if let Some(path) = &options.screenshot {
        picture(&scene, &now, &trails, LONGEST_SCREENSHOT_SIDE).save(path)?;
    }
    if let Some(path) = &options.gif {
        let end = now.ticks;
        let ticks = std::iter::successors(clip_start, move |last| {
            let mut next = (last.ticks < end).then(|| last.clone())?;
            next.step();
            Some(next)
        });
        follet::files::write(path, &clip(scene, ticks).to_gif()?)?;
    }
    super::print(serde_json::to_string(&report(&now)).map_err(Error::new)?)
}

fn report(Experiment { world, ticks, .. }: &Experiment) -> Report {
    let balls = world.balls.iter().map(|ball| BallReport {
        position: ball.position.into(),
        velocity: ball.velocity.into(),
        radius: ball.radius,
        mass: ball.mass,
    });
    Report {
        ticks: *ticks,
        energy: world.energy(),
        momentum: world.momentum().into(),
        hash: format!("{:016x}", state_hash(world)),
        balls: balls.collect(),
    }
}

/// A row a tick. It holds only numbers, so nothing from a scene can become a formula.
struct Csv<'a> {
    path: &'a Path,
    file: BufWriter<File>,
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::new(format!("cannot write {}: {cause}", path.display()))
}

impl<'a> Csv<'a> {
    fn create(path: &'a Path, start: &Experiment) -> Result<Self> {
        let mut file = BufWriter::new(File::create(path).map_err(cannot_write(path))?);
        let balls = 1..=start.world.balls.len().min(CSV_BALLS);
        let balls: String = balls.map(|n| format!(",x{n},y{n},vx{n},vy{n}")).collect();
        writeln!(file, "tick,seconds,kinetic,potential,energy,momentum_x,momentum_y{balls}")
            .map_err(cannot_write(path))?;
        Ok(Self { path, file })
    }

    fn add(&mut self, now: &Experiment) -> Result<()> {
        let world = &now.world;
        let (kinetic, potential) = (world.kinetic_energy(), world.potential_energy());
        let balls = world.balls.iter().take(CSV_BALLS);
        let vectors = balls.flat_map(|ball| [ball.position, ball.velocity]);
        let vectors = [world.momentum()].into_iter().chain(vectors).flat_map(<[f64; 2]>::from);
        let cells = [now.seconds(), kinetic, potential, kinetic + potential].into_iter();
        let cells: String = cells.chain(vectors).map(|cell| format!(",{cell:?}")).collect();
        writeln!(self.file, "{}{cells}", now.ticks).map_err(cannot_write(self.path))
    }

    fn finish(mut self) -> Result<()> {
        self.file.flush().map_err(cannot_write(self.path))
    }
}
