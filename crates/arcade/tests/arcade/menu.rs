//! The menu, the pause menu and the settings, by keyboard and by pointer.

use follet::prelude::*;
use follet_arcade::shell::{Arcade, Panel};
use follet_games as games;
use follet_games::kit::Page;
use tempfile::tempdir;

use crate::support::*;

fn playing(run: &Headless<Arcade>) -> Option<(&'static str, usize)> {
    run.game().session().map(|session| (session.info().name, session.mode()))
}

#[test]
fn the_keyboard_reaches_every_game_and_mode_and_comes_back_to_it() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    for info in games::ALL {
        for (mode, next) in [(0, Key::ArrowDown), (1, Key::ArrowUp)] {
            assert_eq!(playing(run.tap(Key::Enter)), Some((info.name, mode)));
            assert_eq!(run.game().field(), Some(info.field));
            run.tap(Key::Escape).tap(Key::ArrowUp).tap(Key::ArrowUp).tap(Key::Enter).tap(next);
        }
        run.tap(Key::ArrowRight);
    }
}

#[test]
fn the_pointer_reaches_everything_in_a_window_of_any_shape() {
    for (width, height) in [(1000, 512), (400, 240), (390, 844), (2560, 1440)] {
        let folder = tempdir().unwrap();
        let mut run = arcade(None, &folder);
        run.resize(width, height).ticks(1);
        let fits = |run: &Headless<Arcade>| {
            choices(run).iter().all(|choice| {
                Rect { position: Vec2::ZERO, size: run.viewport().overlay_size() }
                    .encloses(choice.1)
            })
        };
        for (label, panel) in [
            ("Course", Panel::Course),
            ("Records", Panel::Records(0)),
            ("Settings", Panel::Settings),
            ("Help", Panel::Help),
        ] {
            assert!(fits(&run));
            assert_eq!(click(&mut run, label).game().panel(), Some(panel));
            assert!(fits(&run));
            click(&mut run, "Back");
        }
        assert_eq!(playing(click(&mut run, "Expert")), Some(("flappy", 1)));
        assert_eq!(run.click(vec2(100.0, 300.0)).game().session().unwrap().page(), Page::Playing);
        let pause_button = run.viewport().to_field(Vec2::splat(12.0));
        assert!(fits(run.click(pause_button)));
        assert_eq!(playing(click(&mut run, "Menu")), None);
        assert!(click(&mut run, "Quit").take_commands().contains(&Command::Quit));
    }
}

#[test]
fn the_previews_play_silently_and_earn_no_record() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    let (before, after) = (run.ticks(1).frame().clone(), run.ticks(600).frame().clone());
    for (_, row) in choices(&run).iter().filter(|choice| choice.0 == "Classic") {
        let preview = Rect::new(2.0 * row.left(), 120.0, 2.0 * row.size.x, 150.0);
        assert_ne!(before.crop(preview), after.crop(preview));
    }
    assert!(run.sounds().is_empty() && run.game().saves.records().tables().next().is_none());
}

#[test]
fn settings_take_effect_are_saved_and_two_arcades_keep_each_others() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| arcade(None, &folder));
    click(first.ticks(1), "Settings");
    click_at(&mut first, "Effects", 0.55)
        .tap(Key::ArrowLeft)
        .tap(Key::ArrowLeft)
        .tap(Key::ArrowRight);
    first.game_mut().save().unwrap();
    assert!(first.take_commands().contains(&Command::SoundVolume(0.8 * 0.8)));
    settle(click(click(second.ticks(1), "Settings"), "Full screen"));

    let mut third = arcade(None, &folder);
    assert!(third.game().saves.settings().fullscreen);
    assert!(third.ticks(1).take_commands().contains(&Command::SoundVolume(0.8 * 0.8)));
}

#[test]
fn help_holds_the_game_and_leaving_for_the_menu_keeps_the_record() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    run.tap(Key::Space).ticks(100).tap(Key::F1).ticks(500);
    assert_eq!(run.game().session().unwrap().play().ticks(), 100);
    settle(click(run.tap(Key::F1).tap(Key::Escape), "Menu"));
    assert_eq!(arcade(None, &folder).game().saves.records().best("dino", "classic"), 20);
}

#[test]
fn r_restarts_fish_and_a_key_held_through_the_restart_swims() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("fish"), &folder);
    play_out(run.tap(Key::Space).hold(Key::KeyD));
    let session = run.ticks(30).tap(Key::KeyR).ticks(10).game().session().unwrap();
    assert_eq!((session.play().ticks(), session.play().status().player.center().x), (10, 355.0));
}
