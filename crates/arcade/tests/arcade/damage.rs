//! The readers that are our own, fed with damaged files.

use follet::prelude::*;
use follet_arcade::balls::scene::Scene;
use follet_arcade::shell::records::Records;
use follet_games as games;
use follet_games::kit::SharedRun;

const ODDITIES: [&str; 20] = [
    "nan",
    "-inf",
    "1e999",
    "1e-320",
    "-1",
    "0",
    "99999",
    "18446744073709551615",
    "\"",
    "[",
    "[[",
    "]",
    "\n",
    "\r",
    "\u{feff}",
    "é",
    "#",
    "=",
    "[[ring]]\n",
    "\0",
];

fn damaged(whole: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..random.integer(1..=3) {
        let start = random.integer(0..=bytes.len() as i32) as usize;
        let end = bytes.len().min(start + random.integer(0..=4) as usize);
        let next_number = (start..bytes.len()).find(|&place| bytes[place].is_ascii_digit());
        let odd = random.pick(&ODDITIES).unwrap().bytes();
        match (random.integer(0..=9), next_number) {
            (0, _) => bytes.truncate(start),
            (1..4, _) => {
                drop(bytes.splice(start..end, (start..end).map(|_| random.integer(0..=255) as u8)))
            }
            (4..8, Some(first)) => {
                let length = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                drop(bytes.splice(first..first + length, odd))
            }
            _ => drop(bytes.splice(start..end, odd)),
        }
    }
    bytes
}

/// Feeds `read` damaged copies of the files. Some must still be read, and some refused.
fn fuzz(cases: u32, files: &[&str], mut read: impl FnMut(&[u8]) -> follet::Result<()>) {
    let wholes: Vec<_> = files.iter().map(|file| std::fs::read(file).unwrap()).collect();
    let (mut random, mut refused) = (Random::new(cases.into()), 0);
    for _ in 0..cases {
        let whole = random.pick(&wholes).unwrap();
        if let Err(error) = read(&damaged(whole, &mut random)) {
            assert!(error.to_string().len() < 1000, "{error}");
            refused += 1;
        }
    }
    assert!(0 < refused && refused < cases, "{refused} refused");
}

fn fuzz_each_reader(cases: u32) {
    fuzz(cases, &["tests/stored/format-1/fish-run.txt"], |bytes| {
        let recording: Recording = follet::files::text(bytes).parse()?;
        assert_eq!(
            recording.to_string().parse::<Recording>()?.events_at(1).count(),
            recording.events_at(1).count()
        );
        let mut play = games::fish::INFO.start(0, recording.seed.unwrap_or(1));
        (0..60).for_each(|tick| play.step(&recording.events_at(tick).collect::<Vec<_>>()));
        assert!(play.game.status().player.position.is_finite());
        Ok(())
    });

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.toml");
    let scenes = [
        "assets/balls/drop.toml",
        "tests/stored/format-1/scene.toml",
        "tests/stored/format-2/scene.toml",
    ];
    fuzz(cases, &scenes, |bytes| {
        std::fs::write(&path, bytes).unwrap();
        if let Ok(scene) = Scene::from_code(&follet::code::pack(&[b"scene a\n", bytes].concat())) {
            assert!(scene.media.pictures.len() < 2);
        }
        let mut now = Scene::load(&path)?.start;
        now.step();
        assert!(now.world.balls.iter().all(|ball| ball.position.is_finite()));
        Ok(())
    });

    fuzz(cases, &["tests/stored/format-2/records.json"], |bytes| {
        // A damaged file is set aside, which leaves no records.
        let own = tempfile::tempdir().unwrap();
        std::fs::write(own.path().join("records.json"), bytes).unwrap();
        let records = Records::file(&Storage::at(own.path())).load()?;
        let replay =
            records.table("dino", "classic").first().and_then(|record| record.replay.as_ref());
        SharedRun::from_code(replay.map_or("", String::as_str)).map(drop)
    });

    fuzz(cases, &["assets/music/lab.mid"], |bytes| {
        let tune = Music::decode("tune", bytes)?;
        assert!(tune.samples().take(24_000).flatten().all(|level| level.abs() <= 1.0));
        Ok(())
    });
}

#[test]
fn a_damaged_file_is_refused_or_plays() {
    fuzz_each_reader(300);
}

#[test]
#[ignore = "long"]
fn many_damaged_files_are_refused_or_play() {
    fuzz_each_reader(20_000);
}
