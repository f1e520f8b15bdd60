//! Chosen keys, a slower speed, reduced motion and audio cues.

use std::time::Duration;

use follet::prelude::*;
use follet_arcade::shell::settings::Change;
use follet_arcade::shell::{Arcade, Course, Launch};
use follet_games::dino::announcer::REACTION_TICKS;
use follet_games::kit::{Mark, Page};
use tempfile::tempdir;

use crate::support::*;

fn open_keys(run: &mut Headless<Arcade>) -> &mut Headless<Arcade> {
    click(click(run.tap(Key::Escape), "Settings"), "Keys")
}

fn rises_on(run: &mut Headless<Arcade>, key: Key) -> bool {
    let bottom = session(run.tap(key).ticks(3)).play().status().player.bottom();
    run.ticks(30);
    bottom < 400.0
}

#[test]
fn a_chosen_key_replaces_the_usual_ones_is_named_in_prompts_and_is_saved() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    assert!(run.ticks(1).texts().contains(&"Press Space to run".into()));
    // On a French keyboard this key types Q, which must not quit.
    click(open_keys(&mut run), "Jump").tap(Key::F5).hold(Key::KeyA).type_text("q");
    settle(&mut run);

    let mut run = arcade(launch("dino"), &folder);
    assert!(run.ticks(1).texts().contains(&"Press Q to run".into()));
    assert_eq!(
        session(&run).frame(1.0).keys.label(&[follet_games::dino::runner::JUMP]).unwrap(),
        "Q"
    );
    assert!(!run.hold(Key::KeyA).type_text("q").take_commands().contains(&Command::Quit));
    run.release(Key::KeyA).ticks(1);
    assert_eq!(
        [Key::Space, Key::ArrowUp, Key::KeyA].map(|key| rises_on(&mut run, key)),
        [false, false, true]
    );

    click(open_keys(&mut run), "Reset keys");
    assert_eq!(
        session(&run).frame(1.0).keys.label(&[follet_games::dino::runner::JUMP]).unwrap(),
        "Space"
    );
}

#[test]
fn taking_a_moves_only_key_swaps_the_two_and_a_recording_still_replays() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("run.txt");
    let mut run = arcade(Launch { record_to: Some(path.clone()), ..launch("dino") }, &folder);
    click(open_keys(&mut run), "Jump").tap(Key::ArrowDown);
    run.tap(Key::Escape).tap(Key::Escape).tap(Key::Escape).tap(Key::Enter);
    assert!(rises_on(&mut run, Key::ArrowDown));
    assert_eq!(session(run.hold(Key::Space).ticks(1)).play().status().player.size.y, 38.0);
    play_out(&mut run);
    settle(&mut run);
    let (recording, mut replay) = (Recording::load(path).unwrap(), launch("dino").info.start(0, 1));
    replay.replay(&recording, |run| !run.game.is_over());
    assert_eq!(Some(replay.game.hash()), recording.hash);
}

#[test]
fn a_slowed_run_takes_longer_is_marked_and_earns_no_record() {
    let folder = tempdir().unwrap();
    let mut run = arcade_with("dino", &folder, &[Change::Speed(60)]);
    run.tap(Key::Space);
    (0..100).for_each(|_| _ = run.wait(Duration::from_millis(20)));
    assert_eq!((session(&run).play().ticks(), session(&run).mark()), (72, Some(Mark::Slowed)));

    // Speeding up again does not clear the mark.
    click(run.tap(Key::Escape), "Settings");
    (0..4).for_each(|_| _ = click(&mut run, "Speed"));
    assert_eq!(run.game().saves.settings().speed(), 100);
    play_out(run.tap(Key::Escape).tap(Key::Escape));
    settle(&mut run);
    assert!(arcade(None, &folder).game().saves.records().tables().next().is_none());
}

#[test]
fn a_player_who_only_answers_the_audio_cues_goes_on_for_ever() {
    for (mode, seed) in [(0, 1), (0, 2), (1, 3), (1, 4)] {
        let folder = tempdir().unwrap();
        arcade_with("dino", &folder, &[Change::AudioCues(true)]);
        let mut run =
            arcade(Launch { mode, course: Course::Seed(seed), ..launch("dino") }, &folder);
        let (mut random, mut hands, mut duck_ends) = (Random::new(seed), Recording::default(), 0);
        run.tap(Key::Space);
        for tick in 0..18_000 {
            if tick == duck_ends {
                run.release(Key::ArrowDown);
            }
            hands.events_at(tick).for_each(|event| _ = run.send(event));
            let answer = tick + (REACTION_TICKS as i32 + random.integer(-3..=3)) as u64;
            let call = run
                .ticks(1)
                .sounds()
                .iter()
                .find_map(|name| Some(name.strip_prefix("dino/call-")?.to_owned()));
            run.take_commands();
            let Some(call) = call else { continue };
            hands.add(answer, Event::KeyUp(Key::ArrowDown));
            match &*call {
                "jump.toml" => {
                    hands.add(answer, Event::KeyDown(Key::Space));
                    hands.add(answer + 16, Event::KeyUp(Key::Space));
                }
                "duck.toml" => {
                    hands.add(answer, Event::KeyDown(Key::ArrowDown));
                    duck_ends = answer + 50;
                }
                _ => {}
            }
        }
        assert_eq!(
            (session(&run).page(), session(&run).play().ticks()),
            (Page::Playing, 18_000),
            "{mode} {seed}"
        );
    }
    let folder = tempdir().unwrap();
    let mut quiet = arcade(launch("dino"), &folder);
    play_out(quiet.tap(Key::Space));
    assert!(!quiet.sounds().iter().any(|name| name.contains("call")));
}

/// The relative luminance of each quarter of the field.
fn brightness(run: &mut Headless<Arcade>) -> Vec<f32> {
    let of = |quarter: &Surface| {
        let light = |point: Vec2| {
            let Color { r, g, b, .. } = quarter.pixel(point / 24.0 * quarter.size());
            let linear = [r, g, b].map(|channel| (f32::from(channel) / 255.0).powf(2.2));
            0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
        };
        points(Rect::new(0.0, 0.0, 24.0, 24.0)).map(light).sum::<f32>() / 576.0
    };
    run.resize(320, 240).frame().frames(2, 2).iter().map(of).collect()
}

/// The most flashes in any second, as WCAG counts them: pairs of opposite changes by a tenth.
fn flashes(levels: impl Iterator<Item = f32>) -> usize {
    let (mut turns, mut extreme, mut way) = (Vec::new(), None, 0.0);
    for (tick, level) in levels.enumerate() {
        let change = level - *extreme.get_or_insert(level);
        if change * way > 0.0 {
            extreme = Some(level);
        } else if change.abs() >= 0.1 {
            (extreme, way) = (Some(level), change);
            turns.push(tick);
        }
    }
    let within_a_second =
        |first: &usize| turns.iter().filter(|turn| (*first..first + 60).contains(turn)).count();
    turns.iter().map(within_a_second).max().unwrap_or(0) / 2
}

#[test]
fn nothing_large_flashes_over_three_times_a_second_even_when_keys_are_mashed() {
    assert_eq!(flashes((0..200).map(|tick| (tick / 6 % 2) as f32)), 5);
    for game in ["dino", "flappy", "fish"] {
        let folder = tempdir().unwrap();
        let mut run = arcade(Launch { course: Course::Random, ..launch(game) }, &folder);
        let mash = |tick: usize| {
            run.hold(Key::ArrowRight).send(Event::Text("daymode".chars().nth(tick % 7).unwrap()));
            brightness(run.tap(Key::Space))
        };
        let frames: Vec<_> = (0..500).map(mash).collect();
        assert!(
            (0..4).all(|quarter| flashes(frames.iter().map(|frame| frame[quarter])) <= 3),
            "{game}"
        );
    }
}

#[test]
fn reduced_motion_removes_flappys_flash_and_the_seas_shake() {
    for (game, corner) in [
        ("flappy", Rect::new(200.0, 420.0, 60.0, 30.0)),
        ("fish", Rect::new(0.0, 380.0, 60.0, 60.0)),
    ] {
        let unrest = |is_calm| {
            let folder = tempdir().unwrap();
            let mut run = arcade_with(game, &folder, &[Change::ReducedMotion(is_calm)]);
            let size = session(&run).info().field.size();
            play_out(run.resize(size.x, size.y).tap(Key::Space).hold(Key::ArrowRight));
            let [first, later] =
                [1, 2].map(|ticks| run.ticks(ticks).frame().crop(corner).to_rgba());
            first.iter().zip(later).map(|(&a, b)| u32::from(a.abs_diff(b))).sum::<u32>()
        };
        assert!(3 * unrest(true) < unrest(false), "{game}: {} {}", unrest(true), unrest(false));
    }
}
