//! Codes, links and ghosts.

use follet::code;
use follet::prelude::*;
use follet_arcade::link;
use follet_arcade::shell::settings::Change;
use follet_arcade::shell::{Arcade, Course, Launch, Panel, Saves};
use follet_games as games;
use follet_games::kit::moves::{Move, Moves};
use follet_games::kit::{Mark, Page, SharedRun};
use tempfile::{TempDir, tempdir};

use crate::cli::{complaint, execute, reports};
use crate::support::*;

fn code_of(arguments: &str) -> String {
    let report = &reports(&format!("simulate {arguments} --share"), &tempdir().unwrap())[0];
    report["replay"].as_str().unwrap().into()
}

fn share(run: &mut Headless<Arcade>) -> String {
    let commands = click(run, "Share").take_commands().into_iter();
    let mut values = commands.filter_map(|command| {
        if let Command::Share { value, .. } = command { Some(value) } else { None }
    });
    values.next().unwrap()
}

fn open_link(code: &str, folder: &TempDir) -> Headless<Arcade> {
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    let parameter = |name: &str| (name == "replay").then(|| code.into());
    Headless::with_size(link::open(parameter, saves, Random::new(1)), 1000, 512)
}

#[test]
fn verify_prints_simulates_line_and_two_minutes_fit_in_500_characters() {
    let folder = tempdir().unwrap();
    for (info, mode) in
        games::ALL.iter().flat_map(|info| info.modes.iter().map(move |mode| (info, mode)))
    {
        let arguments = format!(
            "simulate {} --mode {} --bot --jitter 3 --ticks 7200 --runs 3 --share",
            info.name, mode.name
        );
        for mut report in reports(&arguments, &folder) {
            let code = report.as_object_mut().unwrap().remove("replay").unwrap();
            let code = code.as_str().unwrap();
            assert!(
                info.name == "fish" || (report["ticks"] == 7200 && code.len() <= 500),
                "{code}"
            );
            assert_eq!(report["mark"], "BOT");
            assert_eq!(reports(&format!("verify {code}"), &folder), [report]);
        }
    }
}

#[test]
fn any_recording_makes_a_code_that_ends_the_same_way() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("mashing.txt"), crate::pinned::mashing()).unwrap();
    for info in games::ALL {
        for report in reports(
            &format!("simulate {} --inputs mashing.txt --ticks 6000 --runs 4 --share", info.name),
            &folder,
        ) {
            let run = SharedRun::open(report["replay"].as_str().unwrap()).unwrap();
            assert_eq!(format!("{:016x}", run.play().hash()), report["hash"]);
        }
    }
}

#[test]
fn a_code_survives_a_chat_program() {
    let code = code_of("flappy --bot --ticks 2000");
    let (start, end) = code.split_at(40);
    for text in [
        format!("{code}."),
        format!("  “{code}”!\r\n"),
        format!("{start}\r\n> {end}"),
        format!("{start}\u{200b}%20{end}"),
        format!("(https://example.org/arcade/?from=x#replay={code})."),
        format!("Beat this: <https://example.org/?replay={code}&utm=1>"),
    ] {
        assert_eq!(SharedRun::open(&text).map(|run| run.ticks), Ok(2000), "{text}");
    }
    assert!(execute(&format!("verify {start} {end}."), &tempdir().unwrap()).status.success());
}

#[test]
fn a_code_that_is_cut_altered_huge_forged_or_of_other_rules_is_refused() {
    let (folder, good) = (tempdir().unwrap(), code_of("dino --bot --ticks 2000"));
    let refusal = |text: &str| SharedRun::open(text).unwrap_err().to_string();
    for index in 1..good.len() {
        assert!(refusal(&good[..index]).contains("cut short"));
        let other = if &good[index..=index] == "A" { "B" } else { "A" };
        assert!(
            refusal(&format!("{}{other}{}", &good[..index], &good[index + 1..]))
                .contains("altered")
        );
    }
    assert!(refusal(&good.repeat(9999)).contains("too long"));
    assert!(refusal(&code::pack(&vec![0; 5 << 20])).contains("too long"));
    assert!(refusal("hello").contains("not the code"));
    let mut bytes = code::unpack("replay", &good).unwrap();
    bytes[2] = 1;
    assert!(
        complaint(&format!("watch {}", code::pack(&bytes)), &folder)
            .contains("version 1 of Dino's rules")
    );

    let mut forged = SharedRun::from_code(&good).unwrap();
    forged.score += 1;
    let output = execute(&format!("verify {}", forged.to_code().unwrap()), &folder);
    assert!(
        !output.status.success()
            && String::from_utf8(output.stderr).unwrap().contains("401 points")
    );
    assert!(settle(&mut open_link(&forged.to_code().unwrap(), &folder))[0].contains("claims"));

    let mut cheat = games::dino::INFO.start(0, 1);
    let mut moves = Moves::default();
    b"IAMRICH".iter().for_each(|&letter| moves.add(0, Move::Letter(letter)));
    cheat.step(&moves.events_at(0, &games::dino::INFO));
    let mut cheat = SharedRun::new(&*cheat.game, moves, None);
    assert_eq!(cheat.mark.take(), Some(Mark::CodeUsed));
    assert!(refusal(&cheat.to_code().unwrap()).contains("typed code"));
}

#[test]
fn no_bytes_under_a_right_checksum_make_the_reader_panic() {
    let (mut random, mut opened) = (Random::new(1), 0);
    for game in ["dino", "flappy", "fish"] {
        let good = code::unpack("replay", &code_of(&format!("{game} --bot --ticks 300"))).unwrap();
        for _ in 0..1000 {
            let mut bytes = good.clone();
            for _ in 0..random.integer(1..=3) {
                let index = random.integer(0..=bytes.len() - 1);
                bytes[index] = if random.chance(0.5) {
                    random.integer(0..=255)
                } else {
                    random.integer(0..=9)
                };
            }
            if let Ok(run) = SharedRun::from_code(&code::pack(&bytes)) {
                run.play_to(&mut run.start_unseen(), 300);
                opened += 1;
            }
        }
    }
    assert!((100..2900).contains(&opened), "{opened}");
}

#[test]
fn a_run_with_pauses_rewinds_and_every_device_is_shared_whole_and_stays_marked() {
    for info in games::ALL {
        let (folder, mut random) = (tempdir().unwrap(), Random::new(2));
        let mut run = arcade(launch(info.name), &folder);
        run.tap(Key::Enter).ticks(5).tap(Key::Escape).tap(Key::Escape);
        for mark in [None, Some(Mark::Practice)] {
            while session(&run).page() == Page::Playing {
                let point = vec2(random.number(99.0..500.0), random.number(99.0..400.0));
                let key =
                    *random.pick(&[Key::Space, Key::ArrowUp, Key::ArrowDown, Key::KeyD]).unwrap();
                match random.integer(0..=60) {
                    0 => run.hold(key),
                    1..=3 => run.release(key),
                    4 => run.click(point),
                    5 => run.send(Event::Stick(polar(point.x, random.fraction()))),
                    6..=20 => run.point_at(point),
                    _ => &mut run,
                }
                .ticks(1);
            }
            let (hash, shared) = (session(&run).play().hash(), share(run.ticks(150)));
            let opened = SharedRun::open(&shared).unwrap();
            assert_eq!((opened.play().hash(), opened.mark), (hash, mark), "{}", info.name);
            click(&mut run, "Rewind");
        }
    }
}

#[test]
fn a_link_is_watched_for_no_record_and_raced_for_one() {
    let (folder, code) = (tempdir().unwrap(), code_of("dino --bot --ticks 600 --seed 5"));
    let mut run = open_link(&code, &folder);
    assert!(
        run.ticks(2).texts().contains(&"SCORE 120".into()) && run.texts().concat().contains("BOT")
    );
    play_out(click(&mut run, "Watch").tap(Key::Space));
    assert_eq!((session(&run).play().status().score, session(&run).mark()), (120, Some(Mark::Bot)));
    settle(&mut run);
    assert_eq!(best(&run, launch("dino")), 0);

    play_out(click(run.ticks(READY), "Race").tap(Key::Space));
    let (own, ghost) = (session(&run).play(), session(&run).ghost().unwrap());
    assert!(own.is_over() && !ghost.is_over() && own.ticks() == ghost.ticks() && own.seed() == 5);
    assert_eq!(best(&run, launch("dino")), own.status().score);
}

#[test]
fn a_pasted_code_opens_and_a_record_can_be_watched() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    click(click(&mut run, "Course"), "A friend's run").type_text("f12").tap(Key::Enter);
    assert!(run.ticks(1).texts().concat().contains("cut short"));
    (0..3).for_each(|_| _ = run.tap(Key::Backspace));
    run.type_text(&code_of("flappy --bot --ticks 99")).tap(Key::Enter);
    assert_eq!(run.game().panel(), Some(Panel::Run));

    let mut run = arcade(launch("dino"), &folder);
    play_out(run.tap(Key::Space).ticks(99).tap(Key::Space));
    settle(&mut run);
    let (hash, score) = (session(&run).play().hash(), session(&run).play().status().score);
    let mut run = arcade(None, &folder);
    play_out(click(click(click(&mut run, "Records"), &format!("1.  {score}")), "Watch"));
    assert_eq!(session(&run).play().hash(), hash);
}

#[test]
fn the_best_run_on_a_known_course_is_a_ghost_unless_that_is_switched_off() {
    for course in [Course::Seed(1), Course::today()] {
        let folder = tempdir().unwrap();
        // None of these runs is among the ten best.
        let fill = |records: &mut follet_arcade::shell::records::Records| {
            (0..10).for_each(|seed| _ = records.add("dino", "classic", &record(9999, 100 + seed)));
        };
        follet_arcade::shell::records::Records::file(&Storage::at(folder.path()))
            .update(fill)
            .unwrap();
        let mut run = arcade(Launch { course, ..launch("dino") }, &folder);
        play_out(run.tap(Key::Space).ticks(99).tap(Key::Space));
        assert!(session(&run).ghost().is_none());
        settle(&mut run);

        let mut run = arcade(Launch { course, ..launch("dino") }, &folder);
        let seen = run.tap(Key::Space).ticks(108).frame().clone();
        assert!(session(&run).ghost().unwrap().status().player.bottom() < 350.0);
        run.game_mut().saves.change(Change::Ghost(false), &mut Tick::new(0));
        settle(&mut run);
        run.game_mut().save().unwrap();
        let mut alone = arcade(Launch { course, ..launch("dino") }, &folder);
        assert!(
            *alone.tap(Key::Space).ticks(108).frame() != seen && session(&alone).ghost().is_none()
        );
    }
}
