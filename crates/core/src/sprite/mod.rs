//! Things that have a picture and a place, and collections of them.

mod animation;
mod collide;
mod ease;
mod group;
mod particles;

pub use animation::Animation;
pub use collide::Collide;
pub use ease::Ease;
pub use group::Group;
pub use particles::{Particle, Particles};

use self::collide::shapes_touch;
use crate::collision::Footprint;
use crate::geometry::{Camera, Rect};
use crate::graphics::{Look, Surface};
use crate::run::Tick;

/// Something with a picture and a place. Implement it to keep your own type in a [`Group`].
///
/// Only `image` and `rect` are needed.
pub trait Sprite {
    /// The picture to draw now.
    fn image(&self) -> &Surface;

    /// Where the sprite is. The picture's anchor is drawn at the same anchor of this rectangle.
    fn rect(&self) -> Rect;

    /// How the picture is drawn.
    fn look(&self) -> Look {
        Look::new()
    }

    /// Advances the sprite by one tick. [`Group::update`] calls it.
    fn update(&mut self, tick: &mut Tick) {
        let _ = tick;
    }

    /// Whether the sprite stays in its group.
    fn is_alive(&self) -> bool {
        true
    }

    /// A group draws sprites of a higher layer over those of a lower one.
    fn layer(&self) -> i32 {
        0
    }

    /// The radius for [`Collide::Circle`]: by default, half the rectangle's longer side.
    fn radius(&self) -> f32 {
        self.rect().size.max_element() / 2.0
    }

    /// Whether the two sprites touch. If either sprite has its own, a group goes by that one. Of
    /// pairs within or between groups, it asks only where the shapes' rectangles overlap.
    #[inline(always)]
    fn touches(&self, other: &dyn Sprite, by: Collide) -> bool {
        shapes_touch(self, other, by)
    }

    /// Draws the sprite.
    fn draw(&self, screen: &mut Surface) {
        let look = self.look();
        screen.blit_with(self.image(), self.rect().anchor(look.anchor), look);
    }

    /// Draws the sprite where `camera` sees it. A sprite with its own `draw` needs its own of this too.
    fn draw_through(&self, screen: &mut Surface, camera: &Camera) {
        let look = self.look();
        screen.blit_with(
            self.image(),
            camera.to_screen(self.rect().anchor(look.anchor)),
            look.scale(camera.zoom),
        );
    }

    /// The solid pixels of the sprite as it is drawn. Implement it to have only some of them collide.
    fn footprint(&self) -> Footprint {
        let look = self.look();
        Footprint::new(self.image(), self.rect().anchor(look.anchor), look)
    }
}

/// Lets one `Group<Box<dyn Sprite>>` hold sprites of several types.
impl<S: Sprite + ?Sized> Sprite for Box<S> {
    fn image(&self) -> &Surface {
        S::image(self)
    }

    fn rect(&self) -> Rect {
        S::rect(self)
    }

    fn look(&self) -> Look {
        S::look(self)
    }

    fn update(&mut self, tick: &mut Tick) {
        S::update(self, tick);
    }

    fn is_alive(&self) -> bool {
        S::is_alive(self)
    }

    fn layer(&self) -> i32 {
        S::layer(self)
    }

    fn radius(&self) -> f32 {
        S::radius(self)
    }

    fn touches(&self, other: &dyn Sprite, by: Collide) -> bool {
        S::touches(self, other, by)
    }

    fn draw(&self, screen: &mut Surface) {
        S::draw(self, screen);
    }

    fn draw_through(&self, screen: &mut Surface, camera: &Camera) {
        S::draw_through(self, screen, camera);
    }

    fn footprint(&self) -> Footprint {
        S::footprint(self)
    }
}
