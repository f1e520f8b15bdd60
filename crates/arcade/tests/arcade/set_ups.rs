//! Nothing that is arranged in the lab is lost.

use follet::physics::dvec2;
use follet::prelude::*;
use follet_arcade::balls::scene::Scene;
use follet_arcade::link;
use follet_arcade::shell::Saves;
use tempfile::{TempDir, tempdir};

use crate::cli::reports;
use crate::lab::*;
use crate::lessons::words;
use crate::support::*;

/// Two balls in the empty scene, the first aimed at the second.
fn arrange(folder: &TempDir) -> Run {
    let mut run = open("empty", folder);
    drag(click(&mut run, "Add"), dvec2(1.0, 1.0), dvec2(1.6, 1.0));
    drag(&mut run, dvec2(3.0, 1.0), dvec2(3.0, 1.0));
    assert_eq!(
        (balls(&run)[0].velocity, balls(&run)[1].position),
        (dvec2(2.0, 0.0), dvec2(3.0, 1.0))
    );
    run
}

#[test]
fn restart_and_rewind_come_back_to_the_set_up_and_no_further() {
    let folder = tempdir().unwrap();
    let run = &mut arrange(&folder);
    let set_up = balls(run).to_vec();
    assert_ne!(balls(click(run, "Play").ticks(70)), set_up);
    assert_eq!(balls(run.hold(Key::KeyB).ticks(200).release(Key::KeyB)), set_up);
    drag(click(run, "Play"), dvec2(2.0, 2.0), dvec2(2.0, 2.5));
    assert_eq!(balls(click(run, "Restart").ticks(9)), set_up);
    assert_eq!(balls(click(run, "Undo")).len(), 3);
}

#[test]
fn undo_and_redo_pass_through_drags_clear_and_other_scenes() {
    let folder = tempdir().unwrap();
    let run = &mut arrange(&folder);
    let mut states = vec![balls(run).to_vec()];
    drag(click(run, "Move"), dvec2(1.0, 1.0), dvec2(1.0, 2.0));
    states.push(balls(run).to_vec());
    assert!(balls(click(click(run, "▶ empty"), "Clear").ticks(2)).is_empty());
    states.push(Vec::new());
    states.push(balls(click(click(run, "▶ empty"), "glancing").ticks(2)).to_vec());
    for state in states.iter().rev().skip(1) {
        assert_eq!(balls(click(run, "Undo")), state);
    }
    for state in &states[1..] {
        assert_eq!(balls(click(run, "Redo")), state);
    }
    assert_eq!(lab(run).scene().name, "glancing");
}

#[test]
fn a_set_up_outlasts_the_program() {
    let folder = tempdir().unwrap();
    let mut first = arrange(&folder);
    settle(first.send(Event::Quit).ticks(1));
    let run = &mut open("pair", &folder);
    assert_eq!(balls(click(click(run, "▶ pair"), "Your last set-up").ticks(9)), balls(&first));
}

#[test]
fn a_link_opens_the_set_up_and_a_crowd_is_refused() {
    let folder = tempdir().unwrap();
    let share = |run: &mut Run, name: &str| {
        let commands = click(click(run, name), "Share").take_commands();
        commands.into_iter().find_map(|command| {
            if let Command::Share { value, .. } = command { Some(value) } else { None }
        })
    };
    let mut teacher = arrange(&folder);
    let set_up = balls(&teacher).to_vec();
    let code = share(click(&mut teacher, "Play").ticks(9), "▶ empty").unwrap();
    assert!(code.len() < 500, "{code}");
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    let parameter = |name: &str| (name == "lab").then(|| format!("{code}."));
    assert_eq!(balls(Headless::new(link::open(parameter, saves, Random::new(1))).ticks(9)), set_up);
    let report =
        &reports(&format!("simulate balls https://example.org/#lab={code} --ticks 0"), &folder)[0];
    assert_eq!(report["energy"], 2.0);

    let pictured = share(&mut open("billiards", &folder), "▶ billiards").unwrap();
    assert_eq!(
        Scene::from_code(&pictured).unwrap().media.pictures,
        Scene::built_in("billiards").media.pictures
    );
    assert_eq!(share(&mut open("gas", &folder), "▶ gas"), None);
}

#[test]
fn a_link_reads_no_file_and_names_none() {
    let from = |text: &str| Scene::from_code(&follet::code::pack(text.as_bytes()));
    assert!(from("scene a\n[[ball]]\nposition = [9, 9]\nimage = 'assets/icon.png'").is_err());
    assert_eq!(from("scene ../../up\nbounce = 1").unwrap().name, "up");
}

#[test]
fn a_saved_scene_stays_paused_and_knows_which_way_gravity_was() {
    let folder = tempdir().unwrap();
    let run =
        &mut open_text(&format!("gravity = [-30, 0]\n{ONE_BALL}\nvelocity = [9, 0]"), &folder);
    settle(run.tap(Key::KeyG).tap(Key::Space).tap(Key::F2));
    let again = &mut open(folder.path().join("mine-001.toml"), &folder);
    assert_eq!(balls(again.ticks(9)), balls(run));
    assert_eq!(lab(again.tap(Key::KeyG)).now().world.laws.gravity, dvec2(-30.0, 0.0));
    assert!(settle(again.tap(Key::F2))[0].ends_with("mine-002.toml"));
}

#[test]
fn a_sweep_of_one_tick_erases_every_ball_on_its_way() {
    let folder = tempdir().unwrap();
    let run = &mut open_text(
        "[[grid]]\nposition = [100, 200]\ncolumns = 30\nrows = 2\nspacing = [20, 99]",
        &folder,
    );
    point_at(click(run, "Erase"), dvec2(20.0, 200.0))
        .send(Event::ButtonDown(Button::Left))
        .ticks(1);
    assert_eq!(balls(point_at(run, dvec2(780.0, 200.0)).ticks(1)).len(), 30);
}

#[test]
fn a_lone_picture_is_named_as_one_and_its_error_goes_with_the_next_scene() {
    let folder = tempdir().unwrap();
    let picture = folder.path().join("ball.PNG");
    std::fs::write(&picture, Surface::new(2, 2).to_png().unwrap()).unwrap();
    let run = &mut open_text(ONE_BALL, &folder);
    assert!(
        settle(run.drop_file(picture).ticks(1))[0].contains("a picture or a sound, and no scene")
    );
    std::fs::write(folder.path().join("mine.toml"), "bounce = 7").unwrap();
    assert!(words(run.ticks(30)).contains("bounce cannot"));
    assert!(run.tap(Key::Digit2).take_commands().contains(&Command::ClearNotices));
    assert!(!words(run).contains("bounce cannot"));
}
