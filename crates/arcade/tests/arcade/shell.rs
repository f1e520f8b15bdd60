//! Starting, pausing and restarting.

use follet::prelude::*;
use follet_arcade::shell::{Arcade, Course, Launch};
use follet_games::kit::{Frame, Page};
use tempfile::tempdir;

use crate::support::*;

fn ticks_played(run: &Headless<Arcade>) -> u64 {
    run.game().session().unwrap().play().ticks()
}

#[test]
fn a_restart_carries_nothing_over() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    let first = run.tap(Key::Space).ticks(100).game().session().unwrap().play().hash();
    // It dies fast, and in the air.
    play_out(run.type_text("speedup").hold(Key::Space));
    run.release(Key::Space).ticks(Frame::RESTART_DELAY.into());
    assert_eq!(run.tap(Key::Space).ticks(100).game().session().unwrap().play().hash(), first);
}

#[test]
fn each_run_has_a_new_course_unless_a_seed_is_given() {
    let folder = tempdir().unwrap();
    let mut run = arcade(Launch { course: Course::Random, ..launch("dino") }, &folder);
    let courses: std::collections::BTreeSet<u64> = (0..5)
        .map(|_| {
            play_out(run.ticks(READY).tap(Key::Space));
            run.game().session().unwrap().play().hash()
        })
        .collect();
    assert_eq!(courses.len(), 5);
}

#[test]
fn a_held_or_mashed_key_does_not_skip_the_result() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.hold(Key::Space));
    for _ in 1..Frame::RESTART_DELAY {
        run.tap(Key::ArrowUp);
    }
    assert_eq!(run.ticks(200).game().session().unwrap().page(), Page::Over);
    assert_eq!(run.click(vec2(500.0, 310.0)).game().session().unwrap().page(), Page::Playing);
}

#[test]
fn escape_and_losing_focus_pause_and_play_resumes_after_a_countdown() {
    for pause in [Event::KeyDown(Key::Escape), Event::FocusLost] {
        let folder = tempdir().unwrap();
        let mut run = arcade(launch("dino"), &folder);
        run.tap(Key::Space).hold(Key::ArrowDown).ticks(10).send(pause).ticks(500);
        assert_eq!(ticks_played(&run), 10);
        run.release(Key::ArrowDown).release(Key::Escape).ticks(1).tap(Key::Escape).ticks(60);
        assert_eq!(ticks_played(&run), 10);
        assert!(ticks_played(run.ticks(30)) > 10);
        assert!(!run.game().session().unwrap().now().tick.input.held(Key::ArrowDown));
    }
}

#[test]
fn q_quits_dino_on_every_page_but_the_run() {
    let folder = tempdir().unwrap();
    let start = || arcade(launch("dino"), &folder);
    let quits =
        |run: &mut Headless<Arcade>| run.type_text("q").take_commands().contains(&Command::Quit);
    assert!(quits(&mut start()));
    assert!(!quits(start().tap(Key::Space)));
    assert!(quits(start().tap(Key::Space).tap(Key::Escape)));
    let mut run = start();
    play_out(run.tap(Key::Space));
    assert!(quits(&mut run));
}

#[test]
fn hiscore_shows_until_the_game_is_closed_and_is_never_saved() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.type_text("hiscore"));
    settle(&mut run);
    assert_eq!(run.ticks(READY).tap(Key::Space).game().session().unwrap().frame(1.0).best, 99_999);
    assert_eq!(arcade(launch("dino"), &folder).game().session().unwrap().frame(1.0).best, 0);
}

#[test]
fn tapping_on_in_any_rhythm_leaves_the_result_up_for_over_two_seconds() {
    for (game, period) in ["dino", "flappy"]
        .into_iter()
        .flat_map(|game| (6..42).step_by(5).map(move |period| (game, period)))
    {
        let folder = tempdir().unwrap();
        let mut run = arcade(launch(game), &folder);
        play_out(run.tap(Key::Space));
        for _ in 0..140 / period {
            assert_eq!(
                session(run.ticks(period - 1).tap(Key::Space)).page(),
                Page::Over,
                "{game} {period}"
            );
        }
        assert_eq!(session(run.ticks(45).tap(Key::Space)).page(), Page::Playing);
    }
}

#[test]
fn escape_on_the_result_page_leads_to_the_menu() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("flappy"), &folder);
    play_out(run.tap(Key::Space));
    assert!(run.ticks(READY).tap(Key::Escape).game().session().is_none());
}

#[test]
fn speedup_at_the_top_speed_says_so() {
    let folder = tempdir().unwrap();
    let mut run = arcade(Launch { mode: 1, ..launch("dino") }, &folder);
    assert!(run.tap(Key::Space).type_text("speedup").texts().contains(&"SPEEDUP".into()));
    assert!(run.type_text("speedup").texts().contains(&"Top speed already".into()));
}
