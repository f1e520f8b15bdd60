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
    run.ticks(1);
    for info in games::ALL {
        for (mode, next) in [(0, Key::ArrowDown), (1, Key::ArrowUp)] {
            assert_eq!(playing(run.tap(Key::Enter)), Some((info.name, mode)));

            run.tap(Key::Escape)
                .tap(Key::ArrowUp)
                .tap(Key::ArrowLeft)
                .tap(Key::Enter)
                .ticks(1)
                .tap(next);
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
        for (label, panel) in [
            ("Course", Panel::Course),
            ("Records", Panel::Records),
            ("Settings", Panel::Settings),
            ("Help", Panel::Help),
        ] {
            assert_eq!(click(&mut run, label).game().panel(), Some(panel));

            click(&mut run, "Back");
        }
        assert_eq!(playing(click(&mut run, "Expert")), Some(("flappy", 1)));
        assert_eq!(run.click(vec2(100.0, 300.0)).game().session().unwrap().page(), Page::Playing);
        assert_eq!(
            playing(click(click(click(&mut run, "Pause"), "Menu"), "Yes, to the menu")),
            None
        );
        assert!(click(&mut run, "Quit").take_commands().contains(&Command::Quit));
    }
}

#[test]
fn the_previews_play_silently_and_earn_no_record() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    let (before, after) = (run.ticks(1).frame().clone(), run.ticks(600).frame().clone());
    for (_, row) in run.controls().iter().filter(|choice| choice.0 == "Classic") {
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
    click_at(&mut first, "Effects", 0.1)
        .tap(Key::ArrowLeft)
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
    settle(leave_for_menu(run.tap(Key::F1)));
    assert_eq!(best(&arcade(None, &folder), launch("dino")), 20);
}

#[test]
fn r_restarts_fish_and_a_key_held_through_the_restart_swims() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("fish"), &folder);
    play_out(run.tap(Key::Space).hold(Key::KeyD));
    let session = run.ticks(READY).tap(Key::KeyR).ticks(10).game().session().unwrap();
    assert_eq!((session.play().ticks(), session.play().status().player.center().x), (10, 355.0));
}

#[test]
fn a_click_on_a_sliders_name_changes_nothing_and_mute_is_remembered() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    click_at(click(&mut run, "Settings"), "Music", 0.1).tap(Key::F4);
    settle(&mut run);
    let mut again = arcade(None, &folder);
    assert_eq!(again.game().saves.settings().music_volume, 70);
    assert!(again.ticks(1).take_commands().contains(&Command::MusicVolume(0.0)));
}

#[test]
fn nothing_moves_under_the_finger_in_the_keys_or_the_records() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.tap(Key::Space));
    click(click(run.ticks(READY), "Menu"), "Records");
    let before = run.ticks(1).controls()[..2].to_vec();
    assert_eq!(click(&mut run, "").ticks(2).controls(), before);
    click(click(click(&mut run, "Back"), "Settings"), "Keys");
    let before = run.control("Flap").unwrap();
    assert_eq!(click(&mut run, "Flap").tap(Key::KeyJ).ticks(2).control("Flap").unwrap(), before);
}
