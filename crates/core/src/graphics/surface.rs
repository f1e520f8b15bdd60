use super::Written;
use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::batch::Batch;
use super::raster::{Bordered, Canvas, Pieces, Spans};
use super::{Backdrop, Color, Rows};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Camera, IVec2, Rect, UVec2, Vec2, pixel_at, uvec2};
use crate::graphics::Mask;

/// A picture that can be drawn on and drawn onto others. The screen is one too.
///
/// Cloning is cheap: clones share their pixels until one of them is drawn on.
///
/// ```
/// # use follet_core::prelude::*;
/// let mut tile = Surface::new(8, 8);
/// tile.fill(Color::GOLD);
/// let mut screen = Surface::new(32, 32);
/// screen.blit(&tile, vec2(4.0, 4.0));
/// assert_eq!(screen.pixel(vec2(5.0, 5.0)), Color::GOLD);
/// ```
pub struct Surface {
    size: UVec2,
    pub(super) clip: Bounds,
    pub(crate) is_antialiased: bool,
    shared: Arc<Shared>,
    /// Calls that are put off. Read the pixels through `shared()`, which has them drawn.
    pub(super) batch: Option<Box<Batch>>,
    /// Boxed, since few surfaces have one and many are copied.
    pub(super) camera: Option<Box<Camera>>,
    /// What has been written on it, while someone wants to know.
    pub(crate) written: Option<Box<Written>>,
}

impl Clone for Surface {
    #[inline]
    fn clone(&self) -> Self {
        Self { shared: self.shared().clone(), batch: None, camera: None, written: None, ..*self }
    }
}

struct Shared {
    /// Premultiplied, row by row.
    pixels: Vec<u32>,
    backdrop: Backdrop,
    derived: OnceLock<Box<Derived>>,
    /// Since the pixels last changed.
    was_drawn: AtomicBool,
}

impl Shared {
    fn new(pixels: Vec<u32>, backdrop: Backdrop) -> Self {
        Self { pixels, backdrop, derived: OnceLock::new(), was_drawn: AtomicBool::new(false) }
    }
}

impl Clone for Shared {
    fn clone(&self) -> Self {
        Self::new(self.pixels.clone(), self.backdrop)
    }
}

/// Other forms of the pixels, each made at its first use and dropped when they change.
#[derive(Default)]
pub(crate) struct Derived {
    pub mask: OnceLock<Mask>,
    pub pieces: OnceLock<Pieces>,
    pub spans: OnceLock<Spans>,
    /// The pixels that show at all, and those that hide what is under them.
    pub cover: OnceLock<(Mask, Option<Mask>)>,
    pub bordered: OnceLock<Bordered>,
    /// Across, down, and both.
    pub mirrored: [OnceLock<Surface>; 3],
    pub halved: [OnceLock<Surface>; 3],
}

impl Surface {
    /// The greatest width and height of a surface.
    pub const MAX_SIDE: u32 = 16_384;

    /// A transparent surface. A side over [`MAX_SIDE`](Self::MAX_SIDE) is cut to it.
    pub fn new(width: u32, height: u32) -> Self {
        let size = uvec2(width, height).min(UVec2::splat(Self::MAX_SIDE));
        Self::from_pixels(size, vec![0; size.element_product() as usize])
    }

    /// A surface of one colour.
    pub fn filled(width: u32, height: u32, color: Color) -> Self {
        let mut surface = Self::new(width, height);
        surface.fill(color);
        surface
    }

    /// A surface whose pixel at each x and y is `color(x, y)`.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let mut surface = Self::new(width, height);
        let width = surface.width().max(1) as usize;
        for (y, row) in surface.pixels_mut().chunks_mut(width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = color(x as u32, y as u32).to_pixel();
            }
        }
        surface
    }

    /// A surface from the red, green, blue and alpha of each pixel, as [`to_rgba`](Self::to_rgba)
    /// gives them.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self> {
        if width.max(height) > Self::MAX_SIDE {
            return Err(Self::too_large());
        }
        let (wanted, given) = (4 * width as usize * height as usize, bytes.len());
        if given != wanted {
            return Err(Error::new(format!(
                "{width}×{height} pixels take {wanted} bytes, not {given}; \
                 give red, green, blue and alpha for each"
            )));
        }
        let pixels =
            bytes.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a).to_pixel());
        Ok(Self::from_pixels(uvec2(width, height), pixels.collect()))
    }

    pub(super) fn too_large() -> Error {
        Error::new(format!("the picture is over {} pixels a side; scale it down", Self::MAX_SIDE))
    }

    pub(crate) fn from_pixels(size: UVec2, pixels: Vec<u32>) -> Self {
        let shared = Arc::new(Shared::new(pixels, Backdrop::UNKNOWN));
        Self {
            size,
            clip: Bounds::new(IVec2::ZERO, size),
            is_antialiased: true,
            shared,
            batch: None,
            camera: None,
            written: None,
        }
    }

    /// The width in pixels.
    #[inline]
    pub fn width(&self) -> u32 {
        self.size.x
    }

    /// The height in pixels.
    #[inline]
    pub fn height(&self) -> u32 {
        self.size.y
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// The whole surface, with its top left corner at (0, 0).
    #[inline]
    pub fn rect(&self) -> Rect {
        self.bounds().to_rect()
    }

    /// The colour at `point`; transparent outside the surface.
    pub fn pixel(&self, point: Vec2) -> Color {
        let spot = Bounds::new(pixel_at(point), UVec2::ONE).intersect(self.bounds());
        if spot.is_empty() {
            Color::TRANSPARENT
        } else {
            Color::from_pixel(self.pixels_from(spot.min)[0])
        }
    }

    /// Replaces the colour at `point`, without blending.
    pub fn set_pixel(&mut self, point: Vec2, color: Color) {
        let spot = Bounds::new(pixel_at(point), UVec2::ONE);
        self.canvas_over(spot.rows()).set(spot, color.to_pixel());
    }

    /// Replaces every pixel with `color`, without blending.
    pub fn fill(&mut self, color: Color) {
        self.draw_batch();
        let (all, pixel) = (self.bounds(), color.to_pixel());
        for rows in self.backdrop().unlike(pixel).runs(self.height()) {
            self.canvas_over(rows).set(all, pixel);
        }
        if self.clip == all {
            Arc::make_mut(&mut self.shared).backdrop = Backdrop { pixel, marked: Rows::NONE };
        }
    }

    /// Confines all drawing to `area`, or with `None` frees it again.
    pub fn set_clip(&mut self, area: Option<Rect>) {
        self.draw_batch();
        self.clip = area.map_or(self.bounds(), |area| Bounds::of(area).intersect(self.bounds()));
    }

    /// A copy of the part of this surface that lies in `area`.
    #[must_use]
    pub fn crop(&self, area: Rect) -> Surface {
        let area = Bounds::of(area).intersect(self.bounds());
        if area.is_empty() {
            return Self::new(0, 0);
        }
        let rows = area.rows().map(|y| &self.pixels_from(area.min.with_y(y))[..area.width()]);
        Self::from_pixels(area.size(), rows.collect::<Vec<_>>().concat())
    }

    /// Cuts a sprite sheet into equal frames, row by row.
    pub fn frames(&self, columns: u32, rows: u32) -> Vec<Surface> {
        let grid = uvec2(columns, rows).min(self.size);
        let size = (self.size / grid.max(UVec2::ONE)).as_vec2();
        let cells = (0..grid.y).flat_map(|row| (0..grid.x).map(move |column| uvec2(column, row)));
        cells.map(|cell| self.crop(Rect { position: cell.as_vec2() * size, size })).collect()
    }

    /// The solid pixels, those with an alpha above 127. It is worked out once and kept.
    pub fn mask(&self) -> &Mask {
        self.derived().mask.get_or_init(|| Mask::from_surface(self, Mask::SOLID_ABOVE))
    }

    /// Red, green, blue and alpha of each pixel, row by row, not premultiplied.
    pub fn to_rgba(&self) -> Vec<u8> {
        let colors = self.pixels().iter().map(|&pixel| Color::from_pixel(pixel));
        colors.map(|Color { r, g, b, a }| [r, g, b, a]).collect::<Vec<_>>().into_flattened()
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::new(IVec2::ZERO, self.size)
    }

    #[inline]
    fn shared(&self) -> &Arc<Shared> {
        match &self.batch {
            None => &self.shared,
            Some(batch) => {
                batch.drawn_on(|| self.without_batch()).map_or(&self.shared, |drawn| &drawn.shared)
            }
        }
    }

    #[inline]
    pub(super) fn shares_pixels_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.shared(), other.shared())
    }

    pub(super) fn take_pixels_of(&mut self, other: Self) {
        self.shared = other.shared;
    }

    fn without_batch(&self) -> Self {
        Self { shared: self.shared.clone(), batch: None, camera: None, written: None, ..*self }
    }

    #[inline]
    #[doc(hidden)]
    pub fn pixels(&self) -> &[u32] {
        &self.shared().pixels
    }

    /// The pixels from `point` to the end of the last row.
    #[inline]
    pub(crate) fn pixels_from(&self, point: IVec2) -> &[u32] {
        &self.pixels()[point.y as usize * self.size.x as usize + point.x as usize..]
    }

    #[inline]
    pub(crate) fn backdrop(&self) -> Backdrop {
        self.shared().backdrop
    }

    #[inline]
    pub(crate) fn pixels_mut(&mut self) -> &mut [u32] {
        self.pixels_to_change(Rows::ALL)
    }

    #[inline]
    fn pixels_to_change(&mut self, rows: Rows) -> &mut [u32] {
        self.draw_batch();
        let shared = Arc::make_mut(&mut self.shared);
        shared.backdrop.marked = shared.backdrop.marked | rows;
        shared.derived.take();
        *shared.was_drawn.get_mut() = false;
        &mut shared.pixels
    }

    /// Returns whether it had been drawn before, as it is now.
    #[inline]
    pub(crate) fn note_drawn(&self) -> bool {
        let was_drawn = &self.shared().was_drawn;
        was_drawn.load(Relaxed) || was_drawn.swap(true, Relaxed)
    }

    #[inline]
    pub(crate) fn derived(&self) -> &Derived {
        self.shared().derived.get_or_init(Box::default)
    }

    #[inline]
    pub(crate) fn canvas(&mut self) -> Canvas<'_> {
        self.canvas_over(self.clip.rows())
    }

    /// A canvas that draws only in `rows`.
    #[inline]
    pub(crate) fn canvas_over(&mut self, rows: Range<i32>) -> Canvas<'_> {
        let (stride, clip) = (self.size.x as usize, self.clip.rows_of(rows));
        Canvas::new(self.pixels_to_change(Rows::of(clip.rows())), stride, clip)
    }
}

impl Default for Surface {
    /// A surface with no pixels.
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl PartialEq for Surface {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels() == other.pixels()
    }
}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Surface({}×{})", self.size.x, self.size.y)
    }
}
