use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

const KINDS: usize = 11;

/// The arguments of every drawing call, and which call to make.
#[derive(Debug)]
struct Shape {
    kind: usize,
    rect: Rect,
    radius: f32,
    width: f32,
    angles: Vec2,
    points: Vec<Vec2>,
}

impl Shape {
    fn random(random: &mut Random, kind: usize) -> Self {
        let count = random.integer(3..=7);
        let mut pair = |low, high| vec2(random.number(low..high), random.number(low..high));
        Self {
            kind,
            rect: Rect { position: pair(-20.0, 30.0), size: pair(1.0, 70.0) },
            angles: pair(-400.0, 400.0),
            points: (0..count).map(|_| pair(-20.0, 70.0)).collect(),
            radius: 1.0 + random.number(0.0..8.0).powi(2),
            width: 1.0 + random.number(0.0..3.5).powi(2),
        }
    }

    fn draw(&self, screen: &mut Surface, color: Color) {
        let Self { kind, rect, radius, width, angles, ref points } = *self;
        match kind {
            0 => screen.fill_circle(points[0], radius, color),
            1 => screen.stroke_circle(points[0], radius, width, color),
            2 => screen.fill_ellipse(rect, color),
            3 => screen.stroke_ellipse(rect, width, color),
            4 => screen.draw_arc(rect, angles.x, angles.y, width, color),
            5 => screen.fill_rounded_rect(rect, radius, color),
            6 => screen.stroke_rounded_rect(rect, radius, width, color),
            7 => screen.draw_line(points[0], points[1], width, color),
            8 => screen.draw_polyline(points, width, color),
            9 => screen.stroke_polygon(points, width, color),
            _ => screen.fill_polygon(points, color),
        }
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points.iter().copied().zip(self.points.iter().copied().cycle().skip(1))
    }

    /// How many times the shape covers a point, by its definition. Only a polygon exceeds 1.
    fn winding(&self, point: Vec2) -> i32 {
        let Self { kind, rect, radius, width, angles, ref points } = *self;
        let (offset, half) = (point - rect.center(), rect.size / 2.0);
        let in_ellipse = |half: Vec2| half.min_element() > 0.0 && (offset / half).length() < 1.0;
        let in_rounded = |inset: f32| {
            let radius = (radius.min(half.min_element()) - inset).max(0.0);
            (offset.abs() - (half - inset - radius)).max(Vec2::ZERO).length() <= radius
        };
        let near = |count| {
            self.edges().take(count).any(|(from, to)| {
                let along = (point - from).dot(to - from) / from.distance_squared(to);
                point.distance(from.lerp(to, along.clamp(0.0, 1.0))) < width / 2.0
            })
        };
        let crossing = |(from, to): (Vec2, Vec2)| {
            let way = i32::from(to.y > point.y) - i32::from(from.y > point.y);
            if (to - from).perp_dot(point - from) * way as f32 > 0.0 { way } else { 0 }
        };
        let sweep = angles.y - angles.x;
        let in_sweep = || {
            sweep >= 360.0
                || (angle_of(offset) - angles.x).rem_euclid(360.0) < sweep.rem_euclid(360.0)
        };
        i32::from(match kind {
            0 => point.distance(points[0]) < radius,
            1 => (radius - width..radius).contains(&point.distance(points[0])),
            2 => in_ellipse(half),
            3 => in_ellipse(half) && !in_ellipse(half - width),
            4 => in_ellipse(half) && !in_ellipse(half - width) && in_sweep(),
            5 => in_rounded(0.0),
            6 => in_rounded(0.0) && !in_rounded(width),
            7 => near(1),
            8 => near(points.len() - 1),
            9 => near(points.len()),
            _ => return self.edges().map(crossing).sum(),
        })
    }

    /// The windings at 12 by 12 points of a square.
    fn samples(&self, center: Vec2, side: f32) -> Vec<i32> {
        let offset = |index: u32| (uvec2(index % 12, index / 12).as_vec2() - 5.5) / 12.0 * side;
        (0..144).map(|index| self.winding(center + offset(index))).collect()
    }
}

proptest! {
    #![proptest_config(seeded(220))]

    #[test]
    fn a_smooth_shape_matches_the_supersampled_reference(seed: u64, kind in 0..KINDS, alpha in prop::sample::select(&[255, 128][..])) {
        let shape = Shape::random(&mut Random::new(seed), kind);
        let mut screen = Surface::new(53, 41);
        shape.draw(&mut screen, Color { a: alpha, ..Color::WHITE });
        for point in points(&screen) {
            let samples = shape.samples(point + 0.5, 1.0);
            let wanted = samples.iter().filter(|&&winding| winding != 0).count() as f32 / 144.0;
            let drawn = f32::from(screen.pixel(point).a) / f32::from(alpha);
            let tolerance = match kind {
                // Where a polygon's edges cross within a pixel, their areas add or cancel.
                10 if samples.iter().max().unwrap() - samples.iter().min().unwrap() > 1 => 1.0,
                // Where segments share a pixel, only the one that covers most counts.
                8 | 9 if wanted > 0.0 && drawn < wanted && drawn < 1.0 => 0.1 + wanted * 0.6,
                _ => 0.13,
            };
            prop_assert!(drawn <= 1.0 && (drawn - wanted).abs() <= tolerance, "{drawn} for {wanted} at {point} of {shape:?}");
        }
    }

    #[test]
    fn a_hard_shape_paints_once_the_pixels_whose_centres_it_covers(seed: u64, kind in 0..KINDS, alpha in prop::sample::select(&[255, 128][..])) {
        let shape = Shape::random(&mut Random::new(seed), kind);
        let mut screen = Surface::new(53, 41);
        screen.set_antialias(false);
        shape.draw(&mut screen, Color { a: alpha, ..Color::WHITE });
        for point in points(&screen) {
            let drawn = screen.pixel(point).a;
            let agrees = |winding| drawn == if winding == 0 { 0 } else { alpha };
            let is_right = agrees(shape.winding(point + 0.5)) || shape.samples(point + 0.5, 0.13).into_iter().any(agrees);
            prop_assert!(is_right, "{drawn} at {point} of {shape:?}");
        }
    }

    #[test]
    fn a_clip_only_hides(seed: u64, kind in 0..KINDS, is_smooth: bool) {
        let mut random = Random::new(seed);
        let (shape, color) = (Shape::random(&mut random, kind), random_color(&mut random));
        let mut whole = Surface::new(53, 41);
        whole.fill(Color::NAVY);
        whole.set_antialias(is_smooth);
        let (mut clipped, clip) = (whole.clone(), Rect::new(7.0, 4.0, 29.0, 23.0));
        clipped.set_clip(Some(clip));
        shape.draw(&mut whole, color);
        shape.draw(&mut clipped, color);
        for point in points(&whole) {
            let (drawn, wanted) = (clipped.pixel(point), whole.pixel(point));
            if clip.contains(point) {
                prop_assert!(drawn.g.abs_diff(wanted.g) <= 1 && drawn.a == 255, "{drawn:?} for {wanted:?} at {point}");
            } else {
                prop_assert_eq!(drawn, Color::NAVY);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    /// The counts reach past that at which a batch starts to use threads.
    #[test]
    fn a_batch_gives_the_pixels_of_single_circles(seed: u64, count in 0..20_000usize, is_clipped: bool, is_smooth: bool) {
        let mut random = Random::new(seed);
        let mut circle = || {
            let largest = if random.chance(0.01) { 150.0 } else { 10.0 };
            let center = vec2(random.number(-40.0..440.0), random.number(-40.0..340.0));
            (center, random.number(-1.0..largest), random_color(&mut random))
        };
        let batch: Vec<_> = (0..count).map(|_| circle()).collect();
        let mut single = Surface::new(401, 303);
        single.set_clip(is_clipped.then_some(Rect::new(11.0, 17.0, 333.0, 251.0)));
        single.set_antialias(is_smooth);
        let mut batched = single.clone();

        batch.iter().for_each(|&(center, radius, color)| single.fill_circle(center, radius, color));
        batched.fill_circles(batch);
        prop_assert_eq!(single, batched);
    }
}

#[test]
fn wild_numbers_stay_within_the_clip_and_leave_nothing_behind() {
    let wild = [f32::NAN, f32::INFINITY, f32::MAX, 1e20, 1e9, 1e-40, 0.0, 9.5, 20.0];
    let (mut random, clip) = (Random::new(1), Rect::new(2.0, 2.0, 20.0, 20.0));
    for case in 0..20_000 {
        let mut shape = Shape::random(&mut random, case % KINDS);
        let Shape { rect, radius, width, angles, points, .. } = &mut shape;
        let pairs = points.iter_mut().chain([&mut rect.position, &mut rect.size, angles]);
        for number in pairs.flat_map(|pair| pair.as_mut()).chain([radius, width]) {
            if random.chance(0.3) {
                let sign = if random.chance(0.4) { -1.0 } else { 1.0 };
                *number = sign * wild[random.integer(0..=8) as usize];
            }
        }
        let mut screen = Surface::new(24, 24);
        screen.set_clip(Some(clip));
        screen.set_antialias(case % 2 == 0);
        shape.draw(&mut screen, Color::RED);
        screen.set_clip(None);
        screen.fill_rounded_rect(clip, 0.0, Color::BLUE);
        let counts = [Color::BLUE, Color::TRANSPARENT].map(|color| count_of(&screen, color));
        assert_eq!(counts, [400, 176], "{shape:?}");
    }
}

#[test]
fn a_size_that_is_not_above_zero_draws_nothing() {
    for (kind, size) in
        (0..KINDS - 1).flat_map(|kind| [0.0, -3.0, f32::NAN].map(|size| (kind, size)))
    {
        let rect = Rect::new(9.0, 9.0, size, 9.0);
        let shape =
            Shape { rect, radius: size, width: size, ..Shape::random(&mut Random::new(2), kind) };
        let mut screen = Surface::new(70, 70);
        shape.draw(&mut screen, Color::RED);
        assert_eq!(screen, Surface::new(70, 70), "{shape:?}");
    }
}

#[test]
fn huge_shapes_keep_their_edges_in_place() {
    let painted = |draw: &dyn Fn(&mut Surface)| {
        // Wide and tall enough to be gathered in more than one band.
        let mut screen = Surface::new(1100, 1000);
        draw(&mut screen);
        points(&screen).filter(|&point| screen.pixel(point).a > 127).count()
    };
    let (red, far) = (Color::RED, 1e9);
    assert_eq!(painted(&|screen| screen.fill_circle(Vec2::ZERO, far, red)), 1100 * 1000);
    assert_eq!(painted(&|screen| screen.fill_circle(vec2(0.0, far + 64.0), far, red)), 1100 * 936);
    assert_eq!(painted(&|screen| screen.stroke_circle(vec2(far + 64.0, 0.0), far, 3.0, red)), 3000);
    let diagonal = [Vec2::splat(-far), Vec2::splat(far), vec2(far, 0.0)];
    assert_eq!(painted(&|screen| screen.draw_polyline(&diagonal, 1.0, red)), 1000);
    let level: Vec<_> = (0..100_000).map(|x| vec2(x as f32 / 50.0 - 9.0, 20.0)).collect();
    assert_eq!(painted(&|screen| screen.draw_polyline(&level, 4.0, red)), 4400);
}

#[test]
fn a_hard_line_on_whole_coordinates_is_as_wide_as_asked() {
    for (width, rows) in [(0.2, 1), (1.0, 1), (2.0, 2), (3.0, 3)] {
        let mut screen = Surface::new(10, 10);
        screen.set_antialias(false);
        screen.draw_line(vec2(-5.0, 4.0), vec2(15.0, 4.0), width, Color::RED);
        assert_eq!(count_of(&screen, Color::RED), 10 * rows);
    }
}

#[test]
fn hard_slices_of_pie_fit_together() {
    for (side, count) in [(20.0, 4), (21.0, 2), (21.0, 4), (21.0, 8), (33.0, 7)] {
        let (rect, color) = (Rect::new(1.0, 1.0, side, side), Color::RED.faded(0.5));
        let mut whole = Surface::new(40, 40);
        whole.set_antialias(false);
        let mut sliced = whole.clone();
        whole.fill_ellipse(rect, color);
        let angle = |cut: i32| 360.0 * cut as f32 / count as f32;
        (0..count).for_each(|cut| sliced.draw_arc(rect, angle(cut), angle(cut + 1), side, color));
        assert_eq!(sliced, whole, "{count} slices of {side}");
    }
}
