use crate::geometry::{Camera, Rect, Vec2, polar};
use crate::graphics::{Color, Look, Surface};
use crate::random::Random;

/// A speck of dust, a spark or a bubble. Speeds are in pixels a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Its centre.
    pub position: Vec2,
    /// How far it moves in a tick.
    pub velocity: Vec2,
    /// What each tick adds to its velocity.
    pub gravity: Vec2,
    /// The part of its velocity that it loses in a tick.
    pub drag: f32,
    /// Its width when new. It shrinks away in the second half of its life.
    pub size: f32,
    /// Its colour.
    pub color: Color,
    /// How many ticks it lives.
    pub life: u32,
    /// How many ticks it has lived.
    pub age: u32,
}

impl Default for Particle {
    fn default() -> Self {
        let still = Vec2::ZERO;
        Self {
            position: still,
            velocity: still,
            gravity: still,
            drag: 0.0,
            size: 4.0,
            color: Color::WHITE,
            life: 30,
            age: 0,
        }
    }
}

impl Particle {
    /// Its width now.
    pub fn width(&self) -> f32 {
        self.size * (2.0 - 2.0 * self.age as f32 / self.life as f32).min(1.0)
    }
}

/// Particles that move by themselves and vanish when their life is over.
///
/// ```
/// # use follet_core::prelude::*;
/// let mut sparks = Particles::new();
/// let spark = Particle { position: vec2(50.0, 50.0), color: Color::GOLD, ..Particle::default() };
/// sparks.burst(spark, 20, 3.0, &mut Random::new(1));
/// sparks.update();
/// assert!(sparks.iter().all(|spark| spark.position.distance(vec2(50.0, 50.0)) <= 3.0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    /// No particles.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds `count` copies of `particle` that fly apart, at up to `speed` pixels a tick.
    pub fn burst(&mut self, particle: Particle, count: u32, speed: f32, random: &mut Random) {
        for _ in 0..count {
            let kick = polar(random.number(0.0..360.0), speed * random.number(0.3..1.0));
            self.add(Particle { velocity: particle.velocity + kick, ..particle });
        }
    }

    /// Adds a particle.
    pub fn add(&mut self, particle: Particle) {
        self.0.push(particle);
    }

    /// Advances every particle by one tick.
    pub fn update(&mut self) {
        self.0.retain_mut(|particle| {
            particle.velocity = (particle.velocity + particle.gravity) * (1.0 - particle.drag);
            particle.position += particle.velocity;
            particle.age = particle.age.saturating_add(1);
            particle.age < particle.life
        });
    }

    /// The living particles, for drawing them in a way of your own.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Particle> {
        self.0.iter()
    }

    /// Draws each particle as `image` seen through `camera`, scaled to its width and tinted with
    /// its colour.
    pub fn draw_as(&self, screen: &mut Surface, image: &Surface, camera: &Camera) {
        screen.blit_all(self.0.iter().map(|particle| {
            let look = Look::centered()
                .tint(particle.color)
                .scale(particle.width() * camera.zoom / image.size().x);
            (image, camera.to_screen(particle.position), look)
        }));
    }

    /// Draws each particle as a square.
    pub fn draw(&self, screen: &mut Surface) {
        for particle in &self.0 {
            screen.fill_rect(
                Rect::centered(particle.position, Vec2::splat(particle.width().ceil())),
                particle.color,
            );
        }
    }
}
