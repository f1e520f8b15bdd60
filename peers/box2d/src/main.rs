//! Runs a ball workload of docs/performance.md on Box2D v3. It prints the time of a tick, or with
//! `--quality` how good Box2D's pile and follet's are.

use std::time::Instant;

use boxdd::{
    BodyBuilder, BodyId, BodyType, Foundation, MotionLocks, Position, ShapeDef, SurfaceMaterial,
    Vec2, WorkerCount, WorldBuilder, shapes,
};
use follet_core::physics::{Ball, DVec2, World, dvec2};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Box2D's tolerances expect metres.
const METRE: f64 = 16.0;
const RADIUS: f64 = 4.0;
const TICK: f64 = 1.0 / 60.0;
const SUBSTEPS: i32 = 4;
const WATCHED_TICKS: u32 = 30 * 60;

fn start(count: usize, is_pile: bool) -> World {
    let columns = (count as f64).sqrt().ceil() as usize;
    let mut world = World::new(DVec2::splat(16.0 * columns as f64));
    if is_pile {
        (world.laws.gravity.y, world.laws.bounce) = (500.0, 0.5);
    }
    let mut state = 1_u32;
    let mut speed = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from((state >> 8) % 241) - 120.0
    };
    for index in 0..count {
        let place = 8.0 + 16.0 * dvec2((index % columns) as f64, (index / columns) as f64);
        world.balls.push(Ball { velocity: dvec2(speed(), speed()), ..Ball::new(place, RADIUS) });
    }
    world
}

fn in_metres(vector: DVec2) -> Vec2 {
    Vec2::new((vector.x / METRE) as f32, (vector.y / METRE) as f32)
}

fn in_box2d(start: &World) -> Result<(boxdd::World, Vec<BodyId>)> {
    let foundation = Foundation::initialize_default()?;
    let workers = std::thread::available_parallelism()?.get().min(2) as u32;
    let mut world = foundation.create_world(
        WorldBuilder::from(foundation.world_def())
            .gravity(in_metres(start.laws.gravity))
            .enable_sleep(false)
            .worker_count(WorkerCount::new(workers)?)
            .build()?,
    )?;
    let material =
        SurfaceMaterial::new().with_friction(0.0)?.with_restitution(start.laws.bounce as f32)?;
    let shape = ShapeDef::builder().material(material).build()?;
    let body_at = |place: DVec2| {
        let place = in_metres(place);
        BodyBuilder::from(foundation.body_def()).position(Position::new(place.x, place.y))
    };
    let half_side = in_metres(start.size).x / 2.0;
    for way in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        let wall = world.create_body(body_at(start.size * (way + 0.5)).build()?)?;
        world.body(wall)?.create_polygon(&shape, &shapes::box_polygon(half_side, half_side)?)?;
    }
    let (circle, mut balls) = (shapes::circle([0.0, 0.0], (RADIUS / METRE) as f32)?, Vec::new());
    for ball in &start.balls {
        let body = body_at(ball.position)
            .body_type(BodyType::Dynamic)
            .linear_velocity(in_metres(ball.velocity))
            .motion_locks(MotionLocks::new(false, false, true));
        let body = world.create_body(body.build()?)?;
        world.body(body)?.create_circle(&shape, &circle)?;
        balls.push(body);
    }
    Ok((world, balls))
}

fn worst_overlap(world: &mut World) -> f64 {
    let mut nearest = 2.0 * RADIUS;
    world.for_each_touching(|a, b| nearest = nearest.min(a.position.distance(b.position)));
    2.0 - nearest / RADIUS
}

/// A row of the table: the overlap after 315 ticks and at the end, and from when 95% are at rest.
fn watch(mut world: World, mut step: impl FnMut(&mut World) -> Result<()>) -> Result<String> {
    let (mut early_overlap, mut last_astir) = (0.0, 0);
    for tick in 1..=WATCHED_TICKS {
        step(&mut world)?;
        if tick == 315 {
            early_overlap = worst_overlap(&mut world);
        }
        let moving = world.balls.iter().filter(|ball| ball.velocity.length() >= 1.0).count();
        if 20 * moving > world.balls.len() {
            last_astir = tick;
        }
    }
    let rest = match last_astir {
        WATCHED_TICKS => "never".into(),
        tick => format!("{:.1} s", f64::from(tick) * TICK),
    };
    let late_overlap = worst_overlap(&mut world);
    Ok(format!("{:.0}% | {:.0}% | {rest}", 100.0 * early_overlap, 100.0 * late_overlap))
}

fn main() -> Result<()> {
    let name = std::env::args().next_back().ok_or("name a workload, such as gas-1k")?;
    let is_pile = name.starts_with("pile");
    let start = start(if name.ends_with("10k") { 10_000 } else { 1000 }, is_pile);
    let (mut world, bodies) = in_box2d(&start)?;
    if std::env::args().any(|argument| argument == "--quality") {
        let ours = watch(start.clone(), |world| Ok(world.step(TICK)))?;
        let theirs = watch(start, |copy| {
            world.step(TICK as f32, SUBSTEPS)?;
            for (ball, &body) in copy.balls.iter_mut().zip(&bodies) {
                let body = world.body(body)?;
                let (place, velocity) = (body.position()?, body.linear_velocity()?);
                ball.position = dvec2(place.x.into(), place.y.into()) * METRE;
                ball.velocity = dvec2(velocity.x.into(), velocity.y.into()) * METRE;
            }
            Ok(())
        })?;
        println!("| `{name}` | follet | {ours} |\n| `{name}` | Box2D | {theirs} |");
        return Ok(());
    }
    let mut run = |ticks| (0..ticks).try_for_each(|_| world.step(TICK as f32, SUBSTEPS).map(drop));
    run(if is_pile { 300 } else { 60 })?;
    let clock = Instant::now();
    run(10)?;
    println!(r#"{{"name": "{name}", "ms": {:.4}}}"#, clock.elapsed().as_secs_f64() * 100.0);
    Ok(())
}
