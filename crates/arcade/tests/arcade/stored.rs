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
use follet_games::kit::SharedRun;

const FORMAT_1: &str = "tests/stored/format-1";
const FORMAT_2: &str = "tests/stored/format-2";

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

#[test]
fn records_with_replays_open_and_the_replays_of_the_present_rules_play() {
    let records = Records::file(&Storage::at(FORMAT_2)).load().unwrap();
    let [record] = records.table("dino", "classic") else { panic!("{records:?}") };
    assert_eq!((record.score, record.seed, record.rules), (46, 7, 2));
    match SharedRun::from_code(record.replay.as_ref().unwrap()) {
        Ok(run) => assert_eq!((run.score, run.seed), (46, 7)),
        Err(error) => assert!(record.is_outdated("dino"), "{error}"),
    }
}

#[test]
fn settings_with_mute_and_ghosts_open() {
    let settings = Settings::file(&Storage::at(FORMAT_2)).load().unwrap();
    assert!(settings.muted && !settings.ghost);
}

#[test]
fn a_scene_in_metres_opens_from_a_file_and_from_a_kept_set_up() {
    let kept: Option<String> = Storage::at(FORMAT_2).file("set-up.json", 1).load().unwrap();
    let from_file = Scene::load(&Path::new(FORMAT_2).join("scene.toml"));
    for scene in [from_file, Scene::from_code(&kept.unwrap())].map(Result::unwrap) {
        let ball = &scene.start.world.balls[1];
        assert_eq!(
            (ball.position, ball.velocity, ball.mass),
            (dvec2(3.4, 1.0), dvec2(-1.0, 0.5), 1.0)
        );
        assert!(scene.aids.gridlines && scene.aids.velocities);
    }
}
