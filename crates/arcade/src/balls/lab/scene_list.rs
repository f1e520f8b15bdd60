//! The scenes that the lab can open.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use follet::prelude::*;
use follet::{Error, Result};

use crate::balls::scene::{BUILT_IN, Scene};

const WATCH_TICKS: u64 = 20;

pub struct SceneList {
    /// Among the built-in scenes, which the user's file follows.
    index: usize,
    file: Option<Box<Watched>>,
    notice: Option<String>,
}

struct Watched {
    /// A shared scene has none.
    path: Option<PathBuf>,
    stamp: Option<(SystemTime, u64)>,
    /// The last version that could be read.
    scene: Scene,
    error: Option<Error>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let facts = path.metadata().ok().filter(|facts| facts.is_file())?;
    Some((facts.modified().ok()?, facts.len()))
}

impl SceneList {
    /// Open at the built-in scene with this index.
    pub fn at(index: usize) -> Self {
        Self { index, file: None, notice: None }
    }

    /// Open at a built-in scene, or at a file, which is then watched for edits.
    pub fn open(name: &Path) -> Result<Self> {
        if let Some(index) = Scene::built_in_index(name) {
            return Ok(Self::at(index));
        }
        let (path, stamp) = (name.exists().then(|| name.to_owned()), stamp(name));
        let file = Watched { path, stamp, scene: Scene::open(name)?, error: None };
        Ok(Self {
            notice: file.scene.warning.clone(),
            file: Some(file.into()),
            ..Self::at(BUILT_IN.len())
        })
    }

    /// Open at a scene that has no file.
    pub fn of(scene: Scene) -> Self {
        Self {
            file: Some(Watched { path: None, stamp: None, scene, error: None }.into()),
            ..Self::at(BUILT_IN.len())
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Why the open file's last edit could not be loaded.
    pub fn error(&self) -> Option<&Error> {
        self.open_file()?.error.as_ref()
    }

    pub(super) fn scene(&self) -> Scene {
        self.open_file()
            .map_or_else(|| Scene::built_in(BUILT_IN[self.index]), |file| file.scene.clone())
    }

    pub(super) fn neighbour(&self, step: isize) -> usize {
        let count = BUILT_IN.len() + usize::from(self.file.is_some());
        (self.index + count).saturating_add_signed(step) % count
    }

    pub(super) fn select(&mut self, index: usize) {
        self.index = index;
    }

    /// Returns the open file's scene if it has been edited.
    pub(super) fn watch(&mut self, tick: &mut Tick) -> Option<Scene> {
        if let Some(notice) = self.notice.take() {
            tick.notify(notice);
        }
        if !tick.number.is_multiple_of(WATCH_TICKS) {
            return None;
        }
        let file = self.file.as_mut().filter(|_| self.index == BUILT_IN.len())?;
        let path = file.path.as_ref()?;
        let stamp = stamp(path);
        if std::mem::replace(&mut file.stamp, stamp) == stamp {
            return None;
        }
        let loaded = Scene::load(path);
        file.error = loaded.as_ref().err().cloned();
        file.scene = loaded.ok()?;
        self.notice = file.scene.warning.clone();
        Some(file.scene.clone())
    }

    fn open_file(&self) -> Option<&Watched> {
        self.file.as_deref().filter(|_| self.index == BUILT_IN.len())
    }
}
