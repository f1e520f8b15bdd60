//! Redraws only the rows of a window's buffer that have changed.

use fearless_simd::Level;

use super::{Layers, Viewport};
use crate::graphics::{Backdrop, Rows};
use crate::simd::dispatch;

/// This many pixels are still in a core's own cache when their channels are put in order.
const STRIP_PIXELS: usize = 64 * 1024;
/// No window system keeps more buffers in turn.
const OLDEST_BUFFER: usize = 3;

/// The last frames, the latest first.
#[derive(Default)]
pub struct OldFrames(Vec<(Viewport, Backdrop)>);

impl OldFrames {
    /// Brings a buffer that holds the frame of `age` frames ago, or with 0 nothing, up to date.
    pub fn update(&mut self, buffer: &mut [u32], age: usize, layers: &Layers, viewport: &Viewport) {
        let now = layers.backdrop(viewport);
        let held = self.0.get(age.wrapping_sub(1)).filter(|held| held.0 == *viewport);
        let stale = held.map_or(Rows::ALL, |held| held.1.unlike(now.pixel)) | now.marked;
        self.0.insert(0, (*viewport, now));
        self.0.truncate(OLDEST_BUFFER);

        let width = viewport.window.x as usize;
        let strip = (STRIP_PIXELS / width).max(16);
        for run in stale.runs(viewport.window.y) {
            for top in run.clone().step_by(strip) {
                let end = run.end.min(top + strip as i32);
                layers.compose(viewport, buffer, top..end);
                // A window system wants 0RGB in a word; a surface has red in the lowest byte.
                let pixels = &mut buffer[top as usize * width..end as usize * width];
                dispatch!(Level::new(), _simd => pixels.iter_mut().for_each(|pixel| *pixel = pixel.swap_bytes() >> 8));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Rect, uvec2};
    use crate::graphics::Color;
    use crate::random::Random;
    use crate::run::Field;

    #[test]
    fn updating_old_buffers_gives_the_pixels_of_composing_afresh() {
        let mut random = Random::new(1);
        for (window, field) in [(90, 300), (200, 700), (45, 170), (500, 2300)].into_iter().flat_map(
            |(width, height)| {
                [Field::new(90, 300), Field::new(90, 300).smooth()]
                    .map(|field| (uvec2(width, height), field))
            },
        ) {
            let viewport = Viewport::new(window, field);
            let blank = vec![0; window.element_product() as usize];
            let (mut layers, mut past, mut buffers) =
                (Layers::default(), OldFrames::default(), [blank.clone(), blank.clone()]);
            for frame in 0..24 {
                let mut spot =
                    || Rect::new(9.0, random.number(-9.0..300.0), 20.0, random.number(1.0..20.0));
                layers.fit(&viewport);
                layers.screen.fill([Color::NAVY, Color::TEAL][frame / 12]);
                layers.screen.fill_rect(spot(), Color::GOLD);
                if frame % 3 > 0 {
                    (0..2).for_each(|_| {
                        layers.overlay(&viewport).fill_rect(spot(), Color::RED.faded(0.5))
                    });
                }
                past.update(
                    &mut buffers[frame % 2],
                    if frame < 2 { 0 } else { 2 },
                    &layers,
                    &viewport,
                );
                let mut unmarked = layers.clone();
                _ = (unmarked.screen.pixels_mut(), unmarked.overlay.pixels_mut());
                let mut afresh = blank.clone();
                OldFrames::default().update(&mut afresh, 0, &unmarked, &viewport);
                assert!(buffers[frame % 2] == afresh, "{window}, frame {frame}");
            }
        }
    }
}
