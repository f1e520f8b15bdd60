//! The time of single calls, on small inputs and large. `peers/calls.py` compares them with pygame's.

mod files;
mod groups;
mod inputs;
mod menus;
mod pictures;
mod pulls;
mod shapes;
mod text;
mod tiles;

criterion::criterion_group! {
    name = calls;
    config = criterion::Criterion::default()
        .sample_size(10)
        .nresamples(1001)
        .warm_up_time(std::time::Duration::from_millis(10))
        .measurement_time(std::time::Duration::from_millis(50));
    targets = text::text, shapes::shapes, shapes::rects, shapes::crowds, pictures::blits,
        pictures::copies, groups::drawing, groups::collisions, files::loading, files::saving,
        pulls::attraction, tiles::maps, menus::pages
}
criterion::criterion_main!(calls);
