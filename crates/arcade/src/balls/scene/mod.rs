//! Scene files. docs/balls.md describes the format.

mod balls;
mod contacts;
mod link;
mod media;
mod table;
mod write;

use std::path::{Path, PathBuf};

use follet::physics::{DVec2, Laws, World};
use follet::prelude::*;
use follet::{Error, Result, files};
use toml::de::DeTable;

pub use self::balls::{MASSES, RADII};
use self::media::Loader;
pub use self::media::Media;
use self::table::Table;
use super::experiment::{Experiment, MAX_BALLS};
use super::units::Units;
use crate::assets::ASSETS;

/// The digit keys open the first nine.
pub const BUILT_IN: [&str; 16] = [
    "pair",
    "ring",
    "burst",
    "drop",
    "planets",
    "cradle",
    "billiards",
    "gas",
    "pile",
    "empty",
    "head-on",
    "unequal",
    "inelastic",
    "glancing",
    "projectile",
    "stacked",
];
/// The index of the first that is in SI units.
pub const FIRST_LESSON: usize = 9;
/// The name of a link's parameter.
pub const PARAMETER: &str = "lab";

const KEYS: &str = "about units size background walls collisions gravity gravity_when_on drag bounce \
    attraction music hit_sound paused trails velocities histogram gridlines center_of_mass momenta seed \
    contacts ball ring grid files";
const MEDIA_KINDS: &str = "png jpg jpeg gif bmp webp svg mid midi ogg wav flac mp3";
const DEFAULT_SI_SIZE: DVec2 = DVec2::new(4.0, 3.0);
const DEFAULT_SIZE: DVec2 = DVec2::new(800.0, 600.0);
const DEFAULT_BACKGROUND: Color = Color::hex(0x1d2140);
const MIN_SIDE: f64 = 0.1;
pub const MAX_SIDE: f64 = 1e6;
pub const MAX_DRAG: f64 = 1e6;
/// Of any other number. The physics would cut a larger one down.
pub const HUGE: f64 = 1e12;

#[derive(Clone)]
pub struct Scene {
    pub name: String,
    /// What to watch for.
    pub about: String,
    pub units: Units,
    pub background: Color,
    /// Whether it waits to be started.
    pub is_paused: bool,
    /// What gravity is when it is next switched on.
    pub gravity_when_on: Option<DVec2>,
    pub aids: Aids,
    pub media: Media,
    pub start: Experiment,
    /// What is probably a slip in its file.
    pub warning: Option<String>,
}

/// What is shown besides the balls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aids {
    pub velocities: bool,
    pub trails: bool,
    pub histogram: bool,
    /// Balls and arrows snap to them too.
    pub gridlines: bool,
    pub center_of_mass: bool,
    pub momenta: bool,
}

impl Scene {
    /// A built-in scene by its name, a shared one by its code, or else a file.
    pub fn open(name: &Path) -> Result<Self> {
        match Self::built_in_index(name) {
            Some(index) => Ok(Self::built_in(BUILT_IN[index])),
            None if link::is_code(name) => Self::from_code(&name.to_string_lossy()),
            None if name.extension().is_none() && !name.exists() => Err(Error::new(format!(
                "{} (name a TOML file, or one of {})",
                Error::unknown("scene", &name.to_string_lossy(), BUILT_IN),
                BUILT_IN.join(", ")
            ))),
            None => Self::load(name),
        }
    }

    pub fn built_in_index(name: &Path) -> Option<usize> {
        BUILT_IN.iter().position(|known| name.as_os_str().eq_ignore_ascii_case(known))
    }

    pub fn built_in(name: &str) -> Self {
        built_in_file(&format!("{name}.toml"))
            .and_then(|bytes| Self::read(name, &files::text(&bytes), &built_in_file))
            .expect("a built-in scene")
    }

    pub fn load(path: &Path) -> Result<Self> {
        let kind = path.extension().unwrap_or_default();
        if MEDIA_KINDS.split(' ').any(|media| kind.eq_ignore_ascii_case(media)) {
            let cure = "open it together with the scene's TOML file";
            return Err(Error::new(format!("this is a picture or a sound, and no scene; {cure}"))
                .at(path.display()));
        }
        let bytes = files::read(path)?;
        let text = files::text(&bytes);
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        check_encoding(&bytes, &text)
            .and_then(|()| Self::read(&name, &text, &|file| files::read(Self::beside(path, file))))
            .map_err(|error| error.at(path.display()))
    }

    /// Where a file is that the scene at `path` names. A name typed on Windows works anywhere.
    pub fn beside(path: &Path, name: &str) -> PathBuf {
        path.with_file_name(name.replace('\\', "/"))
    }

    fn read(name: &str, text: &str, fetch: &dyn Fn(&str) -> Result<Vec<u8>>) -> Result<Self> {
        // Parsing takes many times the memory of the text, so the tables are counted first.
        let mut headers = text.match_indices("[[ball]]");
        if let Some((offset, _)) = headers.nth(MAX_BALLS) {
            return Err(balls::too_many().at_line(text, offset));
        }
        let document = DeTable::parse(text).map_err(|error| table::syntax_error(&error, text))?;
        let top = Table::new(document.get_ref(), 0, text);
        top.allow(&[KEYS])?;
        if document.get_ref().is_empty() {
            return Err(Error::new("the scene is empty; start with size = [800, 600]"));
        }

        let units = top.parsed("units", parse_units)?.unwrap_or_default();
        let usual_size = if units == Units::Si { DEFAULT_SI_SIZE } else { DEFAULT_SIZE };
        let mut world = World::new(top.pair("size", MIN_SIDE..=MAX_SIDE)?.unwrap_or(usual_size));
        world.laws = read_laws(&top)?;
        world.memory = top.parsed("contacts", contacts::read)?.unwrap_or_default();
        let mut start = Experiment { world, skins: Vec::new(), time: 0 };
        let mut loader = Loader::new(&top, fetch)?;
        let warning = balls::lay_out(&top, units, &mut loader, &mut start)?;
        let shows = |key| top.flag(key).map(Option::unwrap_or_default);
        Ok(Self {
            name: name.into(),
            about: top.text("about")?.unwrap_or_default().into(),
            units,
            is_paused: shows("paused")?,
            gravity_when_on: top.vector("gravity_when_on")?,
            background: top.parsed("background", parse_color)?.unwrap_or(DEFAULT_BACKGROUND),
            aids: Aids {
                velocities: shows("velocities")?,
                trails: shows("trails")?,
                histogram: shows("histogram")?,
                gridlines: shows("gridlines")?,
                center_of_mass: shows("center_of_mass")?,
                momenta: shows("momenta")?,
            },
            media: loader.finish(&top)?,
            start,
            warning: warning.map(|warning| warning.to_string()),
        })
    }
}

fn built_in_file(name: &str) -> Result<Vec<u8>> {
    ASSETS.bytes(&format!("balls/{name}")).map(Vec::from)
}

fn parse_units(text: &str) -> Result<Units> {
    match &*text.to_lowercase() {
        "si" => Ok(Units::Si),
        "pixels" => Ok(Units::Pixels),
        _ => Err(Error::new(format!("units cannot be {text:?}; make it \"si\" or \"pixels\""))),
    }
}

/// Refuses letters that were lost in reading the file, unless they are only in a comment.
fn check_encoding(bytes: &[u8], text: &str) -> Result<()> {
    let mut offset = 0;
    if str::from_utf8(bytes).is_err() {
        for line in text.split_inclusive('\n') {
            if line.split('#').next().is_some_and(|code| code.contains(char::REPLACEMENT_CHARACTER))
            {
                return Err(Error::new("a letter cannot be read").at_line(text, offset));
            }
            offset += line.len();
        }
    }
    Ok(())
}

fn read_laws(top: &Table) -> Result<Laws> {
    let usual = Laws::default();
    Ok(Laws {
        walls: top.flag("walls")?.unwrap_or(usual.walls),
        collisions: top.flag("collisions")?.unwrap_or(usual.collisions),
        gravity: top.vector("gravity")?.unwrap_or(usual.gravity),
        drag: top.number("drag", 0.0..=MAX_DRAG)?.unwrap_or(usual.drag),
        bounce: top.number("bounce", 0.0..=1.0)?.unwrap_or(usual.bounce),
        attraction: top.number("attraction", 0.0..=HUGE)?.unwrap_or(usual.attraction),
    })
}

fn parse_color(text: &str) -> Result<Color> {
    let [r, g, b, a] = csscolorparser::parse(text).map(|color| color.to_rgba8()).map_err(|_| {
        let names = csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str());
        let unknown = Error::unknown("colour", text, names);
        Error::new(format!("{unknown} (use a CSS name, or hex such as \"#ffc845\")"))
    })?;
    Ok(Color::rgba(r, g, b, a))
}
