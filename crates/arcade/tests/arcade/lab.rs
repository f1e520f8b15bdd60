//! The lab of Balls, by keyboard and by pointer.

use std::fs;
use std::path::Path;

use follet::physics::{Ball, DVec2, dvec2};
use follet::prelude::*;
use follet_arcade::balls::lab::{Lab, SceneList};
use follet_arcade::balls::scene::Scene;
use follet_arcade::shell::{Arcade, Panel, Saves};
use tempfile::{TempDir, tempdir};

use crate::support::*;

pub type Run = Headless<Arcade>;

pub fn open(scene: impl AsRef<Path>, folder: &TempDir) -> Run {
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    let arcade = Arcade::at_lab(SceneList::open(scene.as_ref()).unwrap(), saves, Random::new(1));
    let mut run = Headless::with_size(arcade, 1000, 512);
    run.ticks(1);
    run
}

pub fn open_text(text: &str, folder: &TempDir) -> Run {
    fs::write(folder.path().join("mine.toml"), text).unwrap();
    open(folder.path().join("mine.toml"), folder)
}

pub fn lab(run: &Run) -> &Lab {
    run.game().lab().unwrap()
}

pub fn balls(run: &Run) -> &[Ball] {
    &lab(run).now().world.balls
}

pub fn point_at(run: &mut Run, point: DVec2) -> &mut Run {
    run.point_at(run.viewport().to_field(lab(run).placement().unwrap().show(point)))
}

/// Drags through the world in ten ticks, and lets go while still moving.
pub fn drag(run: &mut Run, from: DVec2, to: DVec2) {
    point_at(run, from).send(Event::ButtonDown(Button::Left)).ticks(1);
    for step in 1..=10 {
        point_at(run, from.lerp(to, f64::from(step) / 10.0)).ticks(1);
    }
    run.send(Event::ButtonUp(Button::Left)).ticks(1);
}

pub const ONE_BALL: &str = "[[ball]]\nposition = [400, 300]\nradius = 20";

#[test]
fn the_pointer_alone_throws_adds_and_erases() {
    let folder = tempdir().unwrap();
    let run = &mut open_text(ONE_BALL, &folder);
    drag(run, dvec2(400.0, 300.0), dvec2(500.0, 300.0));
    assert!(balls(run)[0].velocity.abs_diff_eq(dvec2(600.0, 0.0), 10.0), "{:?}", balls(run));

    click(click(run, "Stop"), "Add");
    drag(run, dvec2(100.0, 100.0), dvec2(100.0, 130.0));
    assert!(balls(run)[1].velocity.abs_diff_eq(dvec2(0.0, 100.0), 0.1));

    let thrown = balls(run)[0].position;
    drag(click(run, "Erase"), thrown, thrown);
    assert!(matches!(balls(run), [added] if added.position.abs_diff_eq(dvec2(100.0, 100.0), 0.1)));
}

#[test]
fn the_keyboard_alone_throws_and_works_the_panel() {
    let folder = tempdir().unwrap();
    let run = &mut open_text(ONE_BALL, &folder);
    run.hold(Key::KeyE).ticks(1).hold(Key::KeyW).ticks(10).release(Key::KeyE).ticks(1);
    assert!(balls(run)[0].velocity.y < -100.0);
    // Past the toolbar and the top bar, to the third tab.
    run.tap(Key::KeyP).tap(Key::Tab);
    (0..14).for_each(|_| _ = run.tap(Key::Tab));
    run.tap(Key::Enter).ticks(2).tap(Key::Tab).tap(Key::Tab).tap(Key::ArrowDown);
    let gravity = |run: &Run| lab(run).now().world.laws.gravity;
    assert_eq!(gravity(run.tap(Key::ArrowRight)), dvec2(0.0, 200.0));
    assert_eq!(gravity(run.tap(Key::ArrowUp).tap(Key::Enter)), DVec2::ZERO);
    assert_eq!(gravity(run.tap(Key::Enter)), dvec2(0.0, 200.0));
    assert!(run.tap(Key::Escape).game().panel().is_none());
    assert_eq!(lab(run.tap(Key::Digit5)).scene().name, "planets");
}

#[test]
fn rewinding_passes_exactly_through_every_state_and_undoes_edits() {
    let folder = tempdir().unwrap();
    let run = &mut open("drop", &folder);
    click(click(click(run, "Add"), "Panel"), "Rules").ticks(2);
    let hash = |run: &Run| state_hash(&lab(run).now().world);
    let (mut past, start) = (Vec::new(), lab(run).now().ticks());
    for tick in 0..90 {
        past.push(hash(run));
        match tick {
            10 => run.tap(Key::KeyG),
            40 => point_at(run, dvec2(50.0, 50.0)).tap(Key::KeyE),
            _ => run.ticks(1),
        };
    }
    assert_eq!((balls(run).len(), lab(run).now().world.laws.gravity), (13, DVec2::ZERO));
    while let Some(earlier) = past.pop() {
        assert_eq!(hash(run.tap(Key::KeyB).ticks(1)), earlier);
    }
    assert_eq!(lab(run.ticks(5)).now().ticks(), start);
    assert_eq!(lab(click(run, "Step").ticks(5)).now().ticks(), start + 1);
}

#[test]
fn an_edited_file_reloads_and_a_bad_edit_leaves_the_scene_running() {
    let folder = tempdir().unwrap();
    let run = &mut open_text(ONE_BALL, &folder);
    let path = folder.path().join("mine.toml");
    fs::write(&path, "bounce = 7").unwrap();
    settle(run.ticks(30));
    assert!(lab(run).scenes().error().unwrap().to_string().contains("line 1: bounce"));
    assert_eq!((balls(run).len(), lab(run).now().ticks()), (1, 33));

    fs::write(&path, format!("{ONE_BALL}\n[[ball]]\nposition = [50, 50]")).unwrap();
    assert!(!run.ticks(30).take_commands().contains(&Command::Save));
    assert!(balls(run).len() == 2 && lab(run).scenes().error().is_none());
}

#[test]
fn saving_makes_a_new_file_of_the_present_moment() {
    let folder = tempdir().unwrap();
    let run = &mut open_text(ONE_BALL, &folder);
    click(click(run.tap(Key::KeyG).ticks(20), "Stop"), "▶ mine");
    for name in ["mine-001.toml", "mine-002.toml"] {
        assert!(settle(click(run, "Save"))[0].ends_with(name));
        let saved = Scene::load(&folder.path().join(name)).unwrap().start.world;
        assert_eq!((&saved.balls[..], saved.laws), (balls(run), lab(run).now().world.laws));
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine.toml")).unwrap(), ONE_BALL);
}

#[test]
fn harder_hits_are_louder() {
    let folder = tempdir().unwrap();
    let [soft, hard] = [60, 600].map(|speed| {
        let text = format!("[[ball]]\nposition = [780, 9]\nradius = 9\nvelocity = [{speed}, 0]");
        let commands = open_text(&text, &folder).ticks(20).take_commands();
        let volume =
            |command| if let Command::Play(cue) = command { Some(cue.volume) } else { None };
        commands.into_iter().find_map(volume).unwrap()
    });
    assert!(hard > 2.0 * soft);
}

#[test]
fn the_menu_leads_to_the_lab_and_each_has_its_tune_while_dino_has_none() {
    let folder = tempdir().unwrap();
    let run = &mut arcade(None, &folder);
    let music = |run: &mut Run| {
        let commands = run.take_commands().into_iter().map(|command| format!("{command:?}"));
        commands.filter(|command| command.contains("Music")).collect::<String>()
    };
    assert!(music(run.ticks(1)).contains("menu.mid"));
    assert!(music(click(run, "Billiards")).contains("lab.mid"));
    assert_eq!(music(run.ticks(9).tap(Key::F4)), "MusicVolume(0.0)");
    assert_eq!(run.tap(Key::Escape).ticks(9).game().panel(), Some(Panel::Pause));
    assert_eq!(lab(run).now().ticks(), 10);
    assert!(music(click(run, "Menu")).contains("menu.mid"));
    assert!(music(click(run, "Streak")).contains("Stop"));
    assert!(run.game().session().is_some());
}
