use follet::prelude::*;

use crate::support::*;

#[test]
fn the_field_is_letterboxed_and_points_map_through_it() {
    let mut run = probe(|(): &mut (), _| {});
    let window = run.resize(1600, 720).window_frame();
    assert_eq!(
        (count_of(&window, Color::WHITE), window.pixel(vec2(319.0, 0.0))),
        (960 * 720, Color::BLACK)
    );
    let corner = run.viewport().to_overlay(Vec2::ZERO);
    assert_eq!(corner * 3.0, vec2(320.0, 0.0));
    assert_eq!(run.viewport().to_field(corner + vec2(160.0, 120.0)).round(), vec2(320.0, 240.0));
}

#[test]
fn a_window_of_any_size_can_be_drawn() {
    let mut run = probe(|(): &mut (), _| {});
    for (width, height) in [(0, 0), (1, 1), (1, 900), (3000, 2), (641, 479)] {
        assert!(count_of(&run.resize(width, height).window_frame(), Color::WHITE) > 0);
    }
}
