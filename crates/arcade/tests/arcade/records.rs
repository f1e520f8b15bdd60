use std::fs;

use follet::prelude::*;
use follet_arcade::shell::records::{Record, Records};
use follet_arcade::shell::{Arcade, Course, Launch};
use tempfile::{TempDir, tempdir};

use crate::support::*;

fn stored(folder: &TempDir) -> Vec<Record> {
    Records::file(&Storage::at(folder.path())).load().unwrap().table("dino", "classic").to_vec()
}

/// Plays a run to its end, and returns the notices given.
fn lose(run: &mut Headless<Arcade>) -> Vec<String> {
    play_out(run.ticks(READY).tap(Key::Space));
    settle(run)
}

#[test]
fn a_finished_run_is_the_best_at_the_next_start() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    assert_eq!(lose(&mut run), [""; 0]);
    let score = run.game().session().unwrap().play().status().score;
    assert!(score > 0 && matches!(stored(&folder)[..], [Record { seed: 1, rules: 2, .. }]));
    assert_eq!(arcade(launch("dino"), &folder).game().session().unwrap().frame(1.0).best, score);
}

#[test]
fn quitting_in_the_middle_of_a_record_run_keeps_it() {
    let folder = tempdir().unwrap();
    settle(arcade(launch("dino"), &folder).tap(Key::Space).ticks(100).send(Event::Quit).ticks(1));
    assert_eq!(stored(&folder)[0].score, 20);
}

#[test]
fn a_run_with_a_code_is_not_recorded() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.tap(Key::Space).type_text("iamrich"));
    settle(&mut run);
    assert_eq!(stored(&folder), []);
}

#[test]
fn only_the_ten_best_are_kept() {
    let mut records = Records::default();
    for score in [5, 12, 1, 9, 3, 7, 11, 2, 8, 10, 4, 6] {
        records.add("dino", "classic", &record(score, 1));
    }
    assert!(records.table("dino", "classic").iter().map(|record| record.score).eq((3..=12).rev()));
}

#[test]
fn two_arcades_lose_nothing_of_each_others() {
    let folder = tempdir().unwrap();
    let mut both =
        [1, 2].map(|seed| arcade(Launch { course: Course::Seed(seed), ..launch("dino") }, &folder));
    both.iter_mut().for_each(|run| drop(lose(run)));
    assert_eq!(stored(&folder).iter().map(|record| record.seed).sum::<u64>(), 3);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    for is_damaged_at_start in [true, false] {
        let folder = tempdir().unwrap();
        let damage = || fs::write(folder.path().join("records.json"), "{\"vers").unwrap();
        is_damaged_at_start.then(damage);
        let mut run = arcade(launch("dino"), &folder);
        (!is_damaged_at_start).then(damage);
        assert!(lose(&mut run).concat().contains("records.json.damaged-1"));
        assert_eq!(
            fs::read_to_string(folder.path().join("records.json.damaged-1")).unwrap(),
            "{\"vers"
        );
        assert_eq!(stored(&folder).len(), 1);
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let folder = tempdir().unwrap();
    let (path, newer) = (folder.path().join("records.json"), "{\"version\": 99, \"data\": []}");
    fs::write(&path, newer).unwrap();
    assert!(lose(&mut arcade(launch("dino"), &folder)).concat().contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_run_that_cannot_be_saved_gives_a_notice_and_goes_out_with_the_next() {
    let folder = tempdir().unwrap();
    // Permissions do not stop root, but a folder in the lock's place stops anyone.
    fs::create_dir(folder.path().join(".lock")).unwrap();
    let mut run = arcade(Launch { course: Course::Random, ..launch("dino") }, &folder);
    assert!(lose(&mut run).concat().contains("not saved"));
    fs::remove_dir(folder.path().join(".lock")).unwrap();
    lose(&mut run);
    assert_eq!(stored(&folder).len(), 2);
}

#[test]
fn a_run_is_stored_when_the_player_looks_away_and_only_once_when_it_ends() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    settle(run.tap(Key::Space).ticks(100).send(Event::FocusLost).ticks(1));
    assert!(matches!(stored(&folder)[..], [Record { score: 20, .. }]));
    // This one has seen the unfinished run, and must not bring it back.
    let mut other = arcade(Launch { course: Course::Seed(2), ..launch("dino") }, &folder);
    play_out(run.tap(Key::Escape));
    settle(&mut run);
    assert!(session(&run).frame(1.0).is_new_best);
    lose(&mut other);
    let scores = [&run, &other].map(|run| session(run).play().status().score);
    assert_eq!(stored(&folder).iter().map(|run| run.score).sum::<u64>(), scores[0] + scores[1]);
}

#[test]
fn a_stored_run_that_goes_on_to_cheat_gives_its_place_back() {
    let folder = tempdir().unwrap();
    let fill = |records: &mut Records| {
        for score in 1..=10 {
            records.add("dino", "classic", &record(score, 9));
        }
    };
    Records::file(&Storage::at(folder.path())).update(fill).unwrap();
    let (before, mut run) = (stored(&folder), arcade(launch("dino"), &folder));
    settle(run.tap(Key::Space).ticks(100).send(Event::FocusLost).ticks(1));
    assert_ne!(stored(&folder), before);
    play_out(run.tap(Key::Escape).ticks(80).type_text("iamrich"));
    settle(&mut run);
    assert_eq!(stored(&folder), before);
}

#[test]
fn a_best_from_another_arcade_is_the_one_to_beat() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    settle(run.tap(Key::Space).ticks(9));
    let record = record(5000, 9);
    let add = |records: &mut Records| _ = records.add("dino", "classic", &record);
    Records::file(&Storage::at(folder.path())).update(add).unwrap();
    play_out(&mut run);
    assert!(!run.sounds().concat().contains("record"));
    settle(&mut run);
    let frame = session(run.ticks(60)).frame(1.0);
    assert_eq!((frame.best, frame.is_new_best), (5000, false));
    assert!(!run.sounds().concat().contains("record"));
}

#[test]
fn a_new_best_has_one_fanfare() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.tap(Key::Space));
    assert_eq!(run.ticks(200).sounds().concat().matches("record").count(), 1);
}

#[test]
fn records_of_older_rules_stay_marked_and_are_not_the_score_to_beat() {
    let folder = tempdir().unwrap();
    fs::copy("tests/stored/format-1/records.json", folder.path().join("records.json")).unwrap();
    let fill = |records: &mut Records| {
        (1..=30).for_each(|score| _ = records.add("dino", "classic", &record(100 + score, 9)));
    };
    Records::file(&Storage::at(folder.path())).update(fill).unwrap();
    let old: Vec<_> =
        stored(&folder).iter().filter(|run| run.rules == 1).map(|run| run.score).collect();
    assert_eq!((old, stored(&folder).len()), (vec![812, 46], 12));
    let mut run = arcade(None, &folder);
    assert_eq!(best(&run, launch("dino")), 130);
    assert_eq!(
        labels(click(&mut run, "Records"))[11..],
        ["10.  121", "812 (old rules)", "46 (old rules)"]
    );
    assert!(click(&mut run, "812 (old rules)").texts().concat().contains("older rules"));
}
