use std::fs;

use follet::prelude::*;

use crate::support::*;

fn counter(folder: &tempfile::TempDir) -> SaveFile<u32> {
    Storage::at(folder.path()).file("count.json", 1)
}

#[test]
fn writers_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..10).for_each(|_| assert!(counter(&folder).update(|count| *count += 1).is_ok()))
            });
        }
    });
    assert_eq!(counter(&folder).load(), Ok(40));
}

#[test]
fn a_damaged_file_is_set_aside_whole_the_player_is_told_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damaged) in [(1, "{\"version\": 1, \"da"), (2, "")] {
        fs::write(folder.path().join("count.json"), damaged).unwrap();
        let count = match number {
            1 => counter(&folder).load(),
            _ => counter(&folder).update(|_| ()),
        };
        assert_eq!(count, Ok(0));
        let aside = format!("count.json.damaged-{number}");
        let told = probe(|(): &mut (), _| ()).ticks(2).take_commands();
        assert!(
            matches!(&told[..], [Command::Notify(notice)] if notice.contains(&aside)),
            "{told:?}"
        );
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damaged);
        assert_eq!(counter(&folder).update(|count| *count += 1), Ok(1));
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let newer = "{\"version\": 2, \"data\": {\"count\": 9}}";
    fs::write(folder.path().join("count.json"), newer).unwrap();
    assert!(
        counter(&folder)
            .update(|count| *count = 5)
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
    assert_eq!(fs::read_to_string(folder.path().join("count.json")).unwrap(), newer);
}

#[test]
fn added_files_never_replace_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [b"a", b"b"]
        .map(|bytes| Storage::at(folder.path()).add("shots/shot", "txt", bytes).unwrap());
    assert_eq!(paths.map(|path| fs::read(path).unwrap()), [b"a", b"b"]);
}
