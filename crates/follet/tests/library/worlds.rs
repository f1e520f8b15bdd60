//! Worlds to test with, and measures of them.

use follet::Random;
use follet::physics::*;

pub const TICK: f64 = 1.0 / 60.0;

pub fn moving(x: f64, y: f64, radius: f64, velocity: DVec2) -> Ball {
    Ball { velocity, ..Ball::new(dvec2(x, y), radius) }
}

pub fn world_of(balls: impl IntoIterator<Item = Ball>) -> World {
    let mut world = World::new(dvec2(800.0, 600.0));
    world.balls.extend(balls);
    world
}

/// The `gas-` workload of the benchmarks.
pub fn gas(count: usize) -> World {
    let columns = (count as f64).sqrt().ceil() as usize;
    let mut state = 1u32;
    let mut speed = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from((state >> 8) % 241) - 120.0
    };
    let mut world = World::new(DVec2::splat(16.0 * columns as f64));
    let place = |cell: usize| 8.0 + 16.0 * cell as f64;
    world.balls.extend((0..count).map(|index| {
        moving(place(index % columns), place(index / columns), 4.0, dvec2(speed(), speed()))
    }));
    world
}

/// The `pile-` workload.
pub fn pile(count: usize) -> World {
    let mut world = gas(count);
    (world.laws.gravity, world.laws.bounce) = (dvec2(0.0, 500.0), 0.5);
    world
}

/// Balls that are clear of each other, with radii up to 1:60 and masses up to 1:10,000.
pub fn medley(seed: u64, count: usize, top_speed: f32) -> World {
    let (mut random, mut world) = (Random::new(seed), world_of([]));
    while world.balls.len() < count {
        let mut number = |range| f64::from(random.number(range));
        let radius = 60.0f64.powf(number(0.0..1.0).powi(3));
        let (x, y) = (
            radius + number(0.0..1.0) * (800.0 - 2.0 * radius),
            radius + number(0.0..1.0) * (600.0 - 2.0 * radius),
        );
        let ball = Ball {
            mass: 10.0f64.powf(number(0.0..4.0)),
            ..moving(x, y, radius, polar(number(0.0..360.0), number(0.0..top_speed)))
        };
        if world
            .balls
            .iter()
            .all(|other| other.position.distance(ball.position) > other.radius + radius)
        {
            world.balls.push(ball);
        }
    }
    world
}

pub fn run(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step(TICK));
}

/// The worst overlap, as a part of the smaller radius. It does not rely on the library's grid.
pub fn worst_overlap(world: &World) -> f64 {
    let mut balls = world.balls.clone();
    balls.sort_by(|a, b| (a.position.x - a.radius).total_cmp(&(b.position.x - b.radius)));
    let mut worst = 0.0f64;
    for (index, a) in balls.iter().enumerate() {
        for b in balls[index + 1..]
            .iter()
            .take_while(|b| b.position.x - b.radius < a.position.x + a.radius)
        {
            worst = worst.max(
                (a.radius + b.radius - a.position.distance(b.position)) / a.radius.min(b.radius),
            );
        }
    }
    worst
}

pub fn is_contained(world: &World) -> bool {
    let is_inside = |ball: &Ball| {
        ball.position.min(world.size - ball.position).min_element() >= ball.radius - 1e-9
    };
    world.balls.iter().all(|ball| is_inside(ball) && ball.velocity.is_finite())
}

/// The greatest relative change of energy over some ticks.
pub fn drift(world: &mut World, ticks: u32) -> f64 {
    let start = world.energy();
    let change = |_| {
        run(world, 10);
        (world.energy() / start - 1.0).abs()
    };
    (0..ticks / 10).map(change).fold(0.0, f64::max)
}

/// The most that the energy rises above its lowest so far, as a part of its first value.
pub fn worst_rise(world: &mut World, ticks: u32) -> f64 {
    let (start, mut least, mut worst) = (world.energy(), world.energy(), 0.0f64);
    for _ in 0..ticks {
        world.step(TICK);
        least = least.min(world.energy());
        worst = worst.max((world.energy() - least) / start);
    }
    worst
}
