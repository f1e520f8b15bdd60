use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

fn floor(side: u32, color: Color) -> TileMap {
    let text = vec!["#".repeat(300); 300].join("\n");
    TileMap::from_text(&text, &[('#', TileKind::new(&Surface::filled(side, side, color)))]).unwrap()
}

#[test]
fn no_zoom_or_place_shows_a_seam() {
    let mut random = Random::new(1);
    for map in [16, 7, 21].map(|side| floor(side, Color::TEAL)) {
        for turn in 0..150 {
            let zoom = [1.0, 2.5, 10_f32.powf(random.number(-1.2..1.5))][turn % 3];
            let center = map.bounds().center()
                + vec2(random.number(-99.0..99.0), random.number(-99.0..99.0));
            let mut screen = Surface::filled(61, 47, Color::RED);
            screen.set_antialias(turn % 2 == 0);
            screen.set_camera(Some(Camera { center, zoom, size: screen.size() }));
            map.draw(&mut screen);
            assert_eq!(count_of(&screen, Color::TEAL), 61 * 47, "{zoom} at {center}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_map_lies_where_a_sprite_of_its_picture_would(zoom in 1..5_u8, x in -400..400, y in -400..400) {
        let image = random_picture(&mut Random::new(2), 8, 8);
        let map = TileMap::from_text("#.#\n###\n.#.", &[('#', TileKind::new(&image))]).unwrap();
        let camera = Camera { center: (ivec2(x, y).as_vec2() + 0.3) / 16.0, zoom: zoom.into(), size: vec2(90.0, 70.0) };
        let [tiles, sprite] = [true, false].map(|is_map| {
            let mut screen = Surface::filled(90, 70, Color::NAVY);
            screen.set_antialias(false);
            screen.set_camera(Some(camera));
            if is_map { map.draw(&mut screen) } else { screen.blit(&map.picture().unwrap(), Vec2::ZERO) }
            screen
        });
        prop_assert!(tiles == sprite);
    }
}

#[test]
fn a_changed_tile_shows_and_leaves_earlier_copies_alone() {
    let mut map = floor(4, Color::TEAL);
    let earlier = map.clone();
    map.set_tile(0, ivec2(1, 0), None);
    map.set_tile(0, ivec2(-1, 0), map.tile_of("#").ok());
    let teal = |map: &TileMap| {
        let mut screen = Surface::new(12, 4);
        screen.set_camera(Some(Camera { center: vec2(2.0, 2.0), ..Camera::new(screen.size()) }));
        map.draw(&mut screen);
        [1.0, 5.0, 9.0].map(|x| screen.pixel(vec2(x, 1.0)) == Color::TEAL)
    };
    assert_eq!([teal(&earlier), teal(&map)], [[false, true, true], [true, true, false]]);
}

#[test]
fn a_text_grid_is_read_as_people_type_it() {
    let legend = [('#', TileKind::solid(&Surface::new(4, 4)))];
    for text in ["P .\n##", "\u{feff}P .  \r\n##\r\n\r\n", "P\u{a0}.\r##"] {
        let map = TileMap::from_text(text, &legend).unwrap();
        assert_eq!((map.bounds().size, map.all_objects().len()), (vec2(12.0, 8.0), 1));
        assert_eq!(map.tiles_in(map.bounds(), "#"), [(0, ivec2(0, 1)), (0, ivec2(1, 1))]);
    }
    assert!(
        TileMap::from_text("#\n\t#", &legend).unwrap_err().to_string().starts_with("line 2: a tab")
    );
    for (text, limit) in [("#\n".repeat(2 << 20), "cells"), ("P".repeat(500_001), "objects")] {
        let error = TileMap::from_text(&text, &legend).unwrap_err().to_string();
        assert!(error.contains("over the limit") && error.contains(limit), "{error}");
    }
}

#[test]
fn a_wild_camera_draws_nothing_and_at_once() {
    let map = floor(16, Color::TEAL);
    for (zoom, x) in [
        (0.0, 0.0),
        (-1.0, 0.0),
        (f32::NAN, 0.0),
        (1e-30, 1e35),
        (1e30, -5.0),
        (1.0, 1e30),
        (2.0, f32::NAN),
    ] {
        let mut screen = Surface::new(20, 20);
        screen.set_camera(Some(Camera { center: vec2(x, 0.0), zoom, size: screen.size() }));
        map.draw(&mut screen);
        assert_eq!(count_of(&screen, Color::TEAL), 0, "{zoom} {x}");
    }
}

#[test]
fn an_object_in_a_text_grid_leaves_no_hole_in_the_floor() {
    let [wall, floor] =
        [Color::RED, Color::GREEN].map(|color| TileKind::new(&Surface::filled(4, 4, color)));
    let under_the_object = |legend: &[_]| {
        TileMap::from_text("#E.", legend).unwrap().picture().unwrap().pixel(vec2(5.0, 1.0))
    };
    assert_eq!(under_the_object(&[('#', wall.clone())]), Color::TRANSPARENT);
    assert_eq!(under_the_object(&[('#', wall), ('.', floor)]), Color::GREEN);
}
