use criterion::Criterion;
use follet::Random;
use follet::physics::*;

use crate::inputs::time;

/// One tick of balls that pull on each other and do not collide.
pub fn attraction(criterion: &mut Criterion) {
    for count in [100, 1000, 10_000, 100_000] {
        let (side, mut random) = (30.0 * f64::from(count).sqrt(), Random::new(1));
        let mut world = World::new(DVec2::splat(side));
        world.laws = Laws { collisions: false, attraction: 1.0, ..Laws::default() };
        let mut place = || side * f64::from(random.fraction());
        world.balls.extend((0..count).map(|_| Ball::new(dvec2(place(), place()), 2.0)));
        time(criterion, format!("attraction/{count}"), || world.step(1.0 / 60.0));
    }
}
