use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use follet::prelude::*;
use follet::{Error, Result};
use serde::Serialize;

use follet_games::kit::moves::Moves;
use follet_games::kit::{
    Frame, GameInfo, Mark, Outcome, Page, Play, PlayMoment, SETTLING_TICKS, SharedRun, Standing,
};

/// An hour of play. A good bot never loses, so there has to be an end.
const DEFAULT_TICKS: u64 = 216_000;
const DEFAULT_SEED: u64 = 1;
const CLIP_TICKS: u64 = 10 * 60;
/// A GIF shows every second tick.
const CLIP_RATE: u32 = 30;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// One of the modes below
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// The first run's seed [default: the recording's, or 1]
    #[arg(long, value_name = "N", value_parser = super::whole::<0>)]
    seed: Option<u64>,
    /// How many runs, on consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = super::whole::<1>)]
    runs: u64,
    /// Stop a run after this many ticks [default: the recording's length, or 216000]
    #[arg(long, value_name = "N", value_parser = super::whole::<0>)]
    ticks: Option<u64>,
    /// Play this recording
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    inputs: Option<PathBuf>,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    /// Move each of the bot's presses by up to this many ticks either way
    #[arg(long, value_name = "TICKS", requires = "bot", conflicts_with = "inputs", value_parser = clap::value_parser!(u32).range(..=600))]
    jitter: Option<u32>,
    /// Add each run's code, for `verify`, `watch` and `race`
    #[arg(long)]
    share: bool,
    /// Save the last run's last frame as a PNG
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Save the last run's last ten seconds as a GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    game: &'static str,
    mode: &'static str,
    seed: u64,
    ticks: u64,
    score: u64,
    outcome: Outcome,
    player: [f32; 4],
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
    #[serde(flatten)]
    details: BTreeMap<&'static str, u64>,
}

pub fn run(info: &'static GameInfo, options: &Options) -> Result<()> {
    let recording = options
        .inputs
        .as_deref()
        .map_or(Ok(Recording::default()), |path| load_recording(path, info))?;
    let mode = info.mode(options.mode.as_deref().or(recording.mode.as_deref()))?;
    let first_seed = options.seed.or(recording.seed).unwrap_or(DEFAULT_SEED);
    let limit = options.ticks.or(recording.ticks).unwrap_or(DEFAULT_TICKS);
    let wants_pictures = options.screenshot.is_some() || options.gif.is_some();
    super::outputs::check(
        &[("--screenshot", &options.screenshot), ("--gif", &options.gif)],
        &Vec::from_iter(options.inputs.clone().map(|path| ("the recording itself", path))),
    )?;

    for index in 0..options.runs {
        let seed = first_seed.wrapping_add(index);

        let mut start = info.start(mode, seed);
        if options.bot {
            start.game.hand_to_bot(options.jitter.unwrap_or(0));
        }
        let mut run = start.clone();
        run.game.hide();
        let mut moves = Moves::default();
        run.replay(&recording, |run| {
            if options.share
                && let Some(last) = run.game.ticks().checked_sub(1)
            {
                moves.note(last, run.game.bot_input().unwrap_or(&run.tick.input), info);
            }
            run.tick.number < limit && !run.game.is_over()
        });
        let (play, mark) = (run.game, options.bot.then_some(Mark::Bot));
        if wants_pictures && index + 1 == options.runs {
            let mut standing = Standing { seed, mark, ..Standing::default() };
            standing.follow(play.status());
            let settling = if play.is_over() { SETTLING_TICKS.into() } else { 0 };
            save_pictures(
                info,
                start,
                recording.clone(),
                play.ticks() + settling,
                standing,
                options,
            )?;
        }

        let is_as_recorded =
            recording.seed == Some(seed) && info.mode(recording.mode.as_deref()) == Ok(mode);
        if is_as_recorded && options.ticks.is_none_or(|ticks| Some(ticks) >= recording.ticks) {
            warn_if_different(&recording, info, &*play);
        }

        let shared = SharedRun::new(&*play, moves, mark);
        print_report(&*play, shared.mark, options.share.then(|| shared.to_code()).transpose()?)?;
    }
    Ok(())
}

fn load_recording(path: &Path, info: &GameInfo) -> Result<Recording> {
    let recording = Recording::load(path)?;
    let checked = match &recording.game {
        Some(game) if game != info.name => {
            Err(Error::new(format!("this is a recording of {game:?}, not of {}", info.name)))
        }
        _ => info.mode(recording.mode.as_deref()),
    };
    checked.map(|_| recording).map_err(|error| error.at(path.display()))
}

pub fn print_report(play: &dyn Play, mark: Option<Mark>, replay: Option<String>) -> Result<()> {
    let (info, status) = (play.info(), play.status());
    let Rect { position, size } = status.player;
    let report = Report {
        game: info.name,
        mode: info.modes[play.mode()].name,
        seed: play.seed(),
        ticks: play.ticks(),
        score: status.score,
        outcome: status.outcome,
        player: [position.x, position.y, size.x, size.y],
        hash: format!("{:016x}", play.hash()),
        mark: mark.map(Mark::label),
        replay,
        details: play.details().into_iter().collect(),
    };
    super::print(serde_json::to_string(&report).map_err(Error::new)?)
}

fn warn_if_different(recording: &Recording, info: &GameInfo, play: &dyn Play) {
    let went_further = recording.ticks.is_some_and(|ticks| play.ticks() > ticks);
    if recording.hash.is_some_and(|hash| hash != play.hash()) && !went_further {
        let cause = match recording.rules {
            Some(rules) if rules != info.rules_version => format!(
                "it was made under version {rules} of the rules, and these are version {}",
                info.rules_version
            ),
            _ => "it has been edited or cut short".to_owned(),
        };
        crate::complain(format_args!("warning: the result differs from the recording's: {cause}"));
    }
}

/// Plays the run again, this time with its view, up to the tick `end`.
fn save_pictures(
    info: &'static GameInfo,
    mut run: PlayMoment,
    recording: Recording,
    end: u64,
    standing: Standing,
    options: &Options,
) -> Result<()> {
    let first = end.saturating_sub(CLIP_TICKS);
    run.replay(&recording, |run| run.tick.number < first);
    let picture_at = move |run: &mut PlayMoment, tick: u64| {
        run.replay(&recording, |run| run.tick.number < tick);
        standing.picture(&*run.game, Frame::bare(info, Page::Playing))
    };
    if let Some(path) = &options.screenshot {
        picture_at(&mut run.clone(), end).save(path)?;
    }
    let Some(path) = &options.gif else { return Ok(()) };
    if end == 0 {
        return Err(Error::new("a GIF needs at least one tick"));
    }
    let pictures = (first + 1..=end).step_by(2).map(move |tick| picture_at(&mut run, tick));
    follet::files::write(path, &Clip::new(pictures, CLIP_RATE).to_gif()?)
}
