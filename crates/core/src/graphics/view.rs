//! Drawing through a camera.

use std::borrow::Cow;

use super::{Look, Surface};
use crate::geometry::{Camera, Rect, Vec2};

impl Surface {
    /// From now on pictures, shapes, text, particles and tile maps are placed in the world, and
    /// drawn as `camera` sees them. `None` returns to the surface's own pixels, as each frame does.
    ///
    /// After `set_antialias(false)`, zoomed pictures keep square pixels. `fill`, `pixel`,
    /// `set_pixel`, `set_clip` and `crop` never go through the camera.
    ///
    /// ```
    /// # use follet_core::prelude::*;
    /// let mut screen = Surface::new(100, 100);
    /// let camera = Camera { center: vec2(500.0, 500.0), zoom: 2.0, size: screen.size() };
    /// screen.set_camera(Some(camera));
    /// screen.fill_circle(vec2(510.0, 500.0), 3.0, Color::GOLD);
    /// assert_eq!(screen.pixel(vec2(74.0, 50.0)), Color::GOLD);
    /// ```
    pub fn set_camera(&mut self, camera: Option<Camera>) {
        self.camera = camera.map(|camera| Box::new(camera.fitted(self.size())));
    }

    /// The camera that is set, or else the one through which world and surface coincide.
    pub fn camera(&self) -> Camera {
        self.camera.as_deref().copied().unwrap_or_else(|| Camera::new(self.size()))
    }

    /// Calls `draw` with no camera set.
    pub(crate) fn unviewed<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let camera = self.camera.take();
        let result = draw(self);
        self.camera = camera;
        result
    }

    #[inline]
    pub(super) fn seen_point(&self, point: Vec2) -> Vec2 {
        self.camera.as_ref().map_or(point, |camera| camera.to_screen(point))
    }

    #[inline]
    pub(super) fn seen_length(&self, length: f32) -> f32 {
        self.camera.as_ref().map_or(length, |camera| length * camera.zoom)
    }

    #[inline]
    pub(super) fn seen_rect(&self, rect: Rect) -> Rect {
        Rect { position: self.seen_point(rect.position), size: rect.size * self.seen_length(1.0) }
    }

    pub(super) fn seen_points<'a>(&self, points: &'a [Vec2]) -> Cow<'a, [Vec2]> {
        match &self.camera {
            Some(camera) => points.iter().map(|&point| camera.to_screen(point)).collect(),
            None => Cow::Borrowed(points),
        }
    }

    #[inline]
    pub(super) fn seen_look(&self, look: Look) -> Look {
        match &self.camera {
            Some(camera) if self.is_antialiased => look.scale(camera.zoom),
            Some(camera) => look.scale(camera.zoom).pixelated(),
            None => look,
        }
    }
}
