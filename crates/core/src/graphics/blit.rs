use super::raster::{self, Stamp};
use super::{Look, Surface};
use crate::geometry::{Anchor, Bounds, Rect, Vec2, pixel_at, polar, vec2};

impl Surface {
    /// Draws `image` with its top left corner at `position`.
    pub fn blit(&mut self, image: &Surface, position: Vec2) {
        self.blit_with(image, position, Look::new());
    }

    /// Draws `image` at `position`, changed as `look` says.
    pub fn blit_with(&mut self, image: &Surface, position: Vec2, look: Look) {
        let (position, look) = (self.seen_point(position), self.seen_look(look));
        if self.is_batching() {
            return self.add_to_batch(image, position, look);
        }
        let stamp = Stamp::new(image, position, &look);
        stamp.draw(&mut self.canvas_over(stamp.area.rows()));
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
        let corner = pixel_at(position - part.size().as_vec2() * look.anchor.fraction());
        let onto = Bounds::new(corner, part.size());
        let mut canvas = self.canvas_over(onto.rows());
        canvas.clip = canvas.clip.intersect(onto);
        Stamp::new(image, (corner - part.min).as_vec2(), &look.anchor(Anchor::TopLeft))
            .draw(&mut canvas);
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

    /// Draws many pictures in order. The result is that of a [`blit_with`](Self::blit_with) for
    /// each, but a large batch skips what is hidden and uses every core.
    pub fn blit_all<'a>(&mut self, batch: impl IntoIterator<Item = (&'a Surface, Vec2, Look)>) {
        let stamps: Vec<_> = batch
            .into_iter()
            .map(|(image, position, look)| {
                Stamp::new(image, self.seen_point(position), &self.seen_look(look))
            })
            .collect();
        let (top, bottom) = stamps.iter().fold((i32::MAX, 0), |(top, bottom), stamp| {
            (top.min(stamp.area.min.y), bottom.max(stamp.area.max.y))
        });
        raster::draw_batch(&mut self.canvas_over(top.min(bottom)..bottom), &stamps);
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
