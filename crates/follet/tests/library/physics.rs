//! Bouncing is exact. The ignored tests are the full lengths of the promises; run them in release.

use follet::physics::*;
use follet::state_hash;
use proptest::prelude::*;

use crate::support::seeded;
use crate::worlds::*;

#[test]
fn a_graze_acts_along_the_line_of_centres_and_is_reported() {
    let mut world = world_of([
        moving(300.0, 300.0, 10.0, dvec2(96.0, 0.0)),
        moving(400.0, 319.0, 10.0, DVec2::ZERO),
    ]);
    while world.hits().is_empty() {
        world.step(TICK);
    }
    let passed = 96.0 * (1.0 - 0.95f64 * 0.95).sqrt();
    assert!(
        (world.balls[0].velocity.length() - 91.2).abs() < 1e-9
            && (world.balls[1].velocity.length() - passed).abs() < 1e-9
    );
    let hit = world.hits()[0];
    assert!(
        (hit.speed - passed).abs() < 1e-9
            && (hit.impulse / world.balls[1].mass - passed).abs() < 1e-9
    );
    assert!(hit.ball + hit.other.unwrap() == 1 && (hit.position.y - 309.5).abs() < 1e-9);
}

fn keeps_energy(ticks: u32) {
    for (gravity, most) in [(0.0, 1e-9), (500.0, 1e-6)] {
        let mut world = gas(1000);
        world.laws.gravity.y = gravity;
        let drift = drift(&mut world, ticks);
        println!("gravity {gravity}: drift {drift:e}");
        assert!(drift < most && is_contained(&world) && worst_overlap(&world) < 1e-6);
    }
}

#[test]
fn energy_is_kept_for_ten_seconds() {
    keeps_energy(600);
}

#[test]
#[ignore = "long"]
fn energy_is_kept_for_ten_minutes() {
    keeps_energy(36_000);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_medley_keeps_its_energy_and_stays_inside_and_apart(seed: u64, gravity in -900.0..900.0f64, top_speed in 1.0..1500.0f32) {
        let mut world = medley(seed, 120, top_speed);
        world.laws.gravity = if seed % 2 == 0 { DVec2::ZERO } else { dvec2(gravity / 3.0, gravity) };
        for _ in 0..6 {
            prop_assert!(drift(&mut world, 20) < 1e-10);
            prop_assert!(is_contained(&world) && worst_overlap(&world) < 1e-6);
        }
    }

    #[test]
    fn hits_keep_momentum_at_any_bounce(seed: u64, bounce in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0f64]) {
        let mut world = medley(seed, 150, 100.0);
        (world.laws.walls, world.laws.bounce) = (false, bounce);
        world.balls.iter_mut().for_each(|ball| ball.velocity += dvec2(420.0, 300.0) - ball.position);
        let (momentum, energy) = (world.momentum(), world.energy());
        run(&mut world, 120);
        prop_assert!(world.momentum().distance(momentum) < 1e-9 * momentum.length());
        prop_assert!(world.energy() < energy * (1.0 + 1e-12));
    }

    #[test]
    fn nothing_tunnels_at_a_hundred_diameters_a_tick(start in 10.0..700.0f64, bounce in prop_oneof![Just(1.0), 0.0..1.0f64], speed in 1.0..100.0f64) {
        let mut world = world_of([moving(start, 300.0, 2.0, dvec2(speed * 240.0, 0.0)), moving(750.0, 300.0, 2.0, DVec2::ZERO)]);
        world.laws.bounce = bounce;
        for _ in 0..200 {
            world.step(TICK);
            prop_assert!(is_contained(&world) && world.balls[1].position.x - world.balls[0].position.x > 3.99);
        }
    }
}

#[test]
fn a_whole_gas_at_a_hundred_diameters_a_tick_stays_exact() {
    let mut world = gas(400);
    world
        .balls
        .iter_mut()
        .for_each(|ball| ball.velocity = ball.velocity.normalize_or(DVec2::X) * 48_000.0);
    assert!(drift(&mut world, 10) < 1e-12 && !world.reached_budget());
    assert!(is_contained(&world) && worst_overlap(&world) < 1e-6);
}

#[test]
fn walls_mirror_exactly_at_any_speed() {
    for speed in [0.01, 1.0, 96.0, 1e4, 1e6] {
        let mut world = world_of([moving(789.999, 300.0, 10.0, dvec2(speed, 0.0))]);
        run(&mut world, 60);
        let unfolded = (779.999 + speed) % 1560.0;
        assert!(
            (world.balls[0].position.x - 10.0 - unfolded.min(1560.0 - unfolded)).abs() < 1e-7,
            "{speed}"
        );
        assert_eq!(world.balls[0].velocity.abs(), dvec2(speed, 0.0));
    }
}

#[test]
fn a_ring_is_the_same_ring_after_ten_minutes() {
    let spot = |index: u32| dvec2(400.0, 300.0) + polar(30.0 * f64::from(index), 40.0);
    let mut world = world_of(
        (0..12).map(|index| moving(spot(index).x, spot(index).y, 10.0, polar(45.0, 96.0))),
    );
    world.laws.collisions = false;
    run(&mut world, 36_000);
    while world.balls.iter().any(|ball| ball.velocity != world.balls[0].velocity) {
        world.step(TICK);
    }
    let center = world.balls.iter().map(|ball| ball.position).sum::<DVec2>() / 12.0;
    assert!(world.balls.iter().all(|ball| (ball.position.distance(center) - 40.0).abs() < 1e-6));
}

#[test]
fn a_row_of_touching_balls_passes_a_blow_along() {
    let row = (0..5).map(|index| moving(300.0 + 20.0 * f64::from(index), 300.0, 10.0, DVec2::ZERO));
    let mut world = world_of(row.chain([moving(200.0, 300.0, 10.0, dvec2(200.0, 0.0))]));
    run(&mut world, 40);
    assert_eq!(
        world.balls.iter().map(|ball| ball.velocity.x.round()).collect::<Vec<_>>(),
        [0.0, 0.0, 0.0, 0.0, 200.0, 0.0]
    );
}

#[test]
fn free_flight_follows_the_formulas_whatever_the_bounce() {
    for bounce in [1.0, 0.3] {
        let thrown = moving(100.0, 100.0, 5.0, dvec2(50.0, 0.0));
        let pushed = Ball {
            gravity: Some(DVec2::ZERO),
            acceleration: dvec2(20.0, 0.0),
            ..moving(100.0, 400.0, 5.0, DVec2::ZERO)
        };
        let dragged = Ball {
            gravity: Some(DVec2::ZERO),
            drag: Some(0.2),
            walls: Some(false),
            ..moving(790.0, 500.0, 5.0, dvec2(96.0, 0.0))
        };
        let mut world = world_of([thrown, pushed, dragged]);
        (world.laws.gravity, world.laws.bounce) = (dvec2(0.0, 200.0), bounce);
        run(&mut world, 60);
        assert!(
            world.balls[0].position.distance(dvec2(150.0, 200.0)) < 1e-9
                && world.balls[1].position.distance(dvec2(110.0, 400.0)) < 1e-9
        );
        let kept = (-0.2f64).exp();
        assert!(
            (world.balls[2].velocity.x - 96.0 * kept).abs() < 1e-9
                && (world.balls[2].position.x - 790.0 - 480.0 * (1.0 - kept)).abs() < 1e-3
        );
    }
}

#[test]
fn a_copy_goes_on_exactly_as_its_original() {
    let mut world = pile(300);
    run(&mut world, 100);
    let mut copy = world.clone();
    run(&mut world, 50);
    run(&mut copy, 50);
    assert_eq!(state_hash(&world), state_hash(&copy));
}

#[test]
fn a_rule_for_touching_pairs_sees_each_of_them_once() {
    let mut world = medley(1, 300, 200.0);
    world.laws.collisions = false;
    run(&mut world, 30);
    let touches =
        |a: &Ball, b: &Ball| a.position.distance(b.position) <= (a.radius + b.radius) * 1.001;
    let wanted: usize = world
        .balls
        .iter()
        .enumerate()
        .map(|(index, a)| world.balls[..index].iter().filter(|b| touches(a, b)).count())
        .sum();
    let mut seen = 0;
    world.for_each_touching(|a, b| seen += usize::from(touches(a, b)));
    assert!(seen == wanted && seen > 20);
}
