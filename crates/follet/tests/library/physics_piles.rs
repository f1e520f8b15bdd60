//! Piles rest, bad starts heal, and a step always ends.

use follet::physics::*;
use proptest::prelude::*;

use crate::support::seeded;
use crate::worlds::*;

fn still_share(world: &World) -> f64 {
    world.balls.iter().filter(|ball| ball.velocity.length() < 1.0).count() as f64
        / world.balls.len() as f64
}

#[test]
fn a_pile_of_a_thousand_rests_within_fifteen_seconds_and_never_gains_energy() {
    let mut world = pile(1000);
    let (start, mut least) = (world.energy(), world.energy());
    for _ in 0..900 {
        world.step(TICK);
        assert!(
            world.energy() < least + 1e-4 * start
                && is_contained(&world)
                && !world.reached_budget()
        );
        least = least.min(world.energy());
    }
    println!("{} still, overlap {}", still_share(&world), worst_overlap(&world));
    assert!(still_share(&world) >= 0.95 && worst_overlap(&world) <= 0.1);
}

/// Blocks of touching balls, each with its corner and mass, that fall in a box of this width.
fn falling_blocks(width: f64, bounce: f64, rows: u32, blocks: &[(DVec2, f64)]) -> World {
    let mut world = World::new(dvec2(width, 600.0));
    (world.laws.gravity.y, world.laws.bounce) = (576.0, bounce);
    for &(corner, mass) in blocks {
        let places = (0..20 * rows).map(|index| dvec2((index % 20).into(), (index / 20).into()));
        world
            .balls
            .extend(places.map(|place| Ball { mass, ..Ball::new(corner + 12.0 * place, 6.0) }));
    }
    world
}

fn comes_to_rest(mut world: World) {
    let rise = worst_rise(&mut world, 900);
    let (still, overlap) = (still_share(&world), worst_overlap(&world));
    println!("{still} still, overlap {overlap}, rise {rise:e}");
    assert!(still >= 0.95 && overlap < 0.1 && rise < 1e-4);
}

#[test]
fn heavy_balls_come_to_rest_on_light_ones() {
    for mass in [5.0, 100.0] {
        comes_to_rest(falling_blocks(
            300.0,
            0.5,
            10,
            &[(dvec2(20.0, 400.0), 1.0), (dvec2(23.0, 100.0), mass)],
        ));
    }
}

#[test]
fn a_block_that_lands_flat_gains_no_energy() {
    comes_to_rest(falling_blocks(800.0, 0.0, 20, &[(dvec2(100.0, 20.0), 1.0)]));
}

#[test]
#[ignore = "long"]
fn piles_of_any_mix_come_to_rest() {
    let mut random = follet::Random::new(1);
    for _ in 0..24 {
        let mut number = |range| f64::from(random.number(range));
        let mut world = pile(number(100.0..900.0) as usize);
        (world.laws.gravity.y, world.laws.bounce) = (number(200.0..1000.0), number(0.0..0.8));
        let (spread, ratio) = (number(0.0..3.5), number(1.0..100.0));
        for ball in &mut world.balls {
            (ball.radius, ball.mass) =
                (4.0 + spread * number(0.0..1.0), ratio.powf(number(0.0..1.0)));
        }
        comes_to_rest(world);
    }
}

#[test]
#[ignore = "long"]
fn a_pile_of_ten_thousand_is_not_crushed() {
    let mut world = pile(10_000);
    run(&mut world, 315);
    println!("overlap {}", worst_overlap(&world));
    assert!(worst_overlap(&world) <= 0.25 && is_contained(&world));
}

#[test]
fn the_laws_may_change_in_the_middle_of_a_run() {
    let mut world = pile(200);
    run(&mut world, 500);
    let mut weightless = world.clone();
    weightless.laws.gravity = DVec2::ZERO;
    run(&mut weightless, 30);
    assert!(still_share(&weightless) > 0.95);

    let mut lively = world.clone();
    lively.laws.bounce = 1.0;
    let energy = lively.energy();
    run(&mut lively, 120);
    assert!(lively.energy() < energy * 1.01 && worst_overlap(&lively) < 0.25);

    // Pulled exactly along the floor, the bottom row would be left standing as a tower.
    world.laws.gravity = dvec2(-500.0, -20.0);
    world.balls.remove(7);
    run(&mut world, 900);
    assert!(still_share(&world) > 0.95 && worst_overlap(&world) < 0.1);
    assert!(world.balls.iter().all(|ball| ball.position.x < 72.0));
}

#[test]
fn a_ball_does_not_shoot_through_a_row_at_rest() {
    let row = (0..40).map(|index| moving(10.0 + 20.0 * f64::from(index), 590.0, 10.0, DVec2::ZERO));
    let mut world = world_of(row);
    (world.laws.gravity, world.laws.bounce) = (dvec2(0.0, 500.0), 0.5);
    run(&mut world, 30);
    world.balls.push(moving(413.0, 20.0, 4.0, dvec2(0.0, 48_000.0)));
    world.step(TICK);
    assert!(world.balls[40].velocity.y < 0.0 && world.balls[40].position.y < 580.0);
}

#[test]
fn bad_starts_heal_and_give_no_speed() {
    for bounce in [1.0, 0.5] {
        let across_walls =
            [moving(-30.0, 300.0, 10.0, DVec2::ZERO), moving(795.0, 595.0, 10.0, DVec2::ZERO)];
        let on_one_spot = [moving(400.0, 300.0, 10.0, DVec2::ZERO); 30];
        let inside_another =
            [moving(150.0, 150.0, 80.0, DVec2::ZERO), moving(160.0, 150.0, 3.0, DVec2::ZERO)];
        let mut world = world_of(across_walls.into_iter().chain(on_one_spot).chain(inside_another));
        world.laws.bounce = bounce;
        run(&mut world, 120);
        assert!(
            is_contained(&world) && worst_overlap(&world) < 1e-3 && world.kinetic_energy() == 0.0
        );
    }
}

#[test]
fn a_step_ends_under_inelastic_collapse_and_in_an_overfull_box() {
    for (side, bounce, gravity) in
        [(60.0, 1.0, 0.0), (60.0, 0.0, 500.0), (60.0, 1.0, 500.0), (130.0, 0.01, 0.0)]
    {
        let mut world = gas(200);
        (world.size, world.laws.bounce, world.laws.gravity.y) =
            (DVec2::splat(side), bounce, gravity);
        let energy = world.kinetic_energy() + 200.0 * world.balls[0].mass * gravity * side;
        run(&mut world, 30);
        assert!(is_contained(&world) && world.energy() <= energy, "{side} {bounce} {gravity}");
    }
}

#[test]
fn a_step_that_reaches_its_budget_says_so_and_keeps_the_energy() {
    let mut world = world_of([moving(400.0, 300.0, 10.0, dvec2(1e11, 3e10))]);
    let energy = world.energy();
    world.step(TICK);
    assert!(world.reached_budget() && is_contained(&world) && world.energy() == energy);
}

fn wild() -> impl Strategy<Value = f64> {
    prop_oneof![6 => 0.0..60.0f64, 1 => prop::sample::select(&[0.0, -5.0, 1e-300, 1e300, -1e30, f64::INFINITY, f64::NAN][..])]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_numbers_make_a_nan(balls in prop::collection::vec([wild(), wild(), wild(), wild(), wild()], 0..8), laws in [wild(), wild(), wild(), wild(), wild()], walls: bool) {
        let mut world = world_of(balls.into_iter().map(|[x, y, radius, speed, mass]| Ball { mass, ..moving(x, y, radius, dvec2(speed, 1.0)) }));
        world.laws = Laws { walls, collisions: true, gravity: dvec2(0.0, laws[0]), drag: laws[1], bounce: laws[2] / 30.0, attraction: laws[3] };
        world.size.x = 10.0 * laws[4];
        run(&mut world, 3);
        prop_assert!(world.balls.iter().all(|ball| ball.position.is_finite() && ball.velocity.is_finite()));
    }
}
