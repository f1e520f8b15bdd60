//! What earlier versions stored must keep opening. Never change the files in `tests/stored`; add a
//! folder for a new format.

use std::path::Path;

use follet::physics::dvec2;
use follet::prelude::*;
use follet_arcade::balls::scene::Scene;
use follet_arcade::shell::records::{Record, Records};
use follet_arcade::shell::settings::Settings;
use follet_games as games;
use follet_games::dino::runner::{DUCK, JUMP};

const FORMAT_1: &str = "tests/stored/format-1";

#[test]
fn records_open() {
    let records = Records::file(&Storage::at(FORMAT_1)).load().unwrap();
    let date = "2027-01-04T13:05:09+01:00".into();
    assert_eq!(
        records.table("dino", "classic")[0],
        Record { score: 812, date, seed: 73_501, rules: 1, replay: None }
    );
    assert_eq!(
        (records.table("dino", "classic").len(), records.table("fish", "adventure")[0].score),
        (2, 4120)
    );
    assert!(matches!(
        records.table("flappy", "daily expert"),
        [Record { score: 17, seed: 20_270_104, .. }]
    ));
}

#[test]
fn settings_open() {
    let settings = Settings::file(&Storage::at(FORMAT_1)).load().unwrap();
    assert_eq!((settings.effects_volume, settings.music_volume, settings.speed()), (90, 40, 80));
    assert!(settings.fullscreen && settings.reduced_motion && settings.audio_cues);
    let keys = settings.keymap(&games::dino::INFO);
    assert_eq!(
        [Key::KeyW, Key::ShiftLeft].map(|key| keys.action_of(key)),
        [Some(JUMP), Some(DUCK)]
    );
    assert_eq!(keys.label(&[JUMP]).unwrap(), "Z");
}

#[test]
fn a_recording_opens_and_under_its_own_rules_ends_as_it_did() {
    let recording = Recording::load(Path::new(FORMAT_1).join("fish-run.txt")).unwrap();
    let info = games::named(recording.game.as_deref().unwrap()).unwrap();
    let mut play =
        info.start(info.mode(recording.mode.as_deref()).unwrap(), recording.seed.unwrap());
    let mut events = 0;
    for tick in 0..recording.ticks.unwrap() {
        play.step(&recording.events_at(tick).inspect(|_| events += 1).collect::<Vec<_>>());
    }
    assert_eq!(events, 16);
    if recording.rules == Some(info.rules_version) {
        assert_eq!(recording.hash, Some(play.game.hash()));
    }
}

#[test]
fn a_scene_opens() {
    let scene = Scene::load(&Path::new(FORMAT_1).join("scene.toml")).unwrap();
    let world = &scene.start.world;
    assert_eq!(
        (world.size, world.laws.gravity, world.laws.bounce),
        (dvec2(400.0, 300.0), dvec2(0.0, 99.5), 0.75)
    );
    assert_eq!(
        (world.balls.len(), world.balls[0].mass, world.balls[0].walls),
        (12, 50.0, Some(false))
    );
    assert!(scene.aids.trails && scene.media.pictures[0].1.size() == vec2(2.0, 2.0));
}
