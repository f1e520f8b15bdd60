//! One tick and its picture, in each game and in the lab, and loading a scene.

use std::fmt::Write;
use std::time::Duration;

use criterion::Criterion;
use follet::prelude::*;
use follet_arcade::balls::lab::SceneList;
use follet_arcade::balls::scene::Scene;
use follet_arcade::shell::{Arcade, Saves};
use follet_games as games;

fn games(criterion: &mut Criterion) {
    for (info, scale) in games::ALL.iter().map(|&info| (info, 1)).chain([(&games::fish::INFO, 2)]) {
        let size = info.field.size() * scale;
        let mut screen = Surface::new(size.x, size.y);
        let mut play = info.start(0, 1);
        play.game.hand_to_bot(0);
        criterion.bench_function(&format!("{}/{}x{}", info.name, size.x, size.y), |bencher| {
            bencher.iter(|| {
                play.step(&[]);
                play.game.draw(&mut screen);
            })
        });
    }
}

fn shell(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let saves = || Saves::open(Ok(Storage::at(folder.path())));
    let lab = |scene: &str| {
        Arcade::at_lab(SceneList::open(scene.as_ref()).unwrap(), saves(), Random::new(1))
    };
    let menu = Arcade::new(None, saves(), Random::new(1));
    for (name, arcade) in [("menu", menu), ("lab/gas", lab("gas")), ("lab/pile", lab("pile"))] {
        let mut run = Headless::with_size(arcade, 1000, 512);
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                run.ticks(1).take_commands();
                run.frame().width()
            })
        });
    }
}

fn scenes(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    for count in [1000, 100_000] {
        let (path, mut text) = (folder.path().join("scene.toml"), String::new());
        for ball in 0..count {
            writeln!(text, "[[ball]]\nposition = [{ball}, 9.5]\ncolor = \"gold\"").unwrap();
        }
        std::fs::write(&path, text).unwrap();
        criterion.bench_function(&format!("scene/{count}"), |bencher| {
            bencher.iter(|| Scene::load(&path).unwrap())
        });
    }
}

criterion::criterion_group! {
    name = frames;
    config = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = games, shell, scenes
}
criterion::criterion_main!(frames);
