use std::ops::Range;

use super::Viewport;
use crate::geometry::{Bounds, Rect, UVec2, Vec2, ivec2, vec2};
use crate::graphics::raster::{Canvas, Filter, Paint, Stretch};
use crate::graphics::{Backdrop, Color, Rows, Surface};

/// What one frame shows: the game's screen, and the overlay if there is one.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Layers {
    pub screen: Surface,
    pub overlay: Surface,
    pub shows_overlay: bool,
    pub notes_lettering: bool,
}

impl Layers {
    /// Sizes the screen for `viewport`. It keeps its pixels unless its size changes.
    pub fn fit(&mut self, viewport: &Viewport) {
        resize(&mut self.screen, viewport.screen_size());
        self.screen.written = self.notes_lettering.then(Box::default);
        self.shows_overlay = false;
    }

    /// The overlay, cleared at its first use in a frame.
    pub fn overlay(&mut self, viewport: &Viewport) -> &mut Surface {
        if !std::mem::replace(&mut self.shows_overlay, true) {
            resize(&mut self.overlay, viewport.overlay_size().as_uvec2());
            self.overlay.fill(Color::TRANSPARENT);
            self.overlay.written = self.notes_lettering.then(Box::default);
        }
        &mut self.overlay
    }

    /// The screen's backdrop, with the rows of the window in which anything covers it.
    pub fn backdrop(&self, viewport: &Viewport) -> Backdrop {
        let Backdrop { pixel, marked } = self.screen.backdrop();
        let field = viewport.field_area().to_rect();
        let on_screen = marked
            .runs(self.screen.height())
            .map(|rows| reach(&self.screen, field, self.screen.bounds().rows_of(rows)));
        let all = on_screen.chain(self.overlay_ink(viewport));
        Backdrop { pixel, marked: all.fold(Rows::NONE, |all, area| all | Rows::of(area.rows())) }
    }

    /// Scales the layers onto some rows of a window's pixels, as the GPU presenter does.
    pub fn compose(&self, viewport: &Viewport, window: &mut [u32], rows: Range<i32>) {
        let (all, field) = (viewport.window_area(), viewport.field_area());
        let wanted = all.rows_of(rows);
        let mut canvas = Canvas::new(window, all.width(), wanted);
        for (min, max) in [
            (all.min, ivec2(all.max.x, field.min.y)),
            (ivec2(0, field.max.y), all.max),
            (all.min, ivec2(field.min.x, all.max.y)),
            (ivec2(field.max.x, 0), all.max),
        ] {
            canvas.set(Bounds { min, max }, viewport.field.border.to_pixel());
        }
        if field.size() == self.screen.bounds().size() {
            for y in field.intersect(wanted).rows() {
                let row = &self.screen.pixels_from(ivec2(0, y - field.min.y))[..field.width()];
                canvas.pixels_from(field.min.with_y(y))[..row.len()].copy_from_slice(row);
            }
        } else {
            canvas.set(field, Color::BLACK.to_pixel());
            let filter = if viewport.field.is_smooth { Filter::Smooth } else { Filter::Sharp };
            stretch(&mut canvas, &self.screen, field.to_rect(), filter);
        }
        for ink in self.overlay_ink(viewport) {
            canvas.clip = ink.intersect(wanted);
            stretch(&mut canvas, &self.overlay, viewport.overlay_area(), Filter::Sharp);
        }
    }

    /// The parts of the window that the overlay has been drawn on. They do not overlap.
    fn overlay_ink(&self, viewport: &Viewport) -> impl Iterator<Item = Bounds> {
        let marked =
            if self.shows_overlay { self.overlay.backdrop().unlike(0) } else { Rows::NONE };
        let onto = viewport.overlay_area();
        let runs = marked.runs(self.overlay.height());
        runs.map(move |rows| reach(&self.overlay, onto, self.overlay.bounds().rows_of(rows)))
    }
}

/// The pixels that `part` of `image` has a share in, when the image is scaled `onto` a window.
fn reach(image: &Surface, onto: Rect, part: Bounds) -> Bounds {
    let (scale, part) = (onto.size / image.size(), part.to_rect().inflated(vec2(2.0, 2.0)));
    let scaled = Rect { position: onto.position + part.position * scale, size: part.size * scale };
    Bounds::of(scaled.inflated(vec2(2.0, 2.0)))
}

fn stretch(canvas: &mut Canvas, image: &Surface, onto: Rect, filter: Filter) {
    let whole = Rect { position: Vec2::ZERO, ..onto };
    Stretch { image, onto: whole, filter, paint: Paint::PLAIN }.draw(canvas, Bounds::of(onto));
}

fn resize(surface: &mut Surface, size: UVec2) {
    if surface.bounds().size() != size {
        *surface = Surface::new(size.x, size.y);
    }
    surface.set_clip(None);
    surface.set_camera(None);
}
