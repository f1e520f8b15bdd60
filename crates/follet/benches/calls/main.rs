//! The time of single drawing calls.

mod shapes;

criterion::criterion_group! {
    name = calls;
    config = criterion::Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(std::time::Duration::from_millis(20))
        .measurement_time(std::time::Duration::from_millis(80));
    targets = shapes::shapes, shapes::crowds
}
criterion::criterion_main!(calls);
