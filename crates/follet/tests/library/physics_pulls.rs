//! Attraction.

use std::f64::consts::TAU;

use follet::Random;
use follet::physics::*;

use crate::worlds::*;

fn in_space(balls: impl IntoIterator<Item = Ball>) -> World {
    let mut world = world_of(balls);
    world.laws = Laws { walls: false, collisions: false, attraction: 1.0, ..Laws::default() };
    world
}

#[test]
fn an_orbit_has_keplers_period_and_keeps_its_energy_for_a_hundred_turns() {
    let (axis, period, eccentricity) = (150.0f64, 4.0, 0.5);
    let mass = TAU * TAU * axis.powi(3) / (period * period);
    let (distance, speed) = (
        axis * (1.0 + eccentricity),
        (mass / axis * (1.0 - eccentricity) / (1.0 + eccentricity)).sqrt(),
    );
    let body = |share: f64, side: f64| Ball {
        mass: mass * share,
        ..moving(
            side * distance * (1.0 - share),
            0.0,
            5.0,
            dvec2(0.0, side * speed * (1.0 - share)),
        )
    };
    let mut world = in_space([body(0.9, -1.0), body(0.1, 1.0)]);
    world.laws.collisions = true;

    let (energy, mut worst, mut crossings) = (world.energy(), 0.0f64, Vec::new());
    for tick in 0..24_060 {
        let before = world.balls[1].position.y;
        world.step(TICK);
        let after = world.balls[1].position.y;
        crossings.extend(
            (before < 0.0 && after >= 0.0)
                .then_some((f64::from(tick) + before / (before - after)) * TICK),
        );
        worst = worst.max((world.energy() / energy - 1.0).abs());
    }
    println!("period {}, energy within {worst:e}", crossings[99] / 100.0);
    assert!((crossings[99] / 100.0 / period - 1.0).abs() < 1e-3 && worst < 1e-4);
}

#[test]
fn the_pull_of_many_balls_is_within_a_hundredth_of_the_direct_sum() {
    for clumping in [1, 3] {
        let mut random = Random::new(1);
        let mut ball = |_| {
            let place = polar(
                random.number(0.0..360.0).into(),
                (900.0 * random.fraction().sqrt().powi(clumping)).into(),
            );
            moving(place.x, place.y, random.number(0.5..4.0).into(), DVec2::ZERO)
        };
        let mut world = in_space((0..3000).map(&mut ball));
        let pull = |a: &Ball, b: &Ball| {
            (b.position - a.position) * b.mass
                / a.position.distance(b.position).max(a.radius + b.radius).powi(3)
        };
        let exact: Vec<DVec2> =
            world.balls.iter().map(|a| world.balls.iter().map(|b| pull(a, b)).sum()).collect();
        world.step(TICK);

        let errors = world.balls.iter().zip(&exact).map(|(ball, exact)| {
            (ball.velocity / TICK).distance_squared(*exact) / exact.length_squared()
        });
        let error = (errors.sum::<f64>() / 3000.0).sqrt();
        println!("error {error}");
        assert!(error < 0.01 && world.momentum().length() < 1e-9);
    }
}

#[test]
fn balls_that_pass_through_each_other_keep_their_energy() {
    let mut world =
        in_space([-60.0, 60.0].map(|x| Ball { mass: 1e6, ..moving(x, 0.0, 10.0, DVec2::ZERO) }));
    assert!(drift(&mut world, 600) < 1e-3);
}

#[test]
fn a_comet_keeps_its_energy_through_a_hundred_close_passes() {
    for speed in [60.0, 50.0] {
        let sun = Ball { mass: 1e7, ..moving(400.0, 300.0, 10.0, DVec2::ZERO) };
        let mut world =
            in_space([sun, Ball { mass: 1.0, ..moving(700.0, 300.0, 1.0, dvec2(0.0, speed)) }]);
        let (energy, mut worst) = (world.energy(), 0.0f64);
        for _ in 0..24_000 {
            world.step(TICK);
            worst = worst.max((world.energy() / energy - 1.0).abs());
        }
        println!("comet: energy within {worst:e}");
        assert!(worst < 1e-4);
    }
}

#[test]
fn distant_dust_does_not_spoil_an_orbit() {
    let miss = |grains: u32| {
        let mass = TAU * TAU * 100.0f64.powi(3) / 4.0;
        let planet =
            Ball { mass: 1e-3, ..moving(100.0, 0.0, 1.0, dvec2(0.0, (mass / 100.0).sqrt())) };
        let dust = (0..grains).map(|grain| Ball {
            mass: 1e-9,
            ..Ball::new(polar(360.0 * f64::from(grain) / f64::from(grains), 5e4), 1.0)
        });
        let mut world = in_space(
            [planet, Ball { mass, ..Ball::new(DVec2::ZERO, 5.0) }].into_iter().chain(dust),
        );
        run(&mut world, 1200);
        world.balls[0].position.distance(planet.position)
    };
    let misses = [0, 500, 1500].map(miss);
    println!("misses {misses:?}");
    assert!(misses[1] < 1.01 * misses[0] && misses[2] < 0.06);
}
