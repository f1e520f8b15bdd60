//! One font file: its checks, its measures and the outlines of its glyphs.

use std::sync::Arc;

use cosmic_text::skrifa::instance::{Location, Size};
use cosmic_text::skrifa::outline::{DrawSettings, OutlinePen};
use cosmic_text::skrifa::raw::TableProvider;
use cosmic_text::skrifa::string::StringId;
use cosmic_text::skrifa::{FontRef, MetadataProvider};

use super::guarded;
use crate::error::{Error, Result};
use crate::geometry::{Vec2, vec2};

/// The weight at which a variable font is used.
pub const WEIGHT: u16 = 400;
/// How far, in pixels, a straight edge may stray from the curve that it stands for.
const TOLERANCE: f32 = 0.03;
const MOST_EDGES_A_CURVE: u32 = 64;
/// No letter reaches this many ems from its origin.
const FARTHEST: f32 = 16.0;

#[derive(Clone)]
pub struct Face {
    pub bytes: Arc<Vec<u8>>,
    pub name: String,
    /// From the top of a line to its baseline, in ems.
    pub ascent: f32,
    /// The height of a line, in ems.
    pub height: f32,
    units_per_em: f32,
    location: Location,
}

impl Face {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        match bytes {
            [] => Err(Error::new("the file is empty; get the font again")),
            [b'w', b'O', b'F', b'F' | b'2', ..] => {
                Err(Error::new("follet does not read WOFF; use the font's .ttf or .otf file"))
            }
            _ => match bytes.get(..4) {
                Some(b"\0\x01\0\0" | b"OTTO" | b"true" | b"ttcf") => guarded(|| Self::read(bytes))
                    .unwrap_or_else(|| Err(damaged("its tables make no sense"))),
                _ => {
                    Err(Error::new("this is not a font that follet reads; use a .ttf or .otf file"))
                }
            },
        }
    }

    fn read(bytes: &[u8]) -> Result<Self> {
        let font =
            FontRef::from_index(bytes, 0).map_err(|_| damaged("it has no list of tables"))?;
        let tables = font.table_directory.table_records();
        let is_cut =
            |offset: u32, length: u32| u64::from(offset) + u64::from(length) > bytes.len() as u64;
        if tables.is_empty() || tables.iter().any(|table| is_cut(table.offset(), table.length())) {
            return Err(damaged("it ends too soon"));
        }
        let location = font.axes().location([("wght", f32::from(WEIGHT))]);
        let metrics = font.metrics(Size::unscaled(), &location);
        let units_per_em = f32::from(metrics.units_per_em);
        let height = (metrics.ascent - metrics.descent) / units_per_em;
        if !(units_per_em >= 16.0 && (0.25..FARTHEST).contains(&height) && font.hmtx().is_ok()) {
            return Err(damaged("its measures make no sense"));
        }
        if !font.charmap().has_map() {
            return Err(damaged("it has no Unicode letters"));
        }
        if font.outline_glyphs().format().is_none() {
            return Err(Error::new(
                "the font has no outlines that follet can read; bitmap fonts do not work",
            ));
        }
        let name = font.localized_strings(StringId::FAMILY_NAME).english_or_first();
        Ok(Self {
            bytes: Arc::new(bytes.to_vec()),
            name: name.map(|name| name.to_string()).unwrap_or_default(),
            ascent: metrics.ascent / units_per_em,
            height,
            units_per_em,
            location,
        })
    }

    /// The closed paths of a glyph whose em is `em` pixels wide and high. A damaged one has none.
    pub fn contours(&self, glyph: u16, em: Vec2) -> Vec<Vec<Vec2>> {
        let trace = || {
            let outline =
                FontRef::from_index(&self.bytes, 0).ok()?.outline_glyphs().get(glyph.into())?;
            let mut pen =
                Pen { scale: vec2(em.x, -em.y) / self.units_per_em, contours: Vec::new() };
            outline
                .draw(DrawSettings::unhinted(Size::unscaled(), &self.location), &mut pen)
                .ok()?;
            let is_near = |point: &Vec2| point.abs().cmple(em * FARTHEST).all();
            pen.contours.iter().flatten().all(is_near).then_some(pen.contours)
        };
        guarded(trace).flatten().unwrap_or_default()
    }
}

pub fn damaged(cause: &str) -> Error {
    Error::new(format!("the font is damaged ({cause}); get it again"))
}

/// Cuts curves into straight edges, in pixels with y down.
struct Pen {
    scale: Vec2,
    contours: Vec<Vec<Vec2>>,
}

impl Pen {
    /// Adds the Bézier curve whose `N` control points are the last point and then `points`.
    fn curve<const N: usize>(&mut self, points: &[Vec2]) {
        let Some(contour) = self.contours.last_mut() else { return };
        let mut hull = [contour[contour.len() - 1]; N];
        hull[1..].iter_mut().zip(points).for_each(|(to, &point)| *to = point * self.scale);
        let bends = hull.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).length());
        let error = bends.fold(0.0, f32::max) * (N - 1) as f32 * (N - 2) as f32 / 8.0;
        let edges = ((error / TOLERANCE).sqrt() as u32).min(MOST_EDGES_A_CURVE) + 1;
        contour.extend((1..=edges).map(|edge| {
            let (mut hull, along) = (hull, edge as f32 / edges as f32);
            for count in (1..N).rev() {
                (0..count).for_each(|at| hull[at] = hull[at].lerp(hull[at + 1], along));
            }
            hull[0]
        }));
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![vec2(x, y) * self.scale]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve::<2>(&[vec2(x, y)]);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.curve::<3>(&[vec2(x0, y0), vec2(x, y)]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve::<4>(&[vec2(x0, y0), vec2(x1, y1), vec2(x, y)]);
    }

    fn close(&mut self) {}
}
