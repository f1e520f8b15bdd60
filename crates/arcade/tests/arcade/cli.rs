use std::fs;
use std::process::{Command as Program, Output};

use follet::prelude::*;
use follet_arcade::shell::{Course, Launch};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::*;

pub fn program(arguments: &str, folder: &TempDir) -> Program {
    let mut program = Program::new(env!("CARGO_BIN_EXE_follet-arcade"));
    program.args(arguments.split(' ')).current_dir(folder).env("FOLLET_DATA_DIR", folder.path());
    program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    program
}

pub fn execute(arguments: &str, folder: &TempDir) -> Output {
    program(arguments, folder).output().unwrap()
}

pub fn reports(arguments: &str, folder: &TempDir) -> Vec<Value> {
    let output = execute(arguments, folder);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn complaint(arguments: &str, folder: &TempDir) -> String {
    let output = execute(arguments, folder);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn simulate_prints_a_line_a_run_and_saves_nothing() {
    let folder = tempdir().unwrap();
    let mut reports = reports("simulate dino --mode streak --seed 7 --runs 2 --ticks 50", &folder);
    assert_ne!(reports[0]["hash"].take(), reports[1]["hash"].take());
    let player = [50.0, 342.0, 52.0, 58.0];
    let wanted = |seed| json!({"game": "dino", "mode": "streak", "seed": seed, "ticks": 50, "score": 25, "outcome": "playing", "player": player, "hash": null});
    assert_eq!(reports, [wanted(7), wanted(8)]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_recording_of_the_first_run_replays_exactly() {
    let folder = tempdir().unwrap();
    let record_to = Some(folder.path().join("run.txt"));
    let mut run =
        arcade(Launch { course: Course::Random, mode: 1, record_to, ..launch("dino") }, &folder);
    run.type_text("lyagami")
        .ticks(900)
        .hold(Key::ArrowDown)
        .tap(Key::Escape)
        .ticks(5)
        .tap(Key::Escape)
        .ticks(100);
    play_out(run.type_text("lyagami").click(vec2(500.0, 200.0)));
    let (score, hash) = (
        run.game().session().unwrap().play().status().score,
        run.game().session().unwrap().play().hash(),
    );
    play_out(run.ticks(30).tap(Key::Space));
    settle(&mut run);

    let report = &reports("simulate dino --inputs run.txt", &folder)[0];
    assert_eq!(
        (&report["score"], &report["hash"]),
        (&json!(score), &json!(format!("{hash:016x}")))
    );
}

#[test]
fn a_recording_from_other_rules_plays_and_says_that_it_differs() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.txt"), "seed 1\nrules 0\nticks 9\nhash 1\n0 down Space")
        .unwrap();
    let output = execute("simulate dino --inputs old.txt", &folder);
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("version 0 of the rules")
    );
}

#[test]
fn scores_lists_the_records() {
    let folder = tempdir().unwrap();
    assert_eq!(reports("scores --json", &folder), [json!({})]);
    fs::create_dir(folder.path().join("follet-arcade")).unwrap();
    let data = json!({"dino": {"classic": [{"score": 321, "date": "2027-01-02T10:00:00+01:00", "seed": 4, "rules": 1}]}});
    fs::write(
        folder.path().join("follet-arcade/records.json"),
        json!({"version": 1, "data": data}).to_string(),
    )
    .unwrap();
    assert_eq!(reports("scores --json", &folder), [data]);
    assert!(
        String::from_utf8_lossy(&execute("scores", &folder).stdout)
            .contains("321  2027-01-02  seed 4")
    );
}

#[test]
fn bad_input_gets_a_message_with_the_cause() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("other.txt"), "game chess").unwrap();
    for (arguments, cause) in [
        ("dino --mode hard", "choose classic or streak"),
        ("dino --record no/such/run.txt", "there is no folder"),
        ("simulate dino --inputs missing.txt", "cannot read missing.txt"),
        ("simulate dino --inputs other.txt", "recording of \"chess\""),
        ("simulate dino --jitter 3", "--bot"),
        ("simulate dino --runs 0", "--runs"),
    ] {
        let complaint = complaint(arguments, &folder);
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_there_is_a_one_line_error() {
    let complaint = complaint("dino", &tempdir().unwrap());
    assert!(
        complaint.starts_with("error: cannot open a window") && complaint.lines().count() == 1,
        "{complaint}"
    );
}

#[test]
fn simulate_balls_reports_pictures_and_tabulates_a_scene() {
    let folder = tempdir().unwrap();
    let scene = "size = [100, 80]\n[[ball]]\nposition = [20, 40]\nvelocity = [30, 0]\nmass = 2\ncolor = 'red'";
    fs::write(folder.path().join("a.toml"), scene).unwrap();
    let report =
        &reports("simulate balls a.toml --ticks 60 --csv a.csv --screenshot a.png", &folder)[0];
    assert_eq!([&report["ticks"], &report["energy"]], [&json!(60), &json!(900.0)]);
    assert_eq!(report["momentum"], json!([60.0, 0.0]));
    assert!((report["balls"][0]["position"][0].as_f64().unwrap() - 50.0).abs() < 1e-9);
    let pixel = Surface::load(folder.path().join("a.png")).unwrap().pixel(vec2(50.0, 40.0));
    assert!(pixel.r > 200 && pixel.g < 60);
    let csv = fs::read_to_string(folder.path().join("a.csv")).unwrap();
    assert_eq!(csv.lines().count(), 62);
    assert_eq!(csv.lines().nth(1), Some("0,0.0,900.0,0.0,900.0,60.0,0.0,20.0,40.0,30.0,0.0"));

    assert!(
        complaint("simulate balls a.toml --csv ./a.toml", &folder).contains("the scene itself")
    );
    assert!(complaint("balls biliards", &folder).contains("did you mean \"billiards\""));
}

#[test]
fn an_empty_recording_is_not_taken_for_a_run_with_no_presses() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("run.txt"), "").unwrap();
    assert!(complaint("simulate dino --inputs run.txt", &folder).contains("is empty"));
}
