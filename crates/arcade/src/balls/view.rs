//! Draws an experiment, for the lab, the menu and screenshots.

use std::collections::VecDeque;
use std::sync::LazyLock;

use follet::physics::{Ball, DVec2};
use follet::prelude::*;

use super::experiment::{Experiment, Skin};
use super::guides;
use super::scene::Scene;
use super::units::Units;
use crate::assets;
use follet_games::kit::theme::{CREAM, GOLD, INK, ORANGE, RED, TEAL};

pub const BLUE: Color = Color::hex(0x4f8dff);
/// An arrow reaches as far as its ball goes in this time.
pub const ARROW_SECONDS: f64 = 0.3;
/// More would hide the balls.
const MOST_ARROWS: usize = 300;
const MOST_TRAILS: usize = 100;
const TRAIL_TICKS: u64 = 2;
const TRAIL_POINTS: usize = 120;
/// A trail fades in steps of this many points.
const TRAIL_PIECE: usize = 10;
/// Shading costs more than a disc, so in a crowd only large balls get it.
const CROWD: usize = 1000;
const SMALLEST_DOT: f32 = 0.7;

static SHADE: LazyLock<Surface> = LazyLock::new(|| assets::image("balls/shade"));

/// Where the world lies on a surface.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub area: Rect,
    pub scale: f32,
    is_y_up: bool,
}

impl Placement {
    /// The whole world, as large as it fits in the middle of `room`.
    pub fn fit(world: DVec2, units: Units, room: Rect) -> Self {
        let scale = (room.size / world.as_vec2()).min_element();
        Self {
            area: Rect::centered(room.center(), world.as_vec2() * scale),
            scale,
            is_y_up: units == Units::Si,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        let area = Rect { position: self.area.position * factor, size: self.area.size * factor };
        Self { area, scale: self.scale * factor, ..self }
    }

    pub fn show(self, point: DVec2) -> Vec2 {
        self.turned(self.area.position + point.as_vec2() * self.scale)
    }

    fn turned(self, point: Vec2) -> Vec2 {
        if self.is_y_up { point.with_y(2.0 * self.area.center().y - point.y) } else { point }
    }

    pub fn locate(self, point: Vec2) -> DVec2 {
        ((self.turned(point) - self.area.position) / self.scale).as_dvec2()
    }

    pub fn length(self, length: f64) -> f32 {
        length as f32 * self.scale
    }

    pub fn line_width(self) -> f32 {
        (self.area.size.max_element() / 450.0).clamp(1.0, 3.0)
    }
}

/// Where the first balls have been: their positions at each of some ticks.
#[derive(Default)]
pub struct Trails {
    past: VecDeque<(u64, Vec<DVec2>)>,
    balls: usize,
}

impl Trails {
    /// Keeps up with the experiment, whichever way its time went.
    pub fn follow(&mut self, now: &Experiment) {
        let balls = &now.world.balls;
        if std::mem::replace(&mut self.balls, balls.len()) != balls.len() {
            self.past.clear();
        }
        self.past.retain(|(time, _)| *time < now.time);
        if now.time.is_multiple_of(TRAIL_TICKS * Experiment::TICK) {
            let places = balls.iter().take(MOST_TRAILS).map(|ball| ball.position);
            self.past.push_back((now.time, places.collect()));
            self.past.drain(..self.past.len().saturating_sub(TRAIL_POINTS));
        }
    }

    fn draw(
        &self,
        screen: &mut Surface,
        placement: Placement,
        index: usize,
        ball: &Ball,
        color: Color,
    ) {
        let past = self.past.iter().map(|(_, places)| places[index]);
        let points: Vec<_> =
            past.chain([ball.position]).map(|point| placement.show(point)).collect();
        for start in (0..points.len() - 1).step_by(TRAIL_PIECE) {
            let piece = &points[start..points.len().min(start + TRAIL_PIECE + 1)];
            let age = (points.len() - start) as f32 / (TRAIL_POINTS + TRAIL_PIECE) as f32;
            screen.draw_polyline(
                piece,
                placement.line_width() * 1.2,
                color.faded(0.8 * (1.0 - age)),
            );
        }
    }
}

/// The colour of a speed that is `ratio` times the typical one.
pub fn heat(ratio: f64) -> Color {
    const RAMP: [Color; 5] = [BLUE, TEAL, GOLD, ORANGE, RED];
    let place = (ratio as f32 * 2.4 - 0.6).clamp(0.0, 3.999);
    RAMP[place as usize].mix(RAMP[place as usize + 1], place.fract())
}

/// Draws `now`, an experiment that `scene` started, with the scene's aids.
pub fn draw(
    screen: &mut Surface,
    placement: Placement,
    scene: &Scene,
    now: &Experiment,
    trails: &Trails,
) {
    screen.set_clip(Some(placement.area));
    screen.fill_rect(screen.rect(), scene.background);
    let Color { r, g, b, .. } = scene.background;
    let ink = if 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1400 { INK } else { CREAM };
    if scene.aids.gridlines {
        guides::draw_grid(screen, placement, now.world.size, ink);
    }
    let typical = now.typical_speed().max(scene.units.pixels_each(now.world.size).recip());
    let color = |ball: &Ball, skin: &Skin| match *skin {
        Skin::Color(color) => color,
        Skin::Speed => heat(ball.velocity.length() / typical),
        Skin::Picture(_) => CREAM,
    };
    let balls = || now.world.balls.iter().zip(&now.skins);
    if scene.aids.trails {
        for (index, (ball, skin)) in balls().take(MOST_TRAILS).enumerate() {
            trails.draw(screen, placement, index, ball, color(ball, skin));
        }
    }
    let discs = balls().filter(|(_, skin)| !matches!(skin, Skin::Picture(_)));
    screen.fill_circles(discs.map(|(ball, skin)| {
        (
            placement.show(ball.position),
            placement.length(ball.radius).max(SMALLEST_DOT),
            color(ball, skin),
        )
    }));
    let least_shaded = if now.skins.len() > CROWD { 10.0 } else { 3.0 };
    screen.blit_all(balls().filter_map(|(ball, skin)| {
        let radius = placement.length(ball.radius);
        let picture = match *skin {
            Skin::Picture(index) => &scene.media.pictures[index].1,
            _ if radius >= least_shaded => &*SHADE,
            _ => return None,
        };
        let look = Look::centered().stretch(2.0 * radius / picture.size());
        Some((picture, placement.show(ball.position), look))
    }));
    if scene.aids.velocities {
        for ball in now.world.balls.iter().step_by(now.skins.len().div_ceil(MOST_ARROWS).max(1)) {
            draw_velocity(screen, placement, ball, ink);
        }
    }
    if scene.aids.momenta {
        guides::draw_momenta(
            screen,
            placement,
            now,
            balls().map(|(ball, skin)| color(ball, skin)),
            ink,
        );
    }
    if let Some(center) = now.center_of_mass().filter(|_| scene.aids.center_of_mass) {
        guides::draw_cross(
            screen,
            placement.show(center),
            vec2(4.0, 4.0),
            placement.line_width(),
            GOLD,
        );
    }
    screen.set_clip(None);
}

pub fn draw_velocity(screen: &mut Surface, placement: Placement, ball: &Ball, color: Color) {
    let tip = placement.show(ball.position + ball.velocity * ARROW_SECONDS);
    guides::draw_arrow(screen, placement.show(ball.position), tip, placement.line_width(), color);
}
