use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Device, Event, WindowShape};
use crate::error::{Error, Result};
use crate::files;

const FORMAT: u64 = 2;
const DEVICES: [(&str, Device); 3] =
    [("keyboard", Device::Keyboard), ("touch", Device::Touch), ("pad", Device::Pad)];
const HEADERS: [&str; 12] = [
    "format", "game", "mode", "seed", "rules", "ticks", "hash", "picture", "device", "missing",
    "saved", "window",
];

/// The input of a run, as text that a person can also type.
///
/// ```
/// # use follet_core::prelude::*;
/// let recording: Recording = "seed 7\n0 down Space  # jump\n20 up Space".parse()?;
/// assert_eq!(recording.events_at(20).collect::<Vec<_>>(), [Event::KeyUp(Key::Space)]);
/// # Ok::<(), follet_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// The game that it is for.
    pub game: Option<String>,
    /// The mode of that game.
    pub mode: Option<String>,
    /// The seed of the run.
    pub seed: Option<u64>,
    /// The version of the game's rules.
    pub rules: Option<u64>,
    /// How many ticks the run lasted.
    pub ticks: Option<u64>,
    /// The [`state_hash`](crate::run::state_hash) at the end of the run.
    pub hash: Option<u64>,
    /// A hash of the last frame, by which a replay knows that it has gone astray.
    pub picture: Option<u64>,
    /// What the player was taken to play with at the start.
    pub device: Option<Device>,
    /// What the game read that the recording could not hold.
    pub missing: Option<String>,
    /// The text of each save file as the game first found it, by folder and name. It is empty for a
    /// file that was not there.
    pub saved: BTreeMap<String, String>,
    /// The window's shape from each of these ticks on.
    pub(crate) windows: BTreeMap<u64, WindowShape>,
    /// In the order of their ticks.
    events: Vec<(u64, Event)>,
}

impl Recording {
    /// Reads a recording from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = files::read(path)?;
        let recording = match files::text(&bytes).as_str() {
            "" => Err(Error::new("the file is empty; record the run again")),
            text => text.parse(),
        };
        recording.map_err(|error| error.at(path.display()))
    }

    /// Writes the recording to a file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path, self.to_string().as_bytes())
    }

    /// Adds an event after all others of its tick. Ticks count from 0.
    pub fn add(&mut self, tick: u64, event: Event) {
        let place = self.events.partition_point(|(earlier, _)| *earlier <= tick);
        self.events.insert(place, (tick, event));
    }

    /// The events of one tick.
    pub fn events_at(&self, tick: u64) -> impl Iterator<Item = Event> {
        let first = self.events.partition_point(|(earlier, _)| *earlier < tick);
        self.events[first..].iter().take_while(move |(at, _)| *at == tick).map(|(_, event)| *event)
    }

    pub(crate) fn window_at(&self, tick: u64) -> Option<WindowShape> {
        self.windows.range(..=tick).next_back().map(|(_, shape)| *shape)
    }

    /// The oldest format that can hold it, so that older programs play what they can.
    fn format(&self) -> u64 {
        let is_new = |(_, event): &(u64, Event)| {
            use Event::*;
            matches!(event, ActionDown(_) | ActionUp(_) | Composing(_) | FingerCancelled(_))
                || matches!(event, PadDown(..) | PadUp(..) | PadMoved(..) | PadGone(_))
        };
        let has_new_header = self.picture.is_some()
            || self.device.is_some()
            || self.missing.is_some()
            || !self.saved.is_empty()
            || !self.windows.is_empty();
        if has_new_header || self.events.iter().any(is_new) { FORMAT } else { 1 }
    }

    /// The ticks that it covers: as it states, or else up to its last event.
    pub(crate) fn length(&self) -> u64 {
        self.ticks.or(self.events.last().map(|(tick, _)| tick.saturating_add(1))).unwrap_or(0)
    }

    /// For a window that plays on after the recording.
    pub(crate) fn without_end(mut self) -> Self {
        let length = self.length();
        self.ticks = Some(length);
        self.events.retain(|(tick, event)| *event != Event::Quit && *tick < length);
        self
    }

    pub(crate) fn event_count(&self) -> usize {
        self.events.len()
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        if !first.starts_with(char::is_alphabetic) {
            self.events.push((whole_number(first)?, rest.parse()?));
            return Ok(());
        }
        match first.to_lowercase().as_str() {
            "format" if whole_number(rest)? > FORMAT => {
                Err(Error::new("this recording is from a newer version; update to play it"))
            }
            "format" => Ok(()),
            "game" => set_once(&mut self.game, first, rest.to_lowercase()),
            "mode" => set_once(&mut self.mode, first, rest.to_lowercase()),
            "seed" => set_once(&mut self.seed, first, whole_number(rest)?),
            "rules" => set_once(&mut self.rules, first, whole_number(rest)?),
            "ticks" => set_once(&mut self.ticks, first, whole_number(rest)?),
            "hash" => set_once(&mut self.hash, first, hash(rest)?),
            "picture" => set_once(&mut self.picture, first, hash(rest)?),
            "missing" => set_once(&mut self.missing, first, rest.into()),
            "device" => match DEVICES.iter().find(|known| known.0.eq_ignore_ascii_case(rest)) {
                Some(known) => set_once(&mut self.device, first, known.1),
                None => Err(Error::unknown("device", rest, DEVICES.map(|known| known.0))),
            },
            "saved" => self.read_saved(rest),
            "window" => self.read_window(rest),
            _ => Err(Error::new(format!(
                "a line starts with a tick, as in \"12 down Space\", or with one of {}; not with {:?}",
                HEADERS.join(", "),
                format!("{first:.40}")
            ))),
        }
    }

    fn read_saved(&mut self, words: &str) -> Result<()> {
        let decode = |word| String::from_utf8(BASE64_STANDARD.decode(word).ok()?).ok();
        let both = decode(words).ok_or_else(|| {
            Error::new("this saved data is damaged; send the recording again, whole")
        })?;
        let (name, text) = both.split_once('\n').unwrap_or((&both, ""));
        self.saved.insert(name.into(), text.into());
        Ok(())
    }

    fn read_window(&mut self, words: &str) -> Result<()> {
        let (tick, shape) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        self.windows.insert(whole_number(tick)?, shape.parse()?);
        Ok(())
    }
}

fn hash(word: &str) -> Result<u64> {
    u64::from_str_radix(word, 16).map_err(|_| Error::new("a hash is 16 hexadecimal digits"))
}

fn whole_number(word: &str) -> Result<u64> {
    word.parse().map_err(|_| {
        Error::new(format!("{:?} is not a whole number from 0 up", format!("{word:.40}")))
    })
}

fn set_once<T: PartialEq>(slot: &mut Option<T>, name: &str, value: T) -> Result<()> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Error::new(format!("{name} is given twice; keep one")));
    }
    *slot = Some(value);
    Ok(())
}

impl FromStr for Recording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut recording = Self::default();
        // A lone carriage return ends a line too; otherwise a comment would swallow the file.
        for (index, line) in text.lines().flat_map(|line| line.trim_end().split('\r')).enumerate() {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() {
                recording.read_line(line).map_err(|error| {
                    error.noting_slips_in(line).at(format_args!("line {}", index + 1))
                })?;
            }
        }
        recording.events.sort_by_key(|(tick, _)| *tick);
        Ok(recording)
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = |number: Option<u64>| number.map(|number| number.to_string());
        let hash = |hash: Option<u64>| hash.map(|hash| format!("{hash:016x}"));
        let values = [
            number(Some(self.format())),
            self.game.clone(),
            self.mode.clone(),
            number(self.seed),
            number(self.rules),
            number(self.ticks),
            hash(self.hash),
            hash(self.picture),
            self.device.map(|device| DEVICES[device as usize].0.to_owned()),
            self.missing.clone(),
        ];
        for (name, value) in HEADERS.iter().zip(values) {
            value.map_or(Ok(()), |value| writeln!(f, "{name} {value}"))?;
        }
        for (name, text) in &self.saved {
            writeln!(f, "saved {}", BASE64_STANDARD.encode(format!("{name}\n{text}")))?;
        }
        for (tick, shape) in &self.windows {
            writeln!(f, "window {tick} {shape}")?;
        }
        self.events.iter().try_for_each(|(tick, event)| writeln!(f, "{tick} {event}"))
    }
}
