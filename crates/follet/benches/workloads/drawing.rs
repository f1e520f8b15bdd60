use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{places, sprite};

/// Times drawing `count` copies of a picture, the i-th with `look(i)`.
fn time(
    criterion: &mut Criterion,
    name: &str,
    picture: &str,
    count: usize,
    look: impl Fn(usize) -> Look,
) {
    let (image, spots) = (sprite(picture), places(count, 1000, 500));
    let mut screen = Surface::new(1000, 500);
    screen.fill(Color::BLACK);
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| {
            screen.blit_all(
                spots.iter().enumerate().map(|(index, &spot)| (&image, spot, look(index))),
            )
        });
    });
}

pub fn blits(criterion: &mut Criterion) {
    for (name, picture) in
        [("blit-pixel", "pixel32"), ("blit-smooth", "smooth64"), ("blit-glow", "glow64")]
    {
        time(criterion, name, picture, 10_000, |_| Look::centered());
    }
}

pub fn transforms(criterion: &mut Criterion) {
    let turned = |index: usize| Look::centered().rotate(0.37 * index as f32);
    time(criterion, "rotate", "smooth64", 1000, |index| turned(index).pixelated());
    time(criterion, "rotozoom", "smooth64", 1000, |index| {
        turned(index).scale(0.5 + index as f32 / 1000.0)
    });
    time(criterion, "scale", "smooth64", 1000, |index| {
        Look::centered().scale((32 + index % 97) as f32 / 64.0)
    });
}
