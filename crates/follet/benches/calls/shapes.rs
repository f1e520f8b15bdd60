use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{SIZES, screen, time};

const INK: Color = Color::GOLD;

/// Draws within a box, given also as a ten-cornered star.
type Draw = fn(&mut Surface, Rect, &[Vec2]);

const SHAPES: [(&str, Draw); 13] = [
    ("circle", |screen, rect, _| screen.fill_circle(rect.center(), rect.size.x / 2.0, INK)),
    ("ring", |screen, rect, _| screen.stroke_circle(rect.center(), rect.size.x / 2.0, 2.0, INK)),
    ("ellipse", |screen, rect, _| screen.fill_ellipse(rect, INK)),
    ("ellipse-outline", |screen, rect, _| screen.stroke_ellipse(rect, 2.0, INK)),
    ("arc", |screen, rect, _| screen.draw_arc(rect, 20.0, 250.0, 2.0, INK)),
    ("rounded", |screen, rect, _| screen.fill_rounded_rect(rect, rect.size.y / 4.0, INK)),
    ("rounded-outline", |screen, rect, _| {
        screen.stroke_rounded_rect(rect, rect.size.y / 4.0, 2.0, INK)
    }),
    ("line", |screen, rect, _| {
        screen.draw_line(rect.position, rect.position + rect.size, 1.0, INK)
    }),
    ("thick-line", |screen, rect, _| {
        screen.draw_line(rect.position, rect.position + rect.size, 5.0, INK)
    }),
    ("polyline", |screen, _, star| screen.draw_polyline(star, 1.0, INK)),
    ("polygon-outline", |screen, _, star| screen.stroke_polygon(star, 3.0, INK)),
    ("polygon", |screen, _, star| screen.fill_polygon(star, INK)),
    ("triangle", |screen, _, star| screen.fill_polygon(&[star[0], star[4], star[6]], INK)),
];

pub fn shapes(criterion: &mut Criterion) {
    let mut screen = screen();
    for (name, draw) in SHAPES {
        for (size, width) in [("small", 20.0), ("large", 400.0)] {
            let rect = Rect::centered(vec2(500.3, 250.6), vec2(width, width * 0.7));
            let corner = |index: usize| polar(36.0 * index as f32, width * [0.5, 0.2][index % 2]);
            let star: Vec<_> = (0..10).map(|index| rect.center() + corner(index)).collect();
            for (edge, is_smooth) in [("smooth", true), ("hard", false)] {
                screen.set_antialias(is_smooth);
                time(criterion, format!("{name}/{size}/{edge}"), || draw(&mut screen, rect, &star));
            }
        }
    }
}

pub fn rects(criterion: &mut Criterion) {
    let mut screen = screen();
    for (size, width, height) in SIZES {
        let rect = Rect::centered(screen.rect().center(), uvec2(width, height).as_vec2());
        time(criterion, format!("rect/solid/{size}"), || screen.fill_rect(rect, INK));
        time(criterion, format!("rect/faded/{size}"), || screen.fill_rect(rect, INK.faded(0.5)));
        time(criterion, format!("rect/outline/{size}"), || screen.stroke_rect(rect, 1.0, INK));
    }
    time(criterion, "fill", || screen.fill(INK));
    let points: Vec<_> = (0..1000).map(|x| ivec2(x, x * 7 % 500).as_vec2()).collect();
    time(criterion, "pixels/set-1000", || points.iter().for_each(|&at| screen.set_pixel(at, INK)));
    time(criterion, "pixels/get-1000", || {
        points.iter().map(|&at| u32::from(screen.pixel(at).r)).sum::<u32>()
    });
}

pub fn crowds(criterion: &mut Criterion) {
    let (mut screen, mut random) = (screen(), Random::new(1));
    let mut spot = || vec2(random.number(0.0..1000.0), random.number(0.0..500.0));
    let spots: Vec<_> = (0..200_000).map(|_| spot()).collect();
    for (count, radii) in [(10_000, 10), (200_000, 10), (200_000, 2)] {
        let ball = |index: usize| (spots[index], (1 + index % radii) as f32, INK);
        time(criterion, format!("balls/{count}/to-radius-{radii}"), || {
            screen.fill_circles((0..count).map(ball));
        });
    }
    let turn = |index: usize| polar(index as f32 / 10.0, index as f32 / 400.0);
    let spiral: Vec<_> = (0..100_000).map(|index| vec2(500.0, 250.0) + turn(index)).collect();
    for width in [1.0, 40.0] {
        time(criterion, format!("spiral/width-{width}"), || {
            screen.draw_polyline(&spiral, width, INK)
        });
    }
    time(criterion, "circle/huge", || screen.fill_circle(vec2(500.0, 1e9 + 256.0), 1e9, INK));
}
