//! The desert behind the run, by day and by night.

use std::sync::{Arc, LazyLock};

use follet_core::prelude::*;

use super::{GROUND, HEIGHT, WIDTH};
use crate::assets;

const HIGH_SKY: f32 = 1100.0;
const FADE_TICKS: f32 = 150.0;
/// Each layer's name, top, and speed as a part of the ground's.
const LAYERS: [(&str, f32, f64); 4] = [
    ("far", 200.0, 0.04),
    ("mesas", 230.0, 0.12),
    ("dunes", 340.0, 0.35),
    ("ground", GROUND - 8.0, 1.0),
];
/// Clouds and stars go round a loop this long.
const SKY_LOOP: f64 = WIDTH as f64 + 300.0;

/// The pictures of one time of day.
struct Palette {
    sky: Surface,
    clouds: [Surface; 3],
    layers: [Surface; 4],
}

impl Palette {
    fn load(time: &str) -> Self {
        let mut hidden_from = HEIGHT;
        // From the front to the back, each without the rows that those before it hide.
        let mut load = |name: &str, top: f32| {
            let image = assets::image(&format!("dino/{name}-{time}"));
            let image = image.crop(Rect::new(0.0, 0.0, image.size().x, hidden_from - top));
            let is_solid =
                |&y: &u32| (0..image.width()).all(|x| image.pixel(uvec2(x, y).as_vec2()).a == 255);
            if top + image.size().y >= hidden_from {
                hidden_from -= (0..image.height()).rev().take_while(is_solid).count() as f32;
            }
            image
        };
        let mut layers: [Surface; 4] = Default::default();
        for (layer, (name, top, _)) in layers.iter_mut().zip(LAYERS).rev() {
            *layer = load(name, top);
        }
        Self {
            sky: load("sky", 0.0),
            clouds: assets::frames(&format!("dino/clouds-{time}")),
            layers,
        }
    }
}

static DAY: LazyLock<Palette> = LazyLock::new(|| Palette::load("day"));
static NIGHT: LazyLock<Palette> = LazyLock::new(|| Palette::load("night"));
static SUN: LazyLock<Surface> = LazyLock::new(|| assets::image("dino/sun"));
static MOONS: LazyLock<[Surface; 7]> = LazyLock::new(|| assets::frames("dino/moon"));
static STARS: LazyLock<[Surface; 3]> = LazyLock::new(|| assets::frames("dino/stars"));

#[derive(Clone, Debug)]
struct Drifter {
    picture: usize,
    position: Vec2,
    /// As a part of the ground's speed.
    rate: f64,
}

impl Drifter {
    fn place(&self, distance: f64) -> Vec2 {
        let x = (f64::from(self.position.x) - distance * self.rate).rem_euclid(SKY_LOOP) - 150.0;
        self.position.with_x(x as f32)
    }
}

#[derive(Clone, Debug)]
pub struct Scenery {
    /// From 0 by day to 1 by night.
    pub darkness: f32,
    moon: usize,
    ticks: u64,
    clouds: Arc<[Drifter]>,
    stars: Arc<[Drifter]>,
}

impl Scenery {
    pub fn new(random: &mut Random) -> Self {
        let mut scatter = |count: usize, heights: std::ops::Range<f32>, rates: [f64; 3]| {
            let drifter = |index: usize| {
                let x = (index as f32 + random.number(0.0..0.8)) / count as f32 * SKY_LOOP as f32;
                Drifter {
                    picture: index % 3,
                    position: vec2(x, random.number(heights.clone())),
                    rate: rates[index % 3],
                }
            };
            (0..count).map(drifter).collect::<Vec<_>>()
        };
        let (cloud_rates, star_rates) = ([0.09, 0.06, 0.075], [0.008, 0.014, 0.02]);
        // The second of each is for a window that is taller than the field.
        let clouds =
            [scatter(5, 60.0..190.0, cloud_rates), scatter(9, -HIGH_SKY..-48.0, cloud_rates)];
        let stars = [scatter(45, 8.0..250.0, star_rates), scatter(70, -HIGH_SKY..0.0, star_rates)];
        let (clouds, stars) = (clouds.concat().into(), stars.concat().into());
        Self { darkness: 0.0, moon: 0, ticks: 0, clouds, stars }
    }

    pub fn update(&mut self, half_days: u64) {
        self.ticks += 1;
        let is_night = half_days % 2 == 1;
        if is_night {
            self.moon = (half_days / 2) as usize % MOONS.len();
        }
        self.darkness =
            (self.darkness + if is_night { 1.0 } else { -1.0 } / FADE_TICKS).clamp(0.0, 1.0);
    }

    pub fn draw(&self, screen: &mut Surface, shown: Rect, distance: f64) {
        if shown.size.y > HEIGHT {
            let zenith = self.mixed(|palette| palette.sky.pixel(Vec2::ZERO));
            screen.fill_rect(Rect::new(0.0, shown.top(), WIDTH, -shown.top()), zenith);
            let earth =
                self.mixed(|palette| palette.layers[3].pixel(vec2(0.0, HEIGHT - GROUND + 7.0)));
            screen.fill_rect(Rect::new(0.0, HEIGHT, WIDTH, shown.bottom() - HEIGHT), earth);
        }
        self.in_both_lights(|palette, look| screen.blit_scrolled(&palette.sky, 0.0, 0.0, look));
        self.draw_heavens(screen, distance);
        // Wind keeps the clouds moving while the ground stands still.
        let blown = distance + self.ticks as f64 * 1.5;
        for cloud in self.clouds.iter() {
            self.in_both_lights(|palette, look| {
                screen.blit_with(&palette.clouds[cloud.picture], cloud.place(blown), look)
            });
        }
        for (index, (_, top, rate)) in LAYERS.into_iter().enumerate() {
            self.in_both_lights(|palette, look| {
                screen.blit_scrolled(&palette.layers[index], top, distance * rate, look)
            });
        }
    }

    fn mixed(&self, color: impl Fn(&Palette) -> Color) -> Color {
        // The night's pictures are not loaded until it comes.
        if self.darkness > 0.0 {
            color(&DAY).mix(color(&NIGHT), self.darkness)
        } else {
            color(&DAY)
        }
    }

    /// Draws a thing's day picture, its night picture, or at dusk one fading in over the other.
    fn in_both_lights(&self, mut draw: impl FnMut(&Palette, Look)) {
        if self.darkness < 1.0 {
            draw(&DAY, Look::new());
        }
        if self.darkness > 0.0 {
            draw(&NIGHT, Look::new().opacity(self.darkness));
        }
    }

    fn draw_heavens(&self, screen: &mut Surface, distance: f64) {
        let light = 1.0 - self.darkness;
        if self.darkness > 0.0 {
            for (index, star) in self.stars.iter().enumerate() {
                let twinkle = 0.7
                    + 0.3 * libm::sinf((self.ticks % 36_000) as f32 * 0.05 + index as f32 * 2.4);
                screen.blit_with(
                    &STARS[star.picture],
                    star.place(distance),
                    Look::new().opacity(self.darkness * twinkle),
                );
            }
            screen.blit_with(
                &MOONS[self.moon],
                vec2(800.0, 130.0 + 200.0 * light * light),
                Look::centered().opacity(self.darkness),
            );
        }
        if light > 0.0 {
            screen.blit_with(
                &SUN,
                vec2(850.0, 140.0 + 200.0 * self.darkness * self.darkness),
                Look::centered().opacity(light),
            );
        }
    }
}
