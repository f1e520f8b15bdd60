//! What a new project loads, and what it says of the rest. `starter-test` adds this to its tests.

use follet::prelude::*;

fn fixture(name: &str) -> String {
    format!("{}/{name}", std::env::var("FIXTURES").unwrap())
}

#[test]
fn it_loads_jpeg_and_sound() {
    assert!(Surface::load(fixture("images/sideways.jpg")).unwrap().width() > 0);
    assert!(Sound::load(fixture("sounds/tone.flac")).unwrap().seconds() > 0.0);
}

#[test]
fn what_it_leaves_out_names_the_feature() {
    for (error, feature) in [
        (Assets::new().font("font.ttf").unwrap_err(), "`fonts`"),
        (Surface::load(fixture("images/quarters.bmp")).unwrap_err(), "`image-formats`"),
        (Surface::load(fixture("images/quarters.gif")).unwrap_err(), "`image-formats`"),
        (Animation::load(fixture("images/quarters.gif")).unwrap_err(), "`image-formats`"),
        (Assets::new().map("level.tmx").unwrap_err(), "`tiled`"),
    ] {
        assert!(error.to_string().contains(feature), "{error}");
    }
}
