use super::{Look, Surface};
use crate::geometry::{Rect, Vec2, vec2};

impl Surface {
    /// Stretches `image` over `rect`, all but a `border` of this many pixels: the corners stay as they
    /// are, and the edges stretch only along their length.
    pub fn blit_nine(&mut self, image: &Surface, border: f32, rect: Rect) {
        let border = border.min(image.size().min(rect.size).min_element() / 2.0).max(0.0).floor();
        let cuts = |whole: Rect| {
            let end = whole.position + whole.size;
            [whole.position, whole.position + border, end - border, end]
        };
        let slice = |cuts: [Vec2; 4], x: usize, y: usize| {
            let position = vec2(cuts[x].x, cuts[y].y);
            Rect { position, size: vec2(cuts[x + 1].x, cuts[y + 1].y) - position }
        };
        for y in 0..3 {
            for x in 0..3 {
                let (from, onto) = (slice(cuts(image.rect()), x, y), slice(cuts(rect), x, y));
                let look = Look::new().stretch(onto.size / from.size).pixelated();
                self.blit_part(image, from, onto.position, look);
            }
        }
    }
}
