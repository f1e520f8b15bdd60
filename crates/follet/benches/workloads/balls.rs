use std::time::{Duration, Instant};

use criterion::Criterion;
use follet::physics::*;

use crate::inputs::places;

const TICK: f64 = 1.0 / 60.0;
const TICKS_A_SAMPLE: u32 = 10;

fn warmed(count: usize, is_pile: bool) -> World {
    let columns = (count as f64).sqrt().ceil() as usize;
    let mut world = World::new(DVec2::splat(16.0 * columns as f64));
    world.balls.extend(places(count, 241, 241).iter().enumerate().map(|(index, speed)| {
        let cell = dvec2((index % columns) as f64, (index / columns) as f64);
        Ball { velocity: speed.as_dvec2() - 120.0, ..Ball::new(8.0 + 16.0 * cell, 4.0) }
    }));
    if is_pile {
        (world.laws.gravity, world.laws.bounce) = (dvec2(0.0, 500.0), 0.5);
    }
    (0..if is_pile { 300 } else { 60 }).for_each(|_| world.step(TICK));
    world
}

/// Times a tick as a tenth of the next ten of a copy, so that a pile does not settle meanwhile.
pub fn ticks(criterion: &mut Criterion) {
    for (name, count) in
        [("gas-1k", 1000), ("gas-10k", 10_000), ("pile-1k", 1000), ("pile-10k", 10_000)]
    {
        let world = std::cell::LazyCell::new(|| warmed(count, name.starts_with("pile")));
        let sample = |_| {
            let (mut copy, start) = (world.clone(), Instant::now());
            (0..TICKS_A_SAMPLE).for_each(|_| copy.step(TICK));
            start.elapsed() / TICKS_A_SAMPLE
        };
        criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|samples| (0..samples).map(sample).sum::<Duration>())
        });
    }
}
