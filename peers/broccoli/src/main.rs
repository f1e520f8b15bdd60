//! Times one `pairs` workload on broccoli, with whole and with floating coordinates.

#[path = "../../../crates/follet/benches/workloads/rects.rs"]
mod rects;

use std::time::Instant;

use broccoli::aabb::{ManySwappable, Num};

/// The median milliseconds, and the count of pairs.
fn time<N: Num>(name: &str, number: fn(f32) -> N) -> (f64, usize) {
    // broccoli counts rectangles that only touch, so each ends half a pixel early.
    let rect = |[left, top, width, height]: [f32; 4]| {
        let [left, right, top, bottom] =
            [left, left + width - 0.5, top, top + height - 0.5].map(number);
        ManySwappable(broccoli::rect(left, right, top, bottom))
    };
    let (rects, mut count) = (Vec::from_iter(rects::of(name).into_iter().map(rect)), 0);
    let mut samples = [0.0; 501].map(|_| {
        let (mut copy, start) = (rects.clone(), Instant::now());
        count = 0;
        broccoli::Tree::new(&mut copy).find_colliding_pairs(|_, _| count += 1);
        start.elapsed().as_secs_f64() * 1000.0
    });
    samples.sort_by(f64::total_cmp);
    (samples[250], count)
}

fn main() {
    let name = std::env::args().nth(1).expect("name a workload, such as pairs-1k");
    let ((floats, answer), (whole, _)) = (time(&name, |x| x), time(&name, |x| x as i32));
    println!(r#"{{"name": "{name}", "ms": {:.4}, "answer": {answer}}}"#, floats.min(whole));
}
