//! Live editing. This side watches, builds and restarts; the window's side is in follet's
//! `platform/window/live.rs`, which says what the two tell each other.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use anyhow::{Context, Result};
use notify::event::ModifyKind;
use notify::{EventKind, RecursiveMode, Watcher};

use crate::cargo;
use crate::game::{Choice, Game};

/// An editor saves a file in several steps.
const SETTLING: Duration = Duration::from_millis(30);
/// A game that takes longer to hand over its input has hung.
const PATIENCE: Duration = Duration::from_secs(2);
const UNWATCHED: [&str; 6] = ["target", "dist", "dist.zip", "ship", "node_modules", "Cargo.lock"];

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: Choice,
}

#[derive(PartialEq)]
enum News {
    Saved,
    StartAfresh,
}

struct Session {
    game: Game,
    folder: PathBuf,
    playing: Option<Child>,
}

pub fn run(options: &Options) -> Result<()> {
    let game = Game::find(&options.game)?;
    let folder = game.target.join("follet-dev");
    fs::create_dir_all(&folder)?;
    let lock = fs::File::create(folder.join("lock"))?;
    lock.try_lock().context("`cargo follet dev` is running here already")?;
    let mut session = Session { game, folder, playing: None };
    session.forget(&["input.txt", "place.txt", "afresh"]);

    let (sender, news) = mpsc::channel();
    let mut watcher = watcher(&session.game, sender.clone())?;
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|_| sender.send(News::StartAfresh))
    });
    eprintln!("Save a file to see the change. F5 in the game, or Enter here, starts afresh.");
    watch(&mut watcher, &session.game)?;
    session.rebuild(false)?;
    loop {
        let mut heard = Vec::new();
        while let Ok(item) = news.recv_timeout(SETTLING) {
            heard.push(item);
        }
        if let Some(status) = session.playing.as_mut().map(Child::try_wait).transpose()?.flatten() {
            session.playing = None;
            if session.folder.join("afresh").exists() {
                heard.push(News::StartAfresh);
            } else if status.success() {
                return Ok(());
            } else {
                eprintln!("The game has stopped. The next save plays it up to that moment again.");
            }
        }
        if !heard.is_empty() {
            watch(&mut watcher, &session.game)?;
            session.rebuild(heard.contains(&News::StartAfresh))?;
        }
    }
}

impl Session {
    fn rebuild(&mut self, is_afresh: bool) -> Result<()> {
        let built = cargo::build(self.game.cargo_build().arg("--quiet"));
        if is_afresh {
            self.stop()?;
            self.forget(&["input.txt", "afresh"]);
        }
        match (built, self.playing.as_mut().and_then(|game| game.stdin.as_mut())) {
            (Ok(program), _) => {
                self.stop().and_then(|()| self.start(&program))?;
                eprintln!("Built, and playing.");
            }
            // It fails only if the game has just ended.
            (Err(error), Some(game)) => {
                drop(writeln!(game, "{}", error.to_string().replace('\n', " ")))
            }
            (Err(error), None) => eprintln!("error: {error}"),
        }
        Ok(())
    }

    fn start(&mut self, program: &Path) -> Result<()> {
        // Windows would not let cargo replace a program that is running.
        let copy = self.folder.join(program.file_name().context("the program has no name")?);
        fs::copy(program, &copy)?;
        let input = self.folder.join("input.txt");
        let mut game = Command::new(copy);
        game.env("FOLLET_DEV", &self.folder)
            .env("FOLLET_RECORD", &input)
            .env_remove("FOLLET_REPLAY");
        if input.exists() {
            game.env("FOLLET_REPLAY", &input);
        }
        game.env("CARGO_MANIFEST_DIR", &self.game.home).stdin(Stdio::piped());
        self.playing = Some(game.spawn().context("cannot start the game")?);
        Ok(())
    }

    fn stop(&mut self) -> Result<()> {
        let Some(mut game) = self.playing.take() else { return Ok(()) };
        drop(game.stdin.take());
        let start = Instant::now();
        while game.try_wait()?.is_none() {
            if start.elapsed() > PATIENCE {
                game.kill()?;
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }

    fn forget(&self, names: &[&str]) {
        for name in names {
            fs::remove_file(self.folder.join(name)).ok();
        }
    }
}

fn watcher(game: &Game, sender: Sender<News>) -> Result<impl Watcher + use<>> {
    let game = game.clone();
    let on_event = move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        let is_change = !matches!(
            event.kind,
            EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))
        );
        if is_change && event.paths.iter().any(|path| is_part_of_game(path, &game)) {
            sender.send(News::Saved).ok();
        }
    };
    Ok(notify::recommended_watcher(on_event)?)
}

/// Watches all but the build, whose thousands of folders would use up the system's allowance. Folders
/// that are new since the last call are added.
fn watch(watcher: &mut impl Watcher, game: &Game) -> Result<()> {
    watcher.watch(&game.workspace, RecursiveMode::NonRecursive)?;
    for entry in fs::read_dir(&game.workspace)? {
        let path = entry?.path();
        if path.is_dir() && is_part_of_game(&path, game) {
            watcher.watch(&path, RecursiveMode::Recursive)?;
        }
    }
    Ok(())
}

fn is_part_of_game(path: &Path, game: &Game) -> bool {
    let inside = path.strip_prefix(&game.workspace).unwrap_or(path);
    let is_an_editors = |name: &str| name.starts_with(['.', '#']) || name.ends_with('~');
    !path.starts_with(&game.target)
        && !UNWATCHED.iter().any(|name| inside.starts_with(name))
        && !inside.iter().any(|name| is_an_editors(&name.to_string_lossy()))
}
