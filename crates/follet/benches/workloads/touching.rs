use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{places, sprite};

/// Times a job whose count must equal the peers', and prints that count.
fn time(criterion: &mut Criterion, name: &str, job: impl Fn() -> usize) {
    let mut answer = None;
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| answer = Some(std::hint::black_box(job())))
    });
    answer.inspect(|answer| println!("{name} answer: {answer}"));
}

pub fn masks(criterion: &mut Criterion) {
    let image = sprite("smooth64");
    let mask = image.mask();
    let offsets: Vec<IVec2> =
        places(100_000, 128, 128).iter().map(|place| place.as_ivec2() - 64).collect();
    time(criterion, "mask", || {
        offsets.iter().filter(|&&offset| mask.overlaps(mask, offset)).count()
    });
}

pub fn pairs(criterion: &mut Criterion) {
    for (name, count) in [("pairs-1k", 1000), ("pairs-10k", 10_000)] {
        let side = (40.0 * (count as f64).sqrt()).round() as u32;
        let square = |position| Rect { position, size: Vec2::splat(16.0) };
        let rects: Vec<Rect> = places(count, side, side).into_iter().map(square).collect();
        time(criterion, name, || Rect::overlapping_pairs(&rects).len());
    }
}
