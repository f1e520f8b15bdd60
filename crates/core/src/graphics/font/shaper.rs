//! Turns text into lines of placed glyphs: joining, direction, fallback and line breaks.

use std::sync::{Mutex, PoisonError};

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::{
    Align, Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Weight,
    Wrap,
};

use super::face::{Face, WEIGHT};
use super::guarded;
use crate::geometry::{Vec2, vec2};

const FAMILY: &str = "follet";
const SPACES_A_TAB: u16 = 4;
/// cosmic-text takes one paragraph at a time, and these end one as a line feed does.
const PARAGRAPH_ENDS: [char; 6] = ['\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}'];
/// A shaped word is forgotten once it has gone unused for two rounds of this many bytes of text.
const BYTES_A_ROUND: usize = 16 << 10;

pub struct Shaper {
    database: Database,
    ids: Vec<ID>,
    /// Taken out while in use, so that one that fails is not used again.
    /// The count is of the bytes shaped in this round.
    system: Mutex<Option<(FontSystem, usize)>>,
}

pub struct Line {
    pub width: f32,
    pub glyphs: Vec<Placed>,
}

pub struct Placed {
    pub face: usize,
    pub glyph: u16,
    /// From the left end of the baseline.
    pub offset: Vec2,
}

impl Shaper {
    pub fn new(faces: &[Face]) -> Self {
        let mut database = Database::new();
        // Faces that are described alike are tried in the order that they were added.
        let add = |face: &Face| {
            database.push_face_info(FaceInfo {
                id: ID::dummy(),
                source: Source::Binary(face.bytes.clone()),
                index: 0,
                families: vec![(FAMILY.to_owned(), Language::English_UnitedStates)],
                post_script_name: String::new(),
                style: Default::default(),
                weight: Weight(WEIGHT),
                stretch: Default::default(),
                monospaced: false,
            })
        };
        let ids = faces.iter().map(add).collect();
        Self { database, ids, system: Mutex::new(None) }
    }

    /// The lines of `text` at `em` pixels an em, or nothing if a font is too damaged.
    pub fn lines(&self, text: &str, em: f32, wrap: Option<f32>) -> Option<Vec<Line>> {
        let mut slot = self.system.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut system, mut shaped) = slot.take().unwrap_or_else(|| {
            (FontSystem::new_with_locale_and_db("en-US".to_owned(), self.database.clone()), 0)
        });
        shaped += text.len();
        if shaped > BYTES_A_ROUND {
            system.shape_run_cache.trim(1);
            shaped = 0;
        }
        system.get_font(self.ids[0], Weight(WEIGHT))?;
        let attrs =
            AttrsList::new(&Attrs::new().family(Family::Name(FAMILY)).weight(Weight(WEIGHT)));
        let lay_out =
            |paragraph| {
                ShapeLine::new(&mut system, paragraph, &attrs, Shaping::Advanced, SPACES_A_TAB)
                    .layout(em, wrap, Wrap::WordOrGlyph, Some(Align::Left), None, Hinting::Disabled)
            };
        let paragraphs = text.lines().flat_map(|line| line.split(PARAGRAPH_ENDS));
        let lines =
            guarded(|| paragraphs.flat_map(lay_out).map(|line| self.line(&line.glyphs)).collect())?;
        *slot = Some((system, shaped));
        Some(lines)
    }

    fn line(&self, glyphs: &[LayoutGlyph]) -> Line {
        let left = glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
        let right = glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
        let place = |glyph: &LayoutGlyph| Placed {
            face: self.ids.iter().position(|&id| id == glyph.font_id).unwrap_or(0),
            glyph: glyph.glyph_id,
            offset: vec2(glyph.x - left, glyph.y)
                + vec2(glyph.x_offset, -glyph.y_offset) * glyph.font_size,
        };
        Line { width: right - left, glyphs: glyphs.iter().map(place).collect() }
    }
}
