//! Things that abut in the world abut on screen.

use follet::prelude::*;

use crate::support::*;

#[test]
fn a_row_of_tiles_or_rectangles_has_no_gap_wherever_the_camera_is() {
    let (tile, mut random) = (Surface::filled(16, 16, Color::RED), Random::new(1));
    let mut screen = Surface::new(640, 1);
    for zoom in [2.5, 1.7, 1.0, 3.0, 0.73] {
        let steps = (0..1500).map(|step| 150.0 + 0.1 * step as f32);
        // A camera that eases comes to rest a hair from a round place.
        let hairs = (0..200).map(|step| 203.0 + 1e-5 * (step - 100) as f32);
        let anywhere: Vec<f32> = (0..300).map(|_| random.number(0.0..300.0)).collect();
        for x in steps.chain(hairs).chain(anywhere) {
            let camera = Camera { center: vec2(x, 8.0), zoom, size: screen.size() };
            let places = (-30..60).map(|column| camera.to_screen(vec2(16.0 * column as f32, 0.0)));
            screen.fill(Color::BLACK);
            places
                .clone()
                .for_each(|place| screen.blit_with(&tile, place, Look::new().scale(zoom)));
            assert_eq!(count_of(&screen, Color::RED), 640, "tiles at {x}, zoom {zoom}");
            for position in places {
                screen.fill_rect(Rect { position, size: tile.size() * zoom }, Color::BLUE);
            }
            assert_eq!(count_of(&screen, Color::BLUE), 640, "rectangles at {x}, zoom {zoom}");
        }
    }
}

#[test]
fn a_scrolled_picture_repeats_at_its_scaled_width() {
    let tile = Surface::from_fn(4, 1, |x, _| if x < 2 { Color::RED } else { Color::BLUE });
    for scale in [0.5, 2.5, 3.0] {
        let look = Look::new().stretch(vec2(scale, 1.0)).pixelated();
        let [mut scrolled, mut wanted] = [(); 2].map(|()| Surface::new(50, 1));
        scrolled.blit_scrolled(&tile, 0.0, 7.0, look);
        wanted.blit_scrolled(&tile.transformed(look), 0.0, 7.0, Look::new());
        assert_eq!(scrolled, wanted);
    }
}

#[test]
fn a_border_of_no_width_draws_nothing() {
    for width in [0.0, -1.0, f32::NAN] {
        let mut screen = Surface::new(9, 9);
        screen.stroke_rect(screen.rect(), width, Color::RED);
        assert_eq!(screen, Surface::new(9, 9));
    }
}
