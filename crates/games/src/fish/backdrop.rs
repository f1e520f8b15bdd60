//! The endless sea behind the fish: water, rock and kelp at three depths, light and specks.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::{VIEW, murk};
use crate::assets;

const SHALLOW: [Color; 2] = [Color::hex(0x2fa9c6), Color::hex(0x11447e)];
const DEEP: [Color; 2] = [Color::hex(0x1d6aa6), Color::hex(0x141f55)];
/// The water goes from shallow to deep and back over this many pixels of swimming down.
const DEPTH_CYCLE: f64 = 7000.0;
const SPECKS: u64 = 36;

struct Layer {
    scale: f32,
    /// As a part of the fishes' motion.
    rate: f64,
    /// Between a pillar and the kelp beside it, before scaling.
    spacing: f64,
    tint: Color,
}

const LAYERS: [Layer; 3] = [
    Layer { scale: 0.45, rate: 0.2, spacing: 230.0, tint: Color::hex(0x5a96d2).faded(0.25) },
    Layer { scale: 0.7, rate: 0.4, spacing: 330.0, tint: Color::hex(0xa0cdf0).faded(0.4) },
    Layer { scale: 0.9, rate: 0.65, spacing: 470.0, tint: Color::hex(0xc8dcf5).faded(0.62) },
];

static PILLARS: LazyLock<[Surface; 3]> =
    LazyLock::new(|| [1, 2, 3].map(|kind| assets::image(&format!("fish/pillar-{kind}"))));
static KELP: LazyLock<[Surface; 2]> =
    LazyLock::new(|| [1, 2].map(|kind| assets::image(&format!("fish/kelp-{kind}"))));
static RAYS: LazyLock<Surface> = LazyLock::new(|| assets::image("fish/rays"));
pub static GLOW: LazyLock<Surface> = LazyLock::new(|| assets::image("fish/glow"));

#[derive(Clone, Debug)]
pub struct Backdrop {
    seed: u64,
    /// How far the view has moved, in pixels of scenery at full scale.
    travel: [f64; 2],
    ticks: u64,
    /// From 0 to 1 while the boss is about.
    gloom: f32,
}

/// Scenery shrinks as the camera draws back, but less than the fish, being farther off.
fn shrinkage(zoom: f32) -> f32 {
    zoom.sqrt().sqrt()
}

impl Backdrop {
    pub fn new(seed: u64) -> Self {
        Self { seed, travel: [0.0; 2], ticks: 0, gloom: 0.0 }
    }

    /// Moves it by the camera's `drift` in the world.
    pub fn shift(&mut self, drift: Vec2, zoom: f32) {
        let step = drift * zoom / shrinkage(zoom);
        self.travel = [0, 1].map(|axis| self.travel[axis] + f64::from(step[axis]));
    }

    pub fn update(&mut self, is_gloomy: bool) {
        self.ticks += 1;
        self.gloom = (self.gloom + if is_gloomy { 0.01 } else { -0.01 }).clamp(0.0, 1.0);
    }

    pub fn draw(&self, screen: &mut Surface, zoom: f32) {
        let depth = ((1.0 - wave(self.travel[1] / DEPTH_CYCLE + 0.25)) * 0.4).max(self.gloom);
        let (scale, size) = (murk::scale_of(screen), screen.size());
        let half = (size / 2.0).ceil();
        screen.blit_with(
            &self.distance(half, scale / 2.0 * shrinkage(zoom), depth),
            Vec2::ZERO,
            Look::new().scale(2.0),
        );
        screen.blit_all(self.strips(2, scale * shrinkage(zoom), size, depth));
        screen.blit_all(self.specks(scale, size / scale));
    }

    /// All but the nearest layer. It is hazy anyway, so it is drawn small, for a quarter of the work.
    fn distance(&self, size: Vec2, scale: f32, depth: f32) -> Surface {
        let mut picture = Surface::new(size.x as u32, size.y as u32);
        let [top, bottom] = [0, 1].map(|end| SHALLOW[end].mix(DEEP[end], depth));
        for y in (0..picture.height()).map(|y| y as f32) {
            picture.fill_rect(Rect::new(0.0, y, size.x, 1.0), top.mix(bottom, y / size.y));
        }
        let [far, middle] = [0, 1].map(|layer| self.strips(layer, scale, size, depth));
        picture.blit_all(far.into_iter().chain(middle).chain(self.rays(size, depth)));
        picture
    }

    /// The pillars and kelp of one layer that are in view.
    fn strips(
        &self,
        index: usize,
        scale: f32,
        screen: Vec2,
        depth: f32,
    ) -> Vec<(&'static Surface, Vec2, Look)> {
        let layer = &LAYERS[index];
        let (scale, tint) = (scale * layer.scale, layer.tint.mix(DEEP[0].faded(0.4), depth * 0.45));
        let [x, y] = self.travel.map(|travel| travel * layer.rate / f64::from(layer.scale));
        let reach = f64::from(screen.x / scale + PILLARS[0].size().x) / 2.0;
        let mut strips = Vec::new();
        for column in ((x - reach) / layer.spacing).floor() as i64
            ..=((x + reach) / layer.spacing).ceil() as i64
        {
            let mut random = Random::new(self.seed ^ (3 * column + index as i64) as u64);
            let is_kelp = column % 2 == 0;
            let image = random
                .pick(if is_kelp { &KELP[..] } else { &PILLARS[..] })
                .expect("there are pictures");
            let sway = if is_kelp {
                14.0 * wave(self.ticks as f64 / 380.0 + f64::from(random.fraction()))
            } else {
                0.0
            };
            let across = ((column as f64 + 0.5) * layer.spacing - x) as f32
                + random.number(-40.0..40.0)
                + sway;
            let look = Look::new()
                .anchor(Anchor::MidTop)
                .scale(scale)
                .tint(tint)
                .flip(index < 2 && random.chance(0.5), false);
            let height = image.size().y;
            let first = (f64::from(random.number(0.0..height) + screen.y / scale / 2.0) - y)
                .rem_euclid(height.into()) as f32
                - height;
            let tops = (0..)
                .map(|tile| (first + tile as f32 * height) * scale)
                .take_while(|top| *top < screen.y);
            strips
                .extend(tops.map(|top| (image, vec2(screen.x / 2.0 + across * scale, top), look)));
        }
        strips
    }

    fn rays(&self, screen: Vec2, depth: f32) -> [(&'static Surface, Vec2, Look); 2] {
        let shift = (self.ticks as f64 * 0.12 - self.travel[0] * 0.3).rem_euclid(VIEW.x.into())
            as f32
            / VIEW.x;
        let strength = (0.7 + 0.15 * wave(self.ticks as f64 / 420.0)) * (1.0 - 0.6 * depth);
        let look = Look::new().stretch(screen / RAYS.size()).blend(Blend::Add).opacity(strength);
        [shift - 1.0, shift].map(|left| (&*RAYS, vec2(left * screen.x, 0.0), look))
    }

    /// They drift with the fish, which is what shows the player's own motion.
    fn specks(
        &self,
        scale: f32,
        shown: Vec2,
    ) -> impl Iterator<Item = (&'static Surface, Vec2, Look)> {
        let mut random = Random::new(self.seed);
        (0..SPECKS).map(move |_| {
            let (nearness, sinking) = (random.number(0.7..1.2), [0.0, self.ticks as f64 * 0.12]);
            let [x, y] = [0, 1].map(|axis| {
                let place = f64::from(random.number(0.0..7000.0))
                    + (sinking[axis] - self.travel[axis]) * f64::from(nearness);
                place.rem_euclid(f64::from(shown[axis] + 20.0)) as f32 - 10.0
            });
            (
                &*GLOW,
                vec2(x, y) * scale,
                Look::centered().scale(0.1 * nearness * nearness * scale).opacity(0.5),
            )
        })
    }
}

/// A sine wave with a period of 1.
fn wave(turns: f64) -> f32 {
    polar(turns.fract() as f32 * 360.0, 1.0).y
}
