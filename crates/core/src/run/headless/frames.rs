//! Drawing a run's game.

use super::Headless;
use crate::graphics::Surface;
use crate::run::{Game, Viewport};

impl<G: Game> Headless<G> {
    /// Draws the field as it is after the last tick.
    pub fn frame(&mut self) -> &Surface {
        self.draw_layers(None);
        &self.layers.screen
    }

    /// Draws what F12 saves.
    pub fn screenshot(&mut self) -> Surface {
        let mut picture = self.frame().clone();
        self.game.draw_on_screenshot(&mut picture);
        picture
    }

    /// Draws the whole window: the field scaled to fit, its border and the overlay.
    pub fn window_frame(&mut self) -> Surface {
        self.draw_layers(None);
        let viewport = self.viewport();
        let mut window = Surface::new(viewport.window.x, viewport.window.y);
        let all = window.bounds();
        self.layers.compose(
            &Viewport::new(all.size(), viewport.field),
            window.pixels_mut(),
            all.rows(),
        );
        window
    }

    /// Draws the frame for the present moment, which lies between two ticks.
    #[doc(hidden)]
    pub fn draw_now(&mut self) {
        self.draw_layers(Some(self.clock.progress()));
    }

    fn draw_layers(&mut self, progress: Option<f32>) {
        self.layers.fit(&self.tick.viewport);
        self.layers.screen.batched(|screen| match progress {
            Some(progress) => self.game.draw_between(screen, progress),
            None => self.game.draw(screen),
        });
        if self.tick.is_debugging {
            self.game.draw_debug(&mut self.layers.screen, progress.unwrap_or(1.0));
        }
        if self.game.has_overlay() {
            self.game.draw_overlay(self.layers.overlay(&self.tick.viewport));
        }
    }
}
