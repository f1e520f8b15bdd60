//! Touch, gamepads, links and dropped files.

use follet::prelude::*;
use follet_arcade::link;
use follet_arcade::shell::{Arcade, Panel, Saves};
use tempfile::tempdir;

use crate::support::*;

fn player(run: &Headless<Arcade>) -> Rect {
    session(run).play().status().player
}

fn press_button<'a>(
    run: &'a mut Headless<Arcade>,
    label: &str,
    finger: u8,
) -> &'a mut Headless<Arcade> {
    let button = run.control(label).unwrap().center();
    touch(run, finger, button)
}

fn tap_screen(run: &mut Headless<Arcade>) -> &mut Headless<Arcade> {
    touch(run, 0, vec2(300.0, 150.0)).send(Event::FingerUp(0)).ticks(1)
}

#[test]
fn a_finger_on_the_button_ducks_and_one_elsewhere_makes_a_full_jump() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    assert_eq!(
        player(press_button(tap_screen(&mut run), "Duck", 0).ticks(5)),
        Rect::new(50.0, 362.0, 70.0, 38.0)
    );
    assert_eq!(player(run.send(Event::FingerUp(0)).ticks(1)).size.y, 58.0);
    assert_eq!(player(tap_screen(&mut run).ticks(13)).bottom(), 400.0 - 105.0);
}

#[test]
fn a_drag_steers_the_fish_a_second_finger_dashes_and_lifting_stops_it() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("fish"), &folder);
    let start = player(touch(tap_screen(&mut run), 0, vec2(300.0, 100.0)).ticks(5)).center();
    let below = run.viewport().to_field(vec2(300.0, 200.0));
    assert_eq!(
        player(run.send(Event::FingerMoved(0, below)).ticks(10)).center(),
        start + vec2(0.0, 35.0)
    );
    assert!(player(press_button(&mut run, "Dash", 1).ticks(9)).center().y > start.y + 110.0);
    let stopped = player(run.send(Event::FingerUp(0)).ticks(10));
    assert_eq!(player(run.ticks(5)), stopped);
}

#[test]
fn a_gamepad_reaches_the_menu_the_games_and_the_lab() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    run.ticks(1).tap(Key::PadSouth).tap(Key::PadSouth).tap(Key::PadSouth);
    assert!(player(&run).bottom() < 400.0);
    assert_eq!(
        session(&run).frame(1.0).keys.label(&[follet_games::dino::runner::JUMP]).unwrap(),
        "A"
    );
    assert_eq!(player(run.hold(Key::PadDown).ticks(20)).size.y, 38.0);
    assert_eq!(run.release(Key::PadDown).tap(Key::PadStart).game().panel(), Some(Panel::Pause));
    assert_eq!(run.tap(Key::PadEast).game().panel(), None);

    let to_menu = |run: &mut Headless<Arcade>| {
        run.tap(Key::PadStart).tap(Key::PadUp).tap(Key::StickLeft);
        run.tap(Key::PadSouth).tap(Key::PadSouth).ticks(1);
    };
    to_menu(&mut run);
    let start =
        player(run.tap(Key::PadRight).tap(Key::StickRight).tap(Key::PadSouth).tap(Key::PadSouth));
    assert_eq!(
        player(run.send(Event::Stick(vec2(0.5, 0.0))).ticks(8)),
        start.moved(vec2(14.0, 0.0))
    );
    to_menu(&mut run);
    run.tap(Key::PadRight).tap(Key::PadSouth).tap(Key::PadShoulderRight);
    assert_eq!(run.game().lab().unwrap().scene().name, "gas");
}

#[test]
fn a_link_opens_its_course_or_else_the_menu_with_a_notice() {
    let folder = tempdir().unwrap();
    let open = |query: &str| {
        let parameter = |name: &str| {
            query
                .split('&')
                .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
        };
        Headless::new(link::open(
            parameter,
            Saves::open(Ok(Storage::at(folder.path()))),
            Random::new(1),
        ))
    };
    let run = open("game=Flappy&seed=7&mode=expert&from=a-friend");
    assert_eq!(
        (session(&run).info().name, session(&run).mode(), session(&run).seed()),
        ("flappy", 1, 7)
    );
    assert_eq!(open("game=balls&scene=pile").game().lab().unwrap().scene().name, "pile");
    for (query, cause) in [
        ("game=flapy", "did you mean \"flappy\"?"),
        ("game=dino&seed=x", "not a whole number"),
        ("game=dino&mode=hard", "classic or streak"),
        ("game=balls&scene=../x", "no scene"),
        ("seed=7", "needs a game"),
    ] {
        let mut run = open(query);
        assert!(settle(&mut run)[0].contains(cause) && run.game().session().is_none(), "{query}");
    }
}

#[test]
fn a_dropped_scene_opens_in_the_lab_and_a_bad_one_leaves_it_running() {
    let folder = tempdir().unwrap();
    let [good, bad] = ["good.toml", "bad.toml"].map(|name| folder.path().join(name));
    std::fs::write(&good, "[[ball]]\nposition = [9, 9]").unwrap();
    std::fs::write(&bad, "sise = 1").unwrap();
    let mut run = arcade(None, &folder);
    assert_eq!(settle(run.drop_file("its.png").drop_file(good).ticks(1)), [""; 0]);
    assert!(settle(run.drop_file(bad).ticks(1))[0].contains("line 1"));
    assert_eq!(run.game().lab().unwrap().scene().name, "good");
}
