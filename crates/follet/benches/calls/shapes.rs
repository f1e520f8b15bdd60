use criterion::Criterion;
use follet::prelude::*;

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

fn screen() -> Surface {
    let mut screen = Surface::new(1000, 500);
    screen.fill(Color::BLACK);
    screen
}

pub fn shapes(criterion: &mut Criterion) {
    let mut screen = screen();
    for (name, draw) in SHAPES {
        for (size, width) in [("small", 20.0), ("large", 400.0)] {
            let rect = Rect::centered(vec2(500.3, 250.6), vec2(width, width * 0.7));
            let corner = |index: usize| polar(36.0 * index as f32, width * [0.5, 0.2][index % 2]);
            let star: Vec<_> = (0..10).map(|index| rect.center() + corner(index)).collect();
            for (edge, is_smooth) in [("smooth", true), ("hard", false)] {
                screen.set_antialias(is_smooth);
                criterion.bench_function(&format!("{name}/{size}/{edge}"), |bencher| {
                    bencher.iter(|| draw(&mut screen, rect, &star));
                });
            }
        }
    }
}

pub fn crowds(criterion: &mut Criterion) {
    let (mut screen, mut random) = (screen(), Random::new(1));
    let mut spot = || vec2(random.number(0.0..1000.0), random.number(0.0..500.0));
    let spots: Vec<_> = (0..200_000).map(|_| spot()).collect();
    for (count, radii) in [(10_000, 10), (200_000, 10), (200_000, 2)] {
        let ball = |index: usize| (spots[index], (1 + index % radii) as f32, INK);
        criterion.bench_function(&format!("balls/{count}/to-radius-{radii}"), |bencher| {
            bencher.iter(|| screen.fill_circles((0..count).map(ball)));
        });
    }
    let turn = |index: usize| polar(index as f32 / 10.0, index as f32 / 400.0);
    let spiral: Vec<_> = (0..100_000).map(|index| vec2(500.0, 250.0) + turn(index)).collect();
    for width in [1.0, 40.0] {
        criterion.bench_function(&format!("spiral/width-{width}"), |bencher| {
            bencher.iter(|| screen.draw_polyline(&spiral, width, INK));
        });
    }
    criterion.bench_function("circle/huge", |bencher| {
        bencher.iter(|| screen.fill_circle(vec2(500.0, 1e9 + 256.0), 1e9, INK));
    });
}
