use super::Viewport;
use crate::geometry::Bounds;
use crate::graphics::raster::{Canvas, Filter, Paint, Stretch};
use crate::{Color, Rect, Surface, UVec2, Vec2, ivec2};

/// What one frame shows: the game's screen, and the overlay if there is one.
#[derive(Clone, Debug, Default)]
pub struct Layers {
    pub screen: Surface,
    pub overlay: Surface,
    pub shows_overlay: bool,
}

impl Layers {
    /// Sizes the screen for `viewport`. It keeps its pixels unless its size changes.
    pub fn fit(&mut self, viewport: &Viewport) {
        resize(&mut self.screen, viewport.screen_size());
        self.shows_overlay = false;
    }

    /// The overlay, cleared at its first use in a frame.
    pub fn overlay(&mut self, viewport: &Viewport) -> &mut Surface {
        if !std::mem::replace(&mut self.shows_overlay, true) {
            resize(&mut self.overlay, viewport.overlay_size().as_uvec2());
            self.overlay.fill(Color::TRANSPARENT);
        }
        &mut self.overlay
    }

    /// Scales the layers onto the pixels of a whole window, as the GPU presenter does.
    pub fn compose(&self, viewport: &Viewport, window: &mut [u32]) {
        let (all, field) = (viewport.window_area(), viewport.field_area());
        let mut canvas = Canvas::new(window, all.width(), all);
        for (min, max) in [
            (all.min, ivec2(all.max.x, field.min.y)),
            (ivec2(0, field.max.y), all.max),
            (all.min, ivec2(field.min.x, all.max.y)),
            (ivec2(field.max.x, 0), all.max),
        ] {
            canvas.set(Bounds { min, max }, viewport.field.border.to_pixel());
        }
        if field.size() == self.screen.bounds().size() {
            for (y, row) in field.rows().zip(self.screen.pixels().chunks(field.width())) {
                canvas.pixels_from(field.min.with_y(y))[..row.len()].copy_from_slice(row);
            }
        } else {
            canvas.set(field, Color::BLACK.to_pixel());
            let filter = if viewport.field.is_smooth { Filter::Smooth } else { Filter::Sharp };
            stretch(&mut canvas, &self.screen, field.to_rect(), filter);
        }
        if self.shows_overlay {
            // An overlay is often no more than a button in a corner.
            let (onto, rows) = (
                viewport.overlay_area(),
                self.overlay.pixels().chunks(self.overlay.width() as usize),
            );
            let is_inked = |row: &[u32]| row.iter().fold(0, |ink, pixel| ink | pixel) != 0;
            if let Some((first, last)) =
                rows.clone().position(is_inked).zip(rows.clone().rposition(is_inked))
            {
                let scale = onto.size.y / self.overlay.size().y;
                let inked = Rect::new(
                    0.0,
                    first as f32 * scale - 1.0,
                    onto.size.x,
                    (last + 1 - first) as f32 * scale + 2.0,
                );
                canvas.clip = Bounds::of(inked).intersect(all);
                stretch(&mut canvas, &self.overlay, onto, Filter::Sharp);
            }
        }
    }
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
}
