//! The files that the command line writes take the place of nothing else, and never by halves.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use follet::prelude::*;
use tempfile::tempdir;

use crate::cli::{complaint, program, reports};

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = tempdir().unwrap();
    let picture = Surface::filled(2, 2, Color::RED).to_png().unwrap();
    let files = [
        ("r.txt", &b"0 down Space"[..]),
        ("a.toml", b"[[ball]]\nposition = [50, 50]\nimage = 'ball.png'"),
        ("ball.png", &picture),
    ];
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    for (arguments, cause) in [
        ("dino --ticks 2 --inputs r.txt --gif ./r.txt", "the recording itself"),
        ("dino --ticks 2 --gif x --screenshot ./x", "for --screenshot too"),
        ("balls pair --ticks 2 --csv x --screenshot x", "for --csv too"),
        ("balls a.toml --ticks 2 --screenshot ball.png", "one of the scene's files"),
    ] {
        assert!(complaint(&format!("simulate {arguments}"), &folder).contains(cause), "{cause}");
    }
    assert!(
        files.iter().all(|(name, bytes)| fs::read(folder.path().join(name)).unwrap() == *bytes)
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_that_cannot_be_written_is_refused_before_the_window_opens() {
    let complaint = complaint("dino --record /proc/run.txt", &tempdir().unwrap());
    assert!(complaint.contains("cannot write /proc/run.txt"), "{complaint}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_table_leaves_the_older_one_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "older").unwrap();
    let mut child =
        program("simulate balls pair --ticks 9999999999 --csv a.csv", &folder).spawn().unwrap();
    let has_written_much = |tally: String| {
        let mut counts = tally.lines().filter_map(|line| line.strip_prefix("wchar: "));
        counts.any(|bytes| bytes.len() > 5)
    };
    while !has_written_much(fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap()) {
        assert!(child.try_wait().unwrap().is_none());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(fs::read_to_string(folder.path().join("a.csv")).unwrap() == "older");
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_is_no_error() {
    let folder = tempdir().unwrap();
    for arguments in ["balls pair --ticks 9999999999 --csv", "balls ring --ticks 300 --gif"] {
        let mut program = program(&format!("simulate {arguments} /dev/stdout"), &folder);
        let mut child = program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_world_in_metres_gives_a_picture_that_can_be_seen() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), "size = [10, 5]").unwrap();
    reports("simulate balls a.toml --ticks 0 --screenshot a.png", &folder);
    assert_eq!(Surface::load(folder.path().join("a.png")).unwrap().size(), vec2(800.0, 400.0));
}

#[test]
fn a_simulated_run_that_used_a_code_is_marked_in_its_picture() {
    let folder = tempdir().unwrap();
    let foot = |typed: &str| {
        let lines: String = typed.chars().map(|letter| format!("0 text {letter}\n")).collect();
        fs::write(folder.path().join("r.txt"), lines).unwrap();
        reports("simulate dino --inputs r.txt --ticks 9 --screenshot a.png", &folder);
        let picture = Surface::load(folder.path().join("a.png")).unwrap();
        picture.crop(Rect::new(0.0, 450.0, 1000.0, 50.0))
    };
    assert_ne!(foot("godmode"), foot("nothing"));
}
