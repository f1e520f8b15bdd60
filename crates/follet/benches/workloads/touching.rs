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
    for name in ["pairs-1k", "pairs-10k", "pairs-clumps"] {
        let rect = |[left, top, width, height]: [f32; 4]| Rect::new(left, top, width, height);
        let rects: Vec<Rect> = crate::rects::of(name).into_iter().map(rect).collect();
        time(criterion, name, || Rect::overlapping_pairs(&rects).len());
    }
}
