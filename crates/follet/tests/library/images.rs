use follet::prelude::*;

use crate::support::*;

#[test]
fn a_saved_picture_loads_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (path, image) = (folder.path().join("a.png"), random_picture(&mut Random::new(1), 37, 21));
    image.save(&path).unwrap();
    assert_eq!(Surface::load(&path), Ok(image));
}

#[test]
fn a_cut_picture_is_an_error() {
    let png = random_picture(&mut Random::new(1), 9, 9).to_png().unwrap();
    for length in 0..png.len() - 24 {
        assert!(Surface::decode(&png[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn a_missing_picture_is_named() {
    assert!(Surface::load("no/such.png").unwrap_err().to_string().contains("no/such.png"));
    let assets = Assets::embedded([("player.png", &b""[..])]);
    assert!(
        assets.image("plyer.png").unwrap_err().to_string().contains("did you mean \"player.png\"")
    );
}

#[test]
fn a_sheet_is_cut_row_by_row() {
    let sheet = Surface::from_fn(6, 4, |x, y| Color::rgb(x as u8 / 2, y as u8 / 2, 0));
    let frames = sheet.frames(3, 2);
    assert_eq!((frames.len(), count_of(&frames[4], Color::rgb(1, 1, 0))), (6, 4));
}
