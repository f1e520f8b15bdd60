use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

const SIDE: f32 = 16.0;
/// Left and right heights. `a` and `b` make one gentle slope.
const SHAPES: [(char, f32, f32); 5] =
    [('#', 1.0, 1.0), ('/', 0.0, 1.0), ('\\', 1.0, 0.0), ('a', 0.0, 0.5), ('b', 0.5, 1.0)];

fn map(text: &str) -> TileMap {
    let image = Surface::new(SIDE as u32, SIDE as u32);
    let mut legend =
        SHAPES.map(|(letter, left, right)| (letter, TileKind::slope(&image, left, right))).to_vec();
    legend.push(('=', TileKind::one_way(&image)));
    TileMap::from_text(text, &legend).unwrap()
}

/// How deep a box is in the ground, worked out from the text and not by the mover's geometry.
fn depth(text: &str, rect: Rect) -> f32 {
    let mut deepest = 0.0_f32;
    for (y, line) in text.lines().enumerate() {
        for (x, letter) in line.chars().enumerate() {
            let cell = Rect::new(x as f32 * SIDE, y as f32 * SIDE, SIDE, SIDE);
            let shape = SHAPES.iter().find(|shape| shape.0 == letter);
            let (Some(&(_, left, right)), Some(shared)) = (shape, cell.intersection(rect)) else {
                continue;
            };
            let top = |x: f32| cell.bottom() - SIDE * left - (right - left) * (x - cell.left());
            let below = shared.bottom() - top(shared.left()).min(top(shared.right()));
            deepest = deepest.max(below.min(shared.size.min_element()));
        }
    }
    deepest
}

fn step(mover: &mut Mover, map: &TileMap, across: f32, platforms: &[Platform]) {
    mover.velocity = vec2(across, mover.velocity.y + 0.3);
    mover.move_through(map, platforms);
}

/// Walled in, with an empty corner to start in.
fn random_room(random: &mut Random) -> String {
    let letter = |random: &mut Random, x, y| match (x, y) {
        (0 | 13, _) | (_, 0 | 13) => '#',
        (..4, ..4) => '.',
        _ => *random.pick(&Vec::from_iter("#/\\ab=..............".chars())).unwrap(),
    };
    let row = |y| (0..14).map(|x| letter(random, x, y)).collect::<String>() + "\n";
    (0..14).map(row).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_speed_takes_a_box_through_a_wall_or_into_the_ground(seed: u64, width in 0.5..30.0_f32, height in 0.5..30.0_f32) {
        let mut random = Random::new(seed);
        let text = random_room(&mut random);
        let (map, mut mover) = (map(&text), Mover::new(Rect::new(17.0, 17.0, width, height)));
        for tick in 0..150 {
            let speed = 10_f32.powf(random.number(-3.0..if tick % 30 == 0 { 12.0 } else { 2.0 }));
            mover.velocity = polar(random.number(0.0..360.0), speed);
            mover.move_through(&map, &[]);
            prop_assert!(map.bounds().encloses(mover.rect), "{mover:?}\n{text}");
            prop_assert!(depth(&text, mover.rect) < 0.01, "{mover:?}\n{text}");
        }
    }

    #[test]
    fn the_joins_of_a_floor_or_a_wall_catch_nothing(speed in 0.01..40.0_f32, press in 0.0001..50.0_f32, size in 1.0..40.0_f32, far in 0..60_000, is_wall: bool) {
        let mut map = map("");
        let turn = |along: f32, across: f32| if is_wall { vec2(across, along) } else { vec2(along, across) };
        for along in far..far + 160 {
            map.set_tile(0, turn(along as f32, far as f32).as_ivec2(), map.tile_of("#").ok());
        }
        let edge = far as f32 * SIDE;
        let mut mover = Mover::new(Rect { position: turn(edge, edge - size), size: Vec2::splat(size) });
        for _ in 0..60 {
            mover.velocity = turn(speed, press);
            mover.move_through(&map, &[]);
            prop_assert_eq!(mover.velocity.dot(turn(1.0, 0.0)), speed);
        }
        let rounding = 0.001 + edge * 2e-7;
        prop_assert!((mover.rect.anchor(Anchor::BottomRight).dot(turn(0.0, 1.0)) - edge).abs() <= rounding);
    }

    #[test]
    fn a_walker_stays_on_hills_at_its_own_speed(speed in 0.3..20.0_f32, width in 2.0..30.0_f32, goes_left: bool) {
        let text = "\n\n\n........../\\\n...../#\\ab##\\./\\\n########################";
        let (map, across) = (map(text), if goes_left { -speed } else { speed });
        let mut mover = Mover::new(Rect::new(if goes_left { 330.0 } else { 20.0 }, 60.0, width, 20.0));
        step(&mut mover, &map, 0.0, &[]);
        while (19.0..331.0).contains(&mover.rect.left()) {
            let before = mover.rect.left();
            step(&mut mover, &map, across, &[]);
            prop_assert!(mover.is_on_floor() && depth(text, mover.rect) < 0.01, "{mover:?}");
            prop_assert!((mover.rect.left() - before - across).abs() < 0.001, "{mover:?}");
        }
    }

    #[test]
    fn a_box_at_rest_neither_sinks_nor_slides(x in 20.0..100.0_f32, size in 1.0..20.0_f32) {
        let (map, mut mover) = (map("\n\n\n#/\\ab=##"), Mover::new(Rect::new(x, 0.0, size, size)));
        (0..60).for_each(|_| step(&mut mover, &map, 0.0, &[]));
        let rested = mover;
        (0..600).for_each(|_| step(&mut mover, &map, 0.0, &[]));
        prop_assert!(mover.is_on_floor() && mover == rested && mover.rect.left() == x);
    }

    #[test]
    fn a_platform_carries_its_rider_any_way_at_any_speed(seed: u64, is_one_way: bool) {
        let (map, mut random) = (map(""), Random::new(seed));
        let mut lift = Platform { is_one_way, ..Platform::new(Rect::new(0.0, 10.0, 40.0, 4.0)) };
        let mut mover = Mover::new(Rect::new(15.0, 0.0, 10.0, 10.0));
        for _ in 0..200 {
            lift.move_to(lift.rect.position + polar(random.number(0.0..360.0), random.number(0.0..60.0)));
            step(&mut mover, &map, 0.0, &[lift]);
            prop_assert_eq!(mover.touched.floor, Some(Contact::Platform(0)));
        }
        prop_assert!((mover.rect.position - lift.rect.position).abs_diff_eq(vec2(15.0, -10.0), 0.01));
    }

    #[test]
    fn a_ray_stops_at_the_first_solid_point(seed: u64, degrees in 0.0..360.0_f32) {
        let text = random_room(&mut Random::new(seed));
        let (from, way) = (vec2(40.0, 40.0), polar(degrees, 1.0));
        let hit = map(&text).ray(from, from + way * 1e6).unwrap();
        let depth_at = |point| depth(&text, Rect::centered(point, Vec2::splat(0.02)));
        prop_assert!(depth_at(hit.point) > 0.0 && hit.normal.dot(way) < 0.0);
        let free = from.distance(hit.point) - 0.1;
        prop_assert!((0..100).all(|step| depth_at(from + way * free * step as f32 / 100.0) < 0.019));
    }
}

#[test]
fn a_one_way_floor_holds_only_from_above() {
    let (map, mut mover) = (map("\n\n===\n\n###"), Mover::new(Rect::new(20.0, 54.0, 10.0, 10.0)));
    let settle = |mover: &mut Mover| {
        (0..90).for_each(|_| step(mover, &map, 0.0, &[]));
        (mover.rect.bottom(), mover.touched.floor)
    };
    mover.velocity.y = -6.0;
    assert_eq!(settle(&mut mover), (32.0, Some(Contact::Tile(0, ivec2(1, 2)))));
    mover.drops_through = true;
    assert_eq!(settle(&mut mover).0, 64.0);
}

#[test]
fn it_tells_each_side_that_it_touched_and_falls_off_a_ledge() {
    let (room, mut mover) = (map("###\n#.#\n###"), Mover::new(Rect::new(20.0, 20.0, 8.0, 8.0)));
    mover.velocity = vec2(-9.0, -9.0);
    mover.move_through(&room, &[]);
    let touched = mover.touched;
    assert_eq!(
        [touched.left, touched.ceiling],
        [ivec2(0, 1), ivec2(1, 0)].map(|cell| Some(Contact::Tile(0, cell)))
    );
    assert!(touched.right.or(touched.floor).is_none() && mover.velocity == Vec2::ZERO);

    let (ledge, mut mover) = (map("\n#\n#######"), Mover::new(Rect::new(0.0, 8.0, 8.0, 8.0)));
    (0..3).for_each(|_| step(&mut mover, &ledge, 8.0, &[]));
    assert!(!mover.is_on_floor() && mover.rect.bottom() < 18.0);
}

#[test]
fn a_platform_pushes_and_then_crushes() {
    let (map, mut mover) = (map("....#"), Mover::new(Rect::new(30.0, 2.0, 10.0, 10.0)));
    let mut ram = Platform::new(Rect::new(0.0, 0.0, 10.0, 16.0));
    let mut push = |to| {
        ram.move_to(vec2(to, 0.0));
        mover.move_through(&map, &[ram]);
        (mover.rect.left().round(), mover.touched.is_crushed)
    };
    assert_eq!(
        [10.0, 42.0, 44.0, 46.0].map(&mut push),
        [(30.0, false), (52.0, false), (54.0, false), (54.0, true)]
    );
}

#[test]
fn no_ray_slips_between_tiles_and_one_may_start_on_a_floor() {
    let map = map(".#\n#.\n##\n==");
    assert!(map.ray(vec2(8.0, 8.0), vec2(24.0, 24.0)).is_some());
    assert!(map.ray(vec2(-9.0, 32.0), vec2(12.0, 32.0)).is_some());
    assert_eq!(map.ray(vec2(8.0, 16.0), vec2(8.0, -90.0)), None);
    assert_eq!(map.ray(vec2(8.0, 90.0), vec2(8.0, 49.0)), None);
    assert_eq!(map.ray(vec2(8.0, 24.0), vec2(-90.0, 24.0)).unwrap().point, vec2(8.0, 24.0));
}

#[test]
fn a_box_slides_off_a_slope_that_is_too_steep_to_climb() {
    let cliff = TileKind::slope(&Surface::new(16, 64), 0.0, 1.0);
    let map = TileMap::from_text(
        "./\n##",
        &[('/', cliff), ('#', TileKind::solid(&Surface::new(16, 64)))],
    )
    .unwrap();
    let mut mover = Mover::new(Rect::new(26.0, -9.0, 4.0, 4.0));
    while !mover.is_on_floor() {
        step(&mut mover, &map, 0.0, &[]);
    }
    (0..30).for_each(|_| step(&mut mover, &map, 2.0, &[]));
    assert!(
        mover.rect.anchor(Anchor::BottomRight).abs_diff_eq(vec2(16.0, 64.0), 0.01),
        "{mover:?}"
    );
}
