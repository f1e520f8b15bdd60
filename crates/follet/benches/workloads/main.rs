//! The workloads of docs/performance.md, through the API that the docs teach.

mod balls;
mod drawing;
mod inputs;
mod rects;
mod touching;

criterion::criterion_group! {
    name = workloads;
    config = criterion::Criterion::default()
        .sample_size(20)
        .warm_up_time(std::time::Duration::from_millis(500))
        .measurement_time(std::time::Duration::from_secs(2));
    targets = drawing::blits, drawing::transforms, drawing::shapes, touching::masks, touching::pairs, balls::ticks
}
criterion::criterion_main!(workloads);
