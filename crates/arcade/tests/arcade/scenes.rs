//! Reading, checking and saving the scenes of Balls.

use std::fs;

use follet::physics::dvec2;
use follet::prelude::*;
use follet_arcade::balls::experiment::Skin;
use follet_arcade::balls::scene::{BUILT_IN, Scene};
use tempfile::tempdir;

fn load(text: &str) -> follet::Result<Scene> {
    let folder = tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, text).unwrap();
    Scene::load(&path)
}

fn assert_same(one: &Scene, other: &Scene) {
    let (world, other_world) = (&one.start.world, &other.start.world);
    assert_eq!((world.size, world.laws), (other_world.size, other_world.laws));
    assert_eq!((&world.balls, &one.start.skins), (&other_world.balls, &other.start.skins));
    assert_eq!(
        (&one.about, one.background, one.aids),
        (&other.about, other.background, other.aids)
    );
    assert_eq!((one.units, one.is_paused), (other.units, other.is_paused));
    assert_eq!(one.media.pictures, other.media.pictures);
}

#[test]
fn every_built_in_scene_says_what_to_watch_and_loads_as_it_was_saved() {
    let counts = [2, 12, 12, 12, 6, 5, 16, 2000, 2000, 0, 2, 2, 2, 2, 1, 2];
    for (name, count) in BUILT_IN.into_iter().zip(counts) {
        let mut scene = Scene::built_in(name);
        assert_eq!(scene.start.world.balls.len(), count, "{name}");
        assert!(!scene.about.is_empty());
        (0..20).for_each(|_| scene.start.step());
        assert_same(&load(&scene.to_toml()).unwrap(), &scene);
    }
}

#[test]
fn a_saved_scene_takes_its_files_and_each_balls_own_rules_along() {
    let folder = tempdir().unwrap();
    let picture = Surface::from_fn(3, 2, |x, _| Color::rgb(x as u8, 9, 9));
    picture.save(folder.path().join("my ball.png")).unwrap();
    fs::write(folder.path().join("puf.toml"), "[[tone]]\npitch = 300").unwrap();
    let tune = include_bytes!("../../assets/music/menu.mid");
    fs::write(folder.path().join("rock.mid"), tune).unwrap();
    let text = "about = 'a \"b\"\\'\nmusic = 'rock.mid'\nhit_sound = 'puf.toml'\n\
        [[ball]]\nposition = [1, 2]\nimage = 'my ball.png'\nmass = 3\nacceleration = [4, 5]\n\
        gravity = [0, -6]\ndrag = 0.1\nwalls = false\n\
        [[ball]]\nposition = [7, 8]\ncolor = '#11223344'";
    fs::write(folder.path().join("a.toml"), text).unwrap();
    let scene = Scene::load(&folder.path().join("a.toml")).unwrap();
    drop(folder);

    let again = load(&scene.to_toml()).unwrap();
    assert_same(&again, &scene);
    let ball = again.start.world.balls[0];
    assert_eq!((ball.mass, ball.acceleration), (3.0, dvec2(4.0, 5.0)));
    assert_eq!(
        (ball.gravity, ball.drag, ball.walls),
        (Some(dvec2(0.0, -6.0)), Some(0.1), Some(false))
    );
    assert_eq!(again.media.pictures[0].1, picture);
    assert_eq!(again.media.music.unwrap().0, "rock.mid");
    assert!(
        again.media.hit_sound.unwrap().1.samples().eq(scene.media.hit_sound.unwrap().1.samples())
    );
}

#[test]
fn integers_line_ends_and_a_byte_order_mark_change_nothing() {
    let clean =
        "bounce = 1.0\n[[ball]]\nposition = [1000.0, 3.0]\nradius = 5.0\ncolor = \"gold\"\n";
    let typed =
        "\u{feff}bounce = 1\r\n[[ball]]\r\nposition = [1_000, +3]\r\nradius = 5\r\ncolor = 'Gold'";
    assert_same(&load(typed).unwrap(), &load(clean).unwrap());
    assert_eq!(load(clean).unwrap().start.skins, [Skin::Color(Color::hex(0xffd700))]);
}

#[test]
fn rings_and_grids_lay_balls_out_in_the_order_of_the_file() {
    let text = "[[grid]]\nposition = [10, 20]\ncolumns = 3\nrows = 2\nradius = 4\n\
        [[ring]]\ncenter = [100, 100]\ndistance = 50\ncount = 4\noutward = 2\naround = 3";
    let balls = load(text).unwrap().start.world.balls;
    assert_eq!((balls.len(), balls[5].position), (10, dvec2(26.0, 28.0)));
    assert!(balls[7].position.abs_diff_eq(dvec2(100.0, 150.0), 1e-9));
    assert!(balls[7].velocity.abs_diff_eq(dvec2(-3.0, 2.0), 1e-9));
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_cure() {
    let ball = |line: &str| format!("[[ball]]\nposition = [1, 1]\n{line}");
    let huge_grid = "\n[[grid]]\nposition = [0, 0]\ncolumns = 9e18\nrows = 9e18";
    for (text, line, cure) in [
        ("\ngravty = [0, 1]".into(), 2, "did you mean \"gravity\""),
        ("bounce = 1.5".into(), 1, "from 0 to 1"),
        ("bounce = 0,5".into(), 1, "bounce = 0.5"),
        ("gravity = 576".into(), 1, "make it [x, y]"),
        ("size = [1, 2, 3]".into(), 1, "two numbers"),
        ("walls = \"yes\"".into(), 1, "true or false"),
        ("music = \"gone.mid\"".into(), 1, "relative to the scene file"),
        ("hit_sound = \"gone.wav\"".into(), 1, "gone.wav"),
        ("[ball]\nradius = 1".into(), 1, "[[ball]]"),
        ("\n\n[[ball]]\nradius = 1".into(), 3, "position is missing"),
        (ball("radius = -3"), 3, "radius cannot be -3; make it a number from 0.001"),
        (ball("velocity = [nan, 0]"), 3, "two numbers"),
        (ball("mass = inf"), 3, "make it a number"),
        (ball("colour = \"red\""), 3, "did you mean \"color\""),
        (ball("color = \"gould\""), 3, "did you mean \"gold\""),
        (ball("bounce = 1"), 3, "above the first"),
        (ball("angle = 45"), 1, "speed is missing"),
        (ball("velocity = [1, 1]\nspeed = 3"), 3, "not both"),
        (ball("image = \"gone.png\""), 3, "gone.png"),
        (ball("image = \"mine.toml\""), 3, "PNG"),
        (huge_grid.into(), 2, "more than 200000 balls"),
        ("[[ball]]\n".repeat(200_001), 200_001, "more than 200000 balls"),
    ] {
        let message = load(&text).err().expect(cure).to_string();
        let place = format!("mine.toml: line {line}: ");
        assert!(message.contains(&place) && message.contains(cure), "{message}");
    }
}

#[test]
fn the_pile_rests_and_is_the_same_world_when_saved_in_mid_pour_or_at_rest() {
    let mut scene = Scene::built_in("pile");
    for ticks in [100, 800] {
        (0..ticks).for_each(|_| scene.start.step());
        let mut both = [scene.start.clone(), load(&scene.to_toml()).unwrap().start];
        both.iter_mut().for_each(|copy| (0..60).for_each(|_| copy.step()));
        assert_eq!(state_hash(&both[0].world), state_hash(&both[1].world));
    }
    let still = scene.start.world.balls.iter().filter(|ball| ball.velocity.length() < 1.0);
    assert!(still.count() >= 1900);
}

#[test]
fn only_a_wall_changes_the_momentum_of_the_burst_as_its_caption_says() {
    let mut now = Scene::built_in("burst").start;
    assert!(now.world.momentum().length() < 1e-9);
    for _ in 0..36_000 {
        let before = now.world.momentum();
        now.step();
        let hit_a_wall = now.world.hits().iter().any(|hit| hit.other.is_none());
        assert!(hit_a_wall || now.world.momentum().distance(before) < 1e-9);
    }
}
