use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use walkdir::WalkDir;

use super::new_file::{Target, is_stream};
use super::shipped;
use crate::error::{Error, Result};

/// A save takes milliseconds, so a lock held for this long belongs to a frozen program.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// The contents of a file, or `None` if it has more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    if let Some(bytes) = shipped::read(path) {
        return Ok(Some(bytes.into()));
    }
    let file = File::open(path)?;
    let stated = file.metadata()?.len();
    if stated > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(stated as usize);
    // Pipes and devices state no length.
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Target::open(path)?.finish_with(bytes)
}

pub fn check_writable(path: &Path) -> io::Result<()> {
    // Opening a pipe and closing it again would tell its reader that nothing more comes.
    if is_stream(path) { Ok(()) } else { Target::open(path).map(drop) }
}

/// The one spelling of a path.
pub fn identity(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    let real = dunce::canonicalize(path).ok().or_else(in_real_folder).unwrap_or(path.into());
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { real.as_os_str().to_ascii_lowercase().into() } else { real }
}

/// Whether there is a file, or might be for all that can be told.
pub fn exists(path: &Path) -> bool {
    shipped::files_in(path).next().is_some() || path.try_exists().unwrap_or(true)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// The folder that `folder` stands for when a game keeps its files there.
pub fn for_keeping(folder: PathBuf) -> PathBuf {
    folder
}

/// Where a file goes that is for the player to take away, given the first free name for it.
pub fn for_the_player(path: PathBuf) -> PathBuf {
    path
}

pub fn data_folder() -> Result<PathBuf> {
    match env::var_os("FOLLET_DATA_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(folder.into()),
        None => etcetera::choose_base_strategy().map(|base| base.data_dir()).map_err(|cause| {
            Error::new(format!("nowhere to save: {cause}; set FOLLET_DATA_DIR to a folder"))
        }),
    }
}

/// Creates the folder and holds it until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock =
        File::options().create(true).truncate(false).write(true).open(folder.join(".lock"))?;
    for _ in 0..LOCK_PATIENCE.div_duration_f32(LOCK_RETRY) as u32 {
        match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
            outcome => return outcome.map(|()| lock).map_err(Into::into),
        }
    }
    Err(io::Error::other("another program keeps it locked"))
}

/// The folders that may hold a game's assets folder, the likeliest first.
pub fn homes() -> Vec<PathBuf> {
    let program = env::current_exe().and_then(dunce::canonicalize).unwrap_or_default();
    let beside_program = program.parent().map(Path::to_owned);
    let under_cargo = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    // For a program that is started straight from its `target` folder.
    let project = program.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
    let homes = [beside_program, under_cargo, project.map(Into::into), env::current_dir().ok()];
    let inside_program = cfg!(follet_ship).then(PathBuf::new);
    inside_program.into_iter().chain(homes.into_iter().flatten()).collect()
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let on_disk = entries.filter(|entry| !entry.file_type().is_dir());
    shipped::files_in(folder).chain(on_disk.map(|entry| entry.into_path()))
}
