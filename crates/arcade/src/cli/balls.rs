//! `balls` and `simulate balls`.

use std::path::PathBuf;

use follet::files::NewFile;
use follet::prelude::*;
use follet::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::outputs;
use crate::balls::clip::CLIP_TICKS;
use crate::balls::clip::{clip, picture};
use crate::balls::csv::{self, Reading};
use crate::balls::experiment::Experiment;
use crate::balls::lab::SceneList;
use crate::balls::scene::{BUILT_IN, Scene};
use crate::balls::view::Trails;
use crate::complain;
use crate::shell::Arcade;

const LONGEST_SCREENSHOT_SIDE: f32 = 4096.0;
/// A shorter run shows no progress bar.
const PATIENCE_SECONDS: f32 = 0.5;

#[derive(Debug, clap::Args)]
pub struct LabOptions {
    /// A built-in scene, a shared code or link, or a TOML file, which reloads when it is edited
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
    let scenes = SceneList::open(&options.scene)?;
    crate::window::show(|saves, random| Arcade::at_lab(scenes, saves, random))
}

pub fn simulate(options: &SimulateOptions) -> Result<()> {
    let scene = Scene::open(&options.scene)?;
    let mut inputs = vec![("the scene itself", options.scene.clone())];
    let media = scene.media.file_names().map(|name| Scene::beside(&options.scene, name));
    inputs.extend(media.map(|path| ("one of the scene's files", path)));
    outputs::check(
        &[("--csv", &options.csv), ("--screenshot", &options.screenshot), ("--gif", &options.gif)],
        &inputs,
    )?;
    if let Some(warning) = &scene.warning {
        complain(format_args!("warning: {warning}"));
    }
    let wants_pictures = options.screenshot.is_some() || options.gif.is_some();
    let (mut now, mut trails) = (scene.start.clone(), Trails::default());
    let mut csv = options.csv.as_deref().map(NewFile::create).transpose()?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} ticks, {eta} left");
    let bar = ProgressBar::new(options.ticks).with_style(style.map_err(Error::new)?);
    let (mut strained_ticks, mut clip_start) = (0, None);
    loop {
        if let Some(csv) = &mut csv {
            let reading = Reading::of(&now);
            if now.time == 0 {
                csv.write(csv::heading(reading.balls.len(), scene.units).as_bytes())?;
            }
            csv.write(reading.row(reading.balls.len()).as_bytes())?;
            if csv.is_unread() && !wants_pictures {
                return Ok(());
            }
        }
        if options.screenshot.is_some() {
            trails.follow(&now);
        }
        if options.gif.is_some()
            && now.ticks() == options.ticks.saturating_sub(CLIP_TICKS as u64 - 1)
        {
            clip_start = Some(now.clone());
        }
        if now.ticks() == options.ticks {
            break;
        }
        now.step();
        strained_ticks += u64::from(now.world.reached_budget());
        if bar.elapsed().as_secs_f32() > PATIENCE_SECONDS {
            bar.set_position(now.ticks());
        }
    }
    bar.finish_and_clear();
    csv.map_or(Ok(()), NewFile::finish)?;
    if strained_ticks > 0 {
        complain(format_args!(
            "warning: {strained_ticks} ticks reached the work budget, and are not exact"
        ));
    }
    if let Some(path) = &options.screenshot {
        picture(&scene, &now, &trails, LONGEST_SCREENSHOT_SIDE).save(path)?;
    }
    if let Some(path) = &options.gif {
        let end = now.ticks();
        let ticks = std::iter::successors(clip_start, move |last| {
            let mut next = (last.ticks() < end).then(|| last.clone())?;
            next.step();
            Some(next)
        });
        follet::files::write(path, &clip(scene, ticks).to_gif()?)?;
    }
    super::print(serde_json::to_string(&report(&now)).map_err(Error::new)?)
}

fn report(now: &Experiment) -> Report {
    let world = &now.world;
    let balls = world.balls.iter().map(|ball| BallReport {
        position: ball.position.into(),
        velocity: ball.velocity.into(),
        radius: ball.radius,
        mass: ball.mass,
    });
    Report {
        ticks: now.ticks(),
        energy: world.energy(),
        momentum: world.momentum().into(),
        hash: format!("{:016x}", state_hash(world)),
        balls: balls.collect(),
    }
}
