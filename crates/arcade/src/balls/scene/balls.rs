//! The `[[ball]]`, `[[ring]]` and `[[grid]]` tables.

use std::ops::RangeInclusive;

use follet::physics::{Ball, DVec2, World, dvec2, polar};
use follet::prelude::*;
use follet::{Error, Result};

use super::media::Loader;
use super::table::Table;
use super::{HUGE, MAX_DRAG, MAX_SIDE, parse_color};
use crate::balls::experiment::{Experiment, MAX_BALLS, Skin};
use crate::balls::units::Units;
use follet_games::kit::theme;

const BALL_KEYS: &str =
    "velocity angle speed radius mass acceleration gravity drag walls color image";
const CROWD_KEYS: &str = "max_radius random_speed";
pub const RADII: RangeInclusive<f64> = 0.001..=MAX_SIDE;
pub const MASSES: RangeInclusive<f64> = 1e-9..=1e36;

/// Where the balls of one table go.
enum Pattern {
    One(DVec2),
    Ring { center: DVec2, distance: f64, count: u64, outward: f64, around: f64 },
    Grid { corner: DVec2, columns: u64, rows: u64, spacing: Option<DVec2> },
}

pub fn too_many() -> Error {
    Error::new(format!("this makes more than {MAX_BALLS} balls, the limit; use fewer"))
}

/// Adds the balls of every table, in the order of the file. Returns a warning if any is astray.
pub fn lay_out(
    top: &Table,
    units: Units,
    loader: &mut Loader,
    start: &mut Experiment,
) -> Result<Option<Error>> {
    let mut groups = Vec::new();
    let mut total = 0u64;
    for kind in ["ball", "ring", "grid"] {
        for table in top.tables(kind)? {
            let pattern = Pattern::read(kind, &table)?;
            total = total.saturating_add(pattern.count());
            if total > MAX_BALLS as u64 {
                return Err(table.error("count", too_many()));
            }
            groups.push((table, pattern));
        }
    }
    groups.sort_by_key(|(table, _)| table.offset());
    let mut random = Random::new(top.whole("seed", 0)?.unwrap_or(1));
    let mut warning = None;
    for (table, pattern) in &groups {
        let balls = read_balls(table, pattern, units, &mut random)?;
        warning = warning.or_else(|| find_stray(table, &balls, &start.world));
        let diameter = balls.iter().map(|ball| 2.0 * ball.radius).fold(0.0, f64::max);
        let skins = read_skins(table, loader, diameter / start.world.size.max_element())?;
        start.skins.extend(skins.iter().cycle().take(balls.len()));
        start.world.balls.extend(balls);
    }
    Ok(warning)
}

/// A ball across a wall is nudged in, but one that is wholly outside is likely a slip.
fn find_stray(table: &Table, balls: &[Ball], world: &World) -> Option<Error> {
    let is_stray = |ball: &&Ball| {
        let nearest = ball.position.clamp(DVec2::ZERO, world.size);
        ball.walls.unwrap_or(world.laws.walls) && nearest.distance(ball.position) > ball.radius
    };
    let (place, size) = (balls.iter().find(is_stray)?.position, world.size);
    let message = format!(
        "a ball at {place} is outside the world, whose size is {size}, so the walls move it in"
    );
    Some(table.error("position", message))
}

impl Pattern {
    fn read(kind: &str, table: &Table) -> Result<Self> {
        let point = |key| table.require(key, "[400, 300]", table.vector(key)?);
        let count = |key| table.require(key, "12", table.whole(key, 1)?);
        Ok(match kind {
            "ball" => {
                table.allow(&["position", BALL_KEYS])?;
                Self::One(point("position")?)
            }
            "ring" => {
                table.allow(&["center distance count outward around", BALL_KEYS, CROWD_KEYS])?;
                let distance = table.number("distance", 0.0..=MAX_SIDE)?;
                Self::Ring {
                    count: count("count")?,
                    center: point("center")?,
                    distance: table.require("distance", "40", distance)?,
                    outward: table.signed("outward")?.unwrap_or(0.0),
                    around: table.signed("around")?.unwrap_or(0.0),
                }
            }
            _ => {
                table.allow(&["position columns rows spacing", BALL_KEYS, CROWD_KEYS])?;
                Self::Grid {
                    columns: count("columns")?,
                    rows: count("rows")?,
                    corner: point("position")?,
                    spacing: table.pair("spacing", 0.0..=MAX_SIDE)?,
                }
            }
        })
    }

    fn count(&self) -> u64 {
        match *self {
            Self::One(_) => 1,
            Self::Ring { count, .. } => count,
            Self::Grid { columns, rows, .. } => columns.saturating_mul(rows),
        }
    }

    /// A ball's position, and the velocity that the pattern adds to its own.
    fn place(&self, index: u64, max_radius: f64) -> (DVec2, DVec2) {
        match *self {
            Self::One(position) => (position, DVec2::ZERO),
            Self::Ring { center, distance, count, outward, around } => {
                let way = polar(360.0 * index as f64 / count as f64, 1.0);
                (center + way * distance, way * outward + way.perp() * around)
            }
            Self::Grid { corner, columns, spacing, .. } => {
                let cell = dvec2((index % columns) as f64, (index / columns) as f64);
                (corner + cell * spacing.unwrap_or(DVec2::splat(2.0 * max_radius)), DVec2::ZERO)
            }
        }
    }
}

fn read_balls(
    table: &Table,
    pattern: &Pattern,
    units: Units,
    random: &mut Random,
) -> Result<Vec<Ball>> {
    let (usual_radius, usual_mass) =
        if units == Units::Si { (0.1, Some(1.0)) } else { (10.0, None) };
    let radius = table.number("radius", RADII)?.unwrap_or(usual_radius);
    let max_radius = table.number("max_radius", radius..=MAX_SIDE)?.unwrap_or(radius);
    let mass = table.number("mass", MASSES)?.or(usual_mass);
    let random_speed = table.number("random_speed", 0.0..=HUGE)?;
    let velocity = read_velocity(table)?;
    let acceleration = table.vector("acceleration")?.unwrap_or_default();
    let (gravity, walls) = (table.vector("gravity")?, table.flag("walls")?);
    let drag = table.number("drag", 0.0..=MAX_DRAG)?;
    let ball = |index| {
        let (position, push) = pattern.place(index, max_radius);
        let size = radius + (max_radius - radius) * f64::from(random.fraction());
        let mut ball = Ball::new(position, size);
        let heading = 360.0 * f64::from(random.fraction());
        ball.velocity = random_speed.map_or(velocity, |speed| velocity + polar(heading, speed));
        if push != DVec2::ZERO {
            ball.velocity += push;
        }
        Ball { mass: mass.unwrap_or(ball.mass), acceleration, gravity, drag, walls, ..ball }
    };
    Ok((0..pattern.count()).map(ball).collect())
}

fn read_velocity(table: &Table) -> Result<DVec2> {
    match (table.vector("velocity")?, table.signed("angle")?, table.number("speed", 0.0..=HUGE)?) {
        (velocity, None, None) => Ok(velocity.unwrap_or_default()),
        (Some(_), ..) => {
            Err(table.error("velocity", "give either velocity, or angle and speed; not both"))
        }
        (None, angle, speed) => {
            Ok(polar(table.require("angle", "45", angle)?, table.require("speed", "96", speed)?))
        }
    }
}

/// `share` is how much of the world's longer side the largest ball spans.
fn read_skins(table: &Table, loader: &mut Loader, share: f64) -> Result<Vec<Skin>> {
    if table.has("color") && table.has("image") {
        return Err(table.error("image", "give either color or image; not both"));
    }
    let colors = table.each_parsed("color", |text| {
        if text.eq_ignore_ascii_case("speed") {
            Ok(Skin::Speed)
        } else {
            parse_color(text).map(Skin::Color)
        }
    })?;
    let pictures =
        table.each_parsed("image", |name| loader.picture(name, share).map(Skin::Picture))?;
    Ok(colors.or(pictures).unwrap_or_else(|| vec![Skin::Color(theme::GOLD)]))
}
