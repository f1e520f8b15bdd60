//! One law of contact holds at every speed, bounce, mass and size.

use follet::physics::*;
use proptest::prelude::*;

use crate::support::seeded;
use crate::worlds::*;

fn powers_of_ten(range: std::ops::Range<f64>) -> impl Strategy<Value = f64> {
    range.prop_map(|power| 10f64.powf(power))
}

fn any_bounce() -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(0.0), 1 => Just(1.0), 4 => 0.0..1.0f64]
}

/// A long floor for balls of this radius, with Earth's gravity if the radius is 3 cm.
fn floor(radius: f64, bounce: f64) -> World {
    let mut world = World::new(dvec2(1e5, 20.0 * radius));
    (world.laws.gravity.y, world.laws.bounce) = (9.8 * radius / 0.03, bounce);
    world
}

fn stack(world: &mut World, x: f64, radius: f64, masses: &[f64], speed: f64) {
    for (level, &mass) in masses.iter().enumerate() {
        let y = world.size.y - radius * (1.0 + 2.0 * level as f64);
        world.balls.push(Ball { mass, ..moving(x, y, radius, dvec2(speed, 0.0)) });
    }
}

fn heap(seed: u64, bounce: f64, top_speed: f32) -> World {
    let mut world = medley(seed, 30, top_speed);
    (world.laws.gravity.y, world.laws.bounce) = (576.0, bounce);
    world
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_hit_on_a_floor_obeys_the_bounce_in_any_frame(
        speed in powers_of_ten(-3.0..4.0), bounce in any_bounce(), ratio in powers_of_ten(-4.0..4.0),
        radius in powers_of_ten(-2.0..1.5), drift in prop_oneof![Just(0.0), -3.0..3.0f64], delay in 0.0..5.0f64,
    ) {
        let (mut world, frame) = (floor(radius, bounce), drift * speed);
        stack(&mut world, 5e4, radius, &[1.0], frame + speed);
        stack(&mut world, 5e4 + 2.0 * radius + speed * delay * TICK, radius, &[ratio], frame);
        run(&mut world, 8);
        let passed = (1.0 + bounce) * speed / (1.0 + ratio);
        for (ball, wanted) in world.balls.iter().zip([speed - ratio * passed, passed]) {
            prop_assert!(ball.velocity.distance(dvec2(frame + wanted, 0.0)) < 1e-6 * speed, "{ball:?}");
        }
    }

    #[test]
    fn a_slanting_hit_in_free_fall_obeys_the_bounce_and_keeps_the_momentum(
        speed in powers_of_ten(-3.0..4.0), bounce in any_bounce(), ratio in powers_of_ten(-4.0..4.0),
        radius in powers_of_ten(-2.0..1.5), way in 0.0..360.0f64, slant in -80.0..80.0f64, gravity in 0.0..900.0f64,
    ) {
        let (normal, velocity) = (polar(way, 1.0), polar(way + slant, speed));
        let start = -2.0 * radius * normal - velocity * 1.5 * TICK;
        let mut world = world_of([
            Ball { mass: 1.0, ..moving(start.x, start.y, radius, velocity) },
            Ball { mass: ratio, ..moving(0.0, 0.0, radius, DVec2::ZERO) },
        ]);
        world.laws = Laws { walls: false, bounce, gravity: dvec2(0.0, gravity), ..Laws::default() };
        run(&mut world, 4);
        let passed = normal * (1.0 + bounce) * velocity.dot(normal) / (1.0 + ratio);
        for (ball, wanted) in world.balls.iter().zip([velocity - ratio * passed, passed]) {
            let fall = world.laws.gravity * 4.0 * TICK;
            prop_assert!(ball.velocity.distance(wanted + fall) < 1e-6 * speed, "{ball:?}");
        }
    }

    #[test]
    fn a_stack_bears_its_load_and_slides_on_for_ever(
        speed in powers_of_ten(-3.0..3.0), bounce in 0.0..0.99f64, ratio in powers_of_ten(-4.0..4.0),
        radius in powers_of_ten(-2.0..1.5), height in 2..5usize,
    ) {
        let mut world = floor(radius, bounce);
        stack(&mut world, 5e4, radius, &[1.0, ratio, 1.0, ratio][..height], speed);
        let start = world.balls.clone();
        run(&mut world, 120);
        for (ball, start) in world.balls.iter().zip(start) {
            prop_assert!((ball.velocity.x - speed).abs() < 1e-9 * speed);
            prop_assert!((ball.position.y - start.position.y).abs() < 0.05 * radius, "{ball:?}");
        }
    }

    #[test]
    fn two_stacks_bounce_off_each_other_as_two_balls_do(
        speed in powers_of_ten(-2.0..2.0), bounce in 0.0..0.99f64, ratio in powers_of_ten(-2.0..2.0), delay in 3.0..5.0f64,
    ) {
        let mut world = floor(1.0, bounce);
        stack(&mut world, 5e4, 1.0, &[1.0; 2], speed);
        stack(&mut world, 5e4 + 2.03 + speed * delay * TICK, 1.0, &[ratio; 2], 0.0);
        run(&mut world, 8 + (0.03 / speed / TICK) as u32);
        let passed = (1.0 + bounce) * speed / (1.0 + ratio);
        for (ball, wanted) in [(0, speed - ratio * passed), (3, passed)] {
            prop_assert!((world.balls[ball].velocity.x - wanted).abs() < 1e-6 * speed, "{:?}", world.balls);
        }
    }

    #[test]
    fn drag_gives_the_speed_and_the_place_of_the_formula(drag in powers_of_ten(-2.0..5.0), speed in -500.0..500.0f64, bounce in any_bounce()) {
        let mut world = world_of([moving(0.0, 0.0, 10.0, dvec2(0.0, speed))]);
        world.laws = Laws { walls: false, gravity: dvec2(0.0, 576.0), drag, bounce, ..Laws::default() };
        run(&mut world, 60);
        let (terminal, kept) = (576.0 / drag, (-drag).exp());
        prop_assert!((world.balls[0].velocity.y - terminal - (speed - terminal) * kept).abs() < 1e-6);
        prop_assert!((world.balls[0].position.y - terminal - (speed - terminal) * (1.0 - kept) / drag).abs() < 1e-6);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn energy_never_rises_as_a_heap_forms(seed: u64, bounce in prop_oneof![Just(0.0), 0.0..0.99f64], top_speed in powers_of_ten(-3.0..4.0), drag in prop_oneof![Just(0.0), powers_of_ten(-1.0..2.0)]) {
        let mut world = heap(seed, bounce, top_speed as f32);
        world.laws.drag = drag;
        let rise = worst_rise(&mut world, 400);
        prop_assert!(rise < 1e-4 && is_contained(&world), "{rise:e}");
    }

    #[test]
    fn a_change_of_units_changes_nothing(seed: u64, bounce in any_bounce(), powers in [-8..8i32, -20..20i32, -3..3i32]) {
        // With powers of two the sums round alike, so even a chaotic heap must agree to the bit.
        let [length, mass, time] = powers.map(|power| 2f64.powi(power));
        let mut world = heap(seed, bounce, 300.0);
        let mut scaled = world.clone();
        scaled.size *= length;
        scaled.laws.gravity *= length / (time * time);
        for ball in &mut scaled.balls {
            (ball.position, ball.radius) = (ball.position * length, ball.radius * length);
            (ball.velocity, ball.mass) = (ball.velocity * (length / time), ball.mass * mass);
        }
        for _ in 0..300 {
            world.step(TICK);
            scaled.step(TICK * time);
        }
        for (ball, scaled) in world.balls.iter().zip(&scaled.balls) {
            prop_assert_eq!(ball.position * length, scaled.position);
        }
    }

    #[test]
    fn only_the_floor_changes_the_momentum_of_a_heap_that_collapses_on_the_move(seed: u64, bounce in 0.0..0.9f64, frame in -500.0..500.0f64) {
        let mut world = heap(seed, bounce, 1.0);
        world.size.x = 1e6;
        for ball in &mut world.balls {
            (ball.position.x, ball.velocity.x) = (ball.position.x + 5e5, ball.velocity.x + frame);
        }
        let (momentum, mass) = (world.momentum().x, world.balls.iter().map(|ball| ball.mass).sum::<f64>());
        run(&mut world, 300);
        prop_assert!((world.momentum().x - momentum).abs() < 1e-9 * mass * (100.0 + frame.abs()));
    }
}

#[test]
fn a_heavy_ball_dropped_on_a_light_one_comes_to_rest_on_top_of_it() {
    for (bounce, speed) in [(0.0, 0.0), (0.5, 0.0), (0.9, 0.0), (0.3, 100_000.0)] {
        let mut world = world_of([
            Ball { mass: 1.0, ..moving(400.0, 590.0, 10.0, DVec2::ZERO) },
            Ball { mass: 1e4, ..moving(400.0, 70.0, 10.0, dvec2(0.0, speed)) },
        ]);
        (world.laws.gravity.y, world.laws.bounce) = (576.0, bounce);
        assert!(worst_rise(&mut world, 600) < 1e-4);
        let heavy = world.balls[1];
        assert!(
            (heavy.position.y - 570.0).abs() < 1.0 && heavy.velocity.length() < 1e-6,
            "{heavy:?}"
        );
    }
}
