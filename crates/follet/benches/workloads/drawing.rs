use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{places, sprite};

struct Scene<F>(F);

impl<F: Fn(&mut Surface)> Game for Scene<F> {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, screen: &mut Surface) {
        self.0(screen);
    }

    fn field(&self) -> Option<Field> {
        Some(Field::new(1000, 500))
    }
}

/// Times a frame of a game that draws this.
fn time(criterion: &mut Criterion, name: &str, draw: impl Fn(&mut Surface)) {
    let mut run = Headless::new(Scene(draw));
    criterion.bench_function(name, |bencher| bencher.iter(|| run.frame().width()));
}

/// Times `count` copies of a picture, the i-th with `look(i)`: as a plain loop, and as one call.
fn time_blits(
    criterion: &mut Criterion,
    name: &str,
    picture: &str,
    count: usize,
    look: impl Fn(usize) -> Look,
) {
    let (image, spots) = (sprite(picture), places(count, 1000, 500));
    time(criterion, name, |screen| {
        for (index, &spot) in spots.iter().enumerate() {
            screen.blit_with(&image, spot, look(index));
        }
    });
    time(criterion, &format!("{name}-batch"), |screen| {
        screen.blit_all(spots.iter().enumerate().map(|(index, &spot)| (&image, spot, look(index))));
    });
}

pub fn blits(criterion: &mut Criterion) {
    for (name, picture) in
        [("blit-pixel", "pixel32"), ("blit-smooth", "smooth64"), ("blit-glow", "glow64")]
    {
        time_blits(criterion, name, picture, 10_000, |_| Look::centered());
    }
}

pub fn transforms(criterion: &mut Criterion) {
    let turned = |index: usize| Look::centered().rotate(0.37 * index as f32);
    time_blits(criterion, "rotate", "smooth64", 1000, |index| turned(index).pixelated());
    time_blits(criterion, "rotozoom", "smooth64", 1000, |index| {
        turned(index).scale(0.5 + index as f32 / 1000.0)
    });
    time_blits(criterion, "scale", "smooth64", 1000, |index| {
        Look::centered().scale((32 + index % 97) as f32 / 64.0)
    });
}

pub fn shapes(criterion: &mut Criterion) {
    let (spots, color) = (places(1000, 1000, 500), Color::GOLD.faded(0.5));
    time(criterion, "circles", |screen| {
        for (index, &spot) in spots.iter().enumerate() {
            screen.fill_circle(spot, (4 + index % 40) as f32, color);
        }
    });
    let star = |(index, &spot): (usize, &Vec2)| -> [Vec2; 10] {
        std::array::from_fn(|k| spot + polar((36 * k + index) as f32, [40.0, 16.0][k % 2]))
    };
    let stars: Vec<_> = spots.iter().enumerate().map(star).collect();
    time(criterion, "polygons", |screen| {
        for star in &stars {
            screen.fill_polygon(star, color);
        }
    });
}
