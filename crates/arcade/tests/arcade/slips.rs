//! Scenes and recordings as people really type and save them.

use std::fs;

use follet::prelude::*;
use follet_arcade::balls::scene::Scene;
use tempfile::tempdir;

use crate::cli::{complaint, execute, reports};

const BALL: &str = "[[ball]]\nposition = [400, 60]\n";

#[test]
fn a_message_names_the_slip_that_is_hard_to_see() {
    let folder = tempdir().unwrap();
    for (line, cause) in [
        (&br#"image = "pics\a.png""#[..], "backslash"),
        (br#"image = "pics\new.png""#, "backslash"),
        ("color = “red”".as_bytes(), "curly quotes"),
        (b"radius = 0,5", "decimal comma"),
        (b"velocity = [1,5, 2,5]", "decimal comma"),
        ("radius\u{a0}= 5".as_bytes(), "no-break space"),
        (b"image = \"caf\xe9.png\"", "not UTF-8"),
    ] {
        fs::write(folder.path().join("a.toml"), [BALL.as_bytes(), line].concat()).unwrap();
        let complaint = complaint("simulate balls a.toml", &folder);
        assert!(complaint.contains(cause) && complaint.contains("line 3"), "{complaint}");
    }
    fs::write(folder.path().join("a.toml"), b"about = \"caf\xe9\"").unwrap();
    assert!(complaint("simulate balls a.toml", &folder).contains("not UTF-8"));
    fs::write(folder.path().join("a.toml"), "size = [0,600]").unwrap();
    assert!(!complaint("simulate balls a.toml", &folder).contains("decimal comma"));
}

#[test]
fn a_keys_short_name_suggests_the_keyboards_key() {
    for (typed, meant) in
        [("Up", "ArrowUp"), ("left", "ArrowLeft"), ("Esc", "Escape"), ("w", "KeyW")]
    {
        let error = format!("226 down {typed}").parse::<Recording>().unwrap_err().to_string();
        assert!(error.contains(&format!("did you mean \"{meant}\"")), "{error}");
    }
}

#[test]
fn the_earth_the_sun_a_windows_path_and_an_ansi_comment_all_load() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("pics")).unwrap();
    Surface::new(2, 2).save(folder.path().join("pics/a.png")).unwrap();
    for mass in [5.97e24, 1.989e30] {
        let scene =
            format!("{BALL}velocity = [1, 0]\nmass = {mass:e}\nimage = 'pics\\a.png' # caf");
        fs::write(folder.path().join("a.toml"), [scene.as_bytes(), b"\xe9"].concat()).unwrap();
        let momentum = &reports("simulate balls a.toml --ticks 1", &folder)[0]["momentum"][0];
        assert!((momentum.as_f64().unwrap() / mass - 1.0).abs() < 1e-12);
    }
}

#[test]
fn a_ball_outside_the_world_is_reported() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), format!("size = [10, 10]\n{BALL}radius = 0.1"))
        .unwrap();
    let output = execute("simulate balls a.toml", &folder);
    let warning = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && warning.contains("line 3: a ball at [400, 60] is outside"));
}

#[test]
fn a_photo_is_kept_only_as_large_as_its_largest_ball_needs() {
    let folder = tempdir().unwrap();
    Surface::filled(1200, 900, Color::RED).save(folder.path().join("a.png")).unwrap();
    for (radius, side) in [(10, 128), (40, 512)] {
        let scene = format!("{BALL}image = 'a.png'\n{BALL}image = 'a.png'\nradius = {radius}");
        fs::write(folder.path().join("a.toml"), scene).unwrap();
        let pictures = Scene::load(&folder.path().join("a.toml")).unwrap().media.pictures;
        assert_eq!(pictures, [("a.png".into(), Surface::filled(side, side, Color::RED))]);
    }
}
