//! Things that have a picture and a place, and collections of them.

mod animation;
mod ease;
mod group;
mod particles;

pub use animation::Animation;
pub use ease::Ease;
pub use group::Group;
pub use particles::{Particle, Particles};

use crate::{Camera, Footprint, Look, Rect, Surface};

/// Something with a picture and a place. Implement it to keep your own type in a [`Group`].
pub trait Sprite {
    /// The picture to draw now.
    fn image(&self) -> &Surface;

    /// Where the sprite is. The picture's anchor is drawn at the same anchor of this rectangle.
    fn rect(&self) -> Rect;

    /// How the picture is drawn.
    fn look(&self) -> Look {
        Look::new()
    }

    /// Draws the sprite.
    fn draw(&self, screen: &mut Surface) {
        let look = self.look();
        screen.blit_with(self.image(), self.rect().anchor(look.anchor), look);
    }

    /// Draws the sprite where `camera` sees it.
    fn draw_through(&self, screen: &mut Surface, camera: &Camera) {
        let look = self.look();
        screen.blit_with(
            self.image(),
            camera.to_screen(self.rect().anchor(look.anchor)),
            look.scale(camera.zoom),
        );
    }

    /// The solid pixels of the sprite as it is drawn.
    fn footprint(&self) -> Footprint {
        let look = self.look();
        Footprint::new(self.image(), self.rect().anchor(look.anchor), look)
    }
}
