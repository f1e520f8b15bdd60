use super::raster::{Call, Stamp};
use super::{Look, Surface};
use crate::geometry::{Anchor, Bounds, Rect, Vec2, polar, vec2};

impl Surface {
    /// Draws `image` with its top left corner at `position`.
    pub fn blit(&mut self, image: &Surface, position: Vec2) {
        self.blit_with(image, position, Look::new());
    }

    /// Draws `image` at `position`, changed as `look` says.
    pub fn blit_with(&mut self, image: &Surface, position: Vec2, look: Look) {
        let (position, look) = (self.seen_point(position), self.seen_look(look));
        let (stamp, image) = Stamp::new(image, position, &look);
        self.press(stamp, image);
    }

    /// Draws the part of `image` that lies in `area`, such as one tile of a sheet, as if it were a
    /// picture of its own. What `area` takes in beyond the image is transparent.
    ///
    /// A look that scales, flips or turns copies the part each time; [`crop`](Self::crop) or
    /// [`frames`](Self::frames) does so once.
    pub fn blit_part(&mut self, image: &Surface, area: Rect, position: Vec2, look: Look) {
        let area = Bounds::of(area);
        let part = area.intersect(image.bounds());
        if part.is_empty() {
            return;
        }
        let position = position + anchor_shift(area, part, &look);
        if !self.seen_look(look).keeps_shape() {
            return self.blit_with(&image.crop(part.to_rect()), position, look);
        }
        let (position, look) = (self.seen_point(position), self.seen_look(look));
        self.press(Stamp::cut(image, part, position, &look), image);
    }

    /// Repeats `image` from side to side with its top at `y`, scrolled `distance` pixels to the left.
    /// Layers that scroll at different rates give a scene depth.
    pub fn blit_scrolled(&mut self, image: &Surface, y: f32, distance: impl Into<f64>, look: Look) {
        let distance: f64 = distance.into();
        let width = f64::from(image.size().x * look.scale.x.abs()).max(1.0);
        let view = self.camera().view();
        let left = f64::from(view.left());
        let first = left + ((-distance).floor() - left).rem_euclid(width) - width;
        let copies = (f64::from(view.size.x) / width).ceil() as u32;
        for copy in 0..=copies.min(self.width()) {
            let x = first + f64::from(copy) * width;
            self.blit_with(image, vec2(x as f32, y), look.anchor(Anchor::TopLeft));
        }
    }

    /// A [`blit_with`](Self::blit_with) for each. Like a loop in `Game::draw`, but on any surface, a
    /// large batch skips what is hidden and uses every core.
    pub fn blit_all<'a>(&mut self, batch: impl IntoIterator<Item = (&'a Surface, Vec2, Look)>) {
        self.batched(|surface| {
            for (image, position, look) in batch {
                surface.blit_with(image, position, look);
            }
        });
    }

    #[inline]
    fn press(&mut self, stamp: Stamp, image: &Surface) {
        let shown = stamp.area.intersect(self.clip);
        let work = shown.area() * stamp.effort();
        if work == 0 {
            // Nothing of it shows.
        } else if stamp.is_repeat && self.is_worth_putting_off(work) {
            self.put_off(shown, work, |queue| Call::Picture(queue.hold(image), stamp));
        } else {
            // To hold a picture that keeps changing would mean a copy each time.
            self.canvas_over(shown.rows()).share(work, |canvas| stamp.draw(canvas, image));
        }
    }
}

/// How far the anchor of `part` is drawn from that of the `whole` that holds it.
fn anchor_shift(whole: Bounds, part: Bounds, look: &Look) -> Vec2 {
    let (before, after) = ((part.min - whole.min).as_vec2(), (whole.max - part.max).as_vec2());
    let is_mirrored = look.scale.cmplt(Vec2::ZERO);
    let (before, after) =
        (Vec2::select(is_mirrored, after, before), Vec2::select(is_mirrored, before, after));
    let fraction = look.anchor.fraction();
    polar(look.angle, 1.0).rotate((before * (1.0 - fraction) - after * fraction) * look.scale.abs())
}
