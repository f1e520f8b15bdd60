//! What a run learns of the player across a pause and its countdown.

use follet::prelude::*;
use follet_arcade::shell::Arcade;
use tempfile::tempdir;

use crate::support::*;

const COUNTDOWN: u64 = 72;

fn player(run: &Headless<Arcade>) -> Rect {
    session(run).play().status().player
}

fn heights(run: &mut Headless<Arcade>, ticks: usize) -> Vec<f32> {
    (0..ticks).map(|_| player(run.ticks(1)).bottom()).collect()
}

#[test]
fn a_pause_changes_neither_a_held_jump_nor_a_dive() {
    let folder = tempdir().unwrap();
    for (key, ticks) in [(Key::Space, 1), (Key::Space, 6), (Key::ArrowDown, 1)] {
        let start = || {
            let mut run = arcade(launch("dino"), &folder);
            run.tap(Key::Enter).ticks(5);
            if key == Key::ArrowDown {
                run.click(Vec2::splat(300.0)).ticks(14);
            }
            run.hold(key).ticks(ticks);
            run
        };
        let rest = if key == Key::Space { 29 - ticks as usize } else { 7 };
        let mut paused = start();
        paused.send(Event::FocusLost).ticks(9).tap(Key::Escape).ticks(COUNTDOWN);
        assert_eq!(heights(&mut paused, rest), heights(&mut start(), rest), "{key} {ticks}");
        // The key came up during the pause, so the move is not made again.
        assert_eq!(player(paused.ticks(5)), Rect::new(50.0, 342.0, 52.0, 58.0));
    }
}

#[test]
fn a_press_at_the_very_end_of_the_countdown_counts_and_an_earlier_one_does_not() {
    let folder = tempdir().unwrap();
    let presses: [fn(&mut Headless<Arcade>); 2] =
        [|run| _ = run.tap(Key::Space), |run| _ = run.click(Vec2::splat(300.0))];
    for press in presses {
        for (early, jumps) in [(0, true), (1, true), (3, true), (30, false)] {
            let mut run = arcade(launch("dino"), &folder);
            run.tap(Key::Enter).ticks(5).tap(Key::Escape).tap(Key::Escape).ticks(COUNTDOWN - early);
            press(&mut run);
            assert_eq!(player(run.ticks(early + 2)).bottom() < 400.0, jumps, "{early}");
        }
    }
}

#[test]
fn a_finger_that_went_down_in_the_countdown_steers_the_fish() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("fish"), &folder);
    run.tap(Key::Enter).ticks(5).tap(Key::Escape).tap(Key::Escape).ticks(9);
    let start = player(run.send(Event::FingerDown(0, vec2(400.0, 200.0))).ticks(COUNTDOWN));
    let end = player(run.send(Event::FingerMoved(0, vec2(400.0, 400.0))).ticks(10));
    assert_eq!(end, start.moved(vec2(0.0, 35.0)));
}

#[test]
fn a_finger_on_the_duck_button_ducks_in_the_first_tick_after_a_pause() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    run.tap(Key::Enter)
        .send(Event::FingerDown(0, Vec2::splat(200.0)))
        .send(Event::FingerUp(0))
        .ticks(40);
    let button = run.control("Duck").unwrap().center();
    let finger = Event::FingerDown(0, run.viewport().to_field(button));
    run.send(finger).ticks(5).tap(Key::Escape).tap(Key::Escape);
    assert_eq!(player(run.ticks(COUNTDOWN + 1)).size.y, 38.0);
}

#[test]
fn the_fish_resumes_toward_where_the_pointer_is_now_unless_keys_steer_it() {
    let folder = tempdir().unwrap();
    for is_pointing in [true, false] {
        let mut run = arcade(launch("fish"), &folder);
        run.tap(Key::Enter);
        if is_pointing {
            run.point_at(vec2(600.0, 240.0));
        }
        run.ticks(5).tap(Key::Escape).point_at(vec2(-90.0, 240.0)).ticks(2).tap(Key::Escape);
        let start = player(run.ticks(COUNTDOWN)).left();
        let way = player(run.ticks(10)).left() - start;
        assert_eq!(way.round(), if is_pointing { -35.0 } else { 0.0 });
    }
}

#[test]
fn a_duck_lasts_while_any_of_its_buttons_is_down() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    run.tap(Key::Enter).hold(Key::PadDown).hold(Key::PadEast).ticks(2);
    assert_eq!(player(run.release(Key::PadDown).ticks(2)).size.y, 38.0);
    assert_eq!(player(run.release(Key::PadEast).ticks(2)).size.y, 58.0);
}

#[test]
fn a_code_typed_while_paused_is_answered_and_works_on_resuming() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    run.tap(Key::Enter).ticks(5).tap(Key::Escape).type_text("iamrich");
    assert!(settle(&mut run)[0].contains("IAMRICH"));
    assert!(session(run.tap(Key::Escape).ticks(COUNTDOWN + 2)).play().status().score > 10_000);
}

#[test]
fn turning_a_phone_pauses() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("flappy"), &folder);
    touch(&mut run, 0, Vec2::splat(99.0)).ticks(5);
    assert!(
        run.game().panel().is_none() && run.resize(512, 1000).ticks(1).game().panel().is_some()
    );
}
