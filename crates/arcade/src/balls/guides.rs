//! What is drawn to help read an experiment: a grid, arrows and marks.

use follet::physics::DVec2;
use follet::prelude::*;
use follet_games::kit::theme::INK;

use super::experiment::Experiment;
use super::units::round_up;
use super::view::Placement;

/// Every fifth line is heavier, and is the length of the scale.
pub const HEAVY_LINES: f64 = 5.0;
/// More arrows than this make no figure that can be read.
const MOST_MOMENTA: usize = 16;

/// The distance between two lines of the grid.
pub fn grid_step(world: DVec2) -> f64 {
    round_up(world.max_element() / 40.0)
}

pub fn draw_grid(screen: &mut Surface, placement: Placement, world: DVec2, ink: Color) {
    let (step, area) = (grid_step(world), placement.area);
    for axis in 0..2 {
        for line in 1..(world[axis] / step).ceil() as u32 {
            let mut strip = area;
            strip.position[axis] =
                placement.show(DVec2::splat(f64::from(line) * step))[axis].floor();
            strip.size[axis] = 1.0;
            screen.fill_rect(
                strip,
                ink.faded(if line % HEAVY_LINES as u32 == 0 { 0.24 } else { 0.07 }),
            );
        }
    }
}

/// The momenta tip to tail in the upper part of the world, and their sum from the first tail.
pub fn draw_momenta(
    screen: &mut Surface,
    placement: Placement,
    now: &Experiment,
    colors: impl Iterator<Item = Color>,
    ink: Color,
) {
    let balls = &now.world.balls;
    // The energy sets the scale, since it bounds every chain and an elastic hit does not change it.
    let longest =
        (2.0 * now.world.kinetic_energy() * balls.iter().map(|ball| ball.mass).sum::<f64>()).sqrt();
    if longest == 0.0 {
        return;
    }
    let scale = 0.4 * now.world.size.min_element() / longest;
    let way = |momentum: DVec2| placement.show(momentum * scale) - placement.show(DVec2::ZERO);
    let (area, total, width) = (placement.area, way(now.world.momentum()), placement.line_width());
    let start = area.position + area.size * vec2(0.5, 0.25) - total / 2.0;
    draw_arrow(screen, start, start + total, 4.0 * width, ink.faded(0.35));
    let mut tail = start;
    for (ball, color) in balls.iter().zip(colors).filter(|_| balls.len() <= MOST_MOMENTA) {
        let tip = tail + way(ball.velocity * ball.mass);
        draw_arrow(screen, tail, tip, 1.6 * width, color);
        tail = tip;
    }
}

pub fn draw_arrow(screen: &mut Surface, from: Vec2, tip: Vec2, width: f32, color: Color) {
    if from.distance(tip) >= 2.0 {
        let head = (tip - from).clamp_length_max(4.5 * width);
        let (neck, barb) = (tip - head, head.perp() / 2.0);
        screen.draw_line(from, neck, width, color);
        screen.fill_polygon(&[tip, neck + barb, neck - barb], color);
    }
}

/// `arm` is in line widths. It has a dark edge, to show on any ball.
pub fn draw_cross(screen: &mut Surface, center: Vec2, arm: Vec2, width: f32, color: Color) {
    for (color, thickness) in [(INK, 3.5 * width), (color, 1.5 * width)] {
        for arm in [arm * width, arm.perp() * width] {
            screen.draw_line(center - arm, center + arm, thickness, color);
        }
    }
}
