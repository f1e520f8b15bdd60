use super::Mask;
use crate::geometry::Bounds;
use crate::graphics::raster::Stamp;
use crate::{Color, IVec2, Look, Rect, Surface, Vec2, ivec2};

/// The solid pixels of a picture where it is drawn: what a player sees is what collides.
#[derive(Clone, Debug)]
pub struct Footprint {
    image: Surface,
    corner: IVec2,
}

impl Footprint {
    /// The pixels that [`Surface::blit_with`] would cover with the same arguments.
    pub fn new(image: &Surface, position: Vec2, look: Look) -> Self {
        Self { image: image.clone(), corner: Stamp::new(image, position, &look).area.min }
    }

    /// The rectangle around the pixels, the clear ones included.
    pub fn rect(&self) -> Rect {
        Bounds::new(self.corner, self.mask().size()).to_rect()
    }

    /// Whether the two share a pixel.
    pub fn touches(&self, other: &Footprint) -> bool {
        self.mask().overlaps(other.mask(), other.corner - self.corner)
    }

    /// Paints the outline of the solid pixels, to check collisions by eye.
    pub fn draw(&self, screen: &mut Surface, color: Color) {
        let mask = self.mask();
        let outline = Surface::from_fn(mask.size().x, mask.size().y, |x, y| {
            let point = ivec2(x as i32, y as i32);
            let is_inner = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
                .iter()
                .all(|side| mask.get(point + side));
            if !mask.get(point) {
                Color::TRANSPARENT
            } else if is_inner {
                color.faded(0.3)
            } else {
                color
            }
        });
        screen.blit(&outline, self.corner.as_vec2());
    }

    fn mask(&self) -> &Mask {
        self.image.mask()
    }
}
