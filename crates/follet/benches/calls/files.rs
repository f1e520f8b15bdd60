use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{ASSETS, SIZES, opaque, sprite, time, translucent};

/// Loads each file in `assets`, or in the folder that `FOLLET_BENCH_FILES` names.
pub fn loading(criterion: &mut Criterion) {
    let folder = std::env::var_os("FOLLET_BENCH_FILES").unwrap_or(ASSETS.into());
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let id = format!("load/{}", path.file_name().unwrap().display());
        match path.extension().and_then(|ending| ending.to_str()) {
            Some("png" | "jpg") => time(criterion, id, || Surface::load(&path).unwrap()),
            Some("wav" | "ogg" | "mp3") => time(criterion, id, || Sound::load(&path).unwrap()),
            _ => {}
        }
    }
    let tune = || Music::decode("tune", include_bytes!("../../assets/tune.mid")).unwrap();
    time(criterion, "midi/load", tune);
    let tune = tune();
    for seconds in [1, 10] {
        let count = seconds * tune.sample_rate() as usize;
        time(criterion, format!("midi/render/{seconds}s"), || tune.samples().take(count).last());
    }
}

pub fn saving(criterion: &mut Criterion) {
    for (size, width, height) in SIZES {
        for (kind, image) in
            [("opaque", opaque(width, height)), ("translucent", translucent(width, height))]
        {
            time(criterion, format!("to-png/{kind}/{size}"), || image.to_png().unwrap());
        }
    }
    for (width, count) in [(250, 10), (250, 100), (1000, 10)] {
        let (backdrop, hero) = (opaque(width, width / 2), sprite(64, 64));
        let frame = |age: u32| {
            let mut frame = backdrop.clone();
            frame.blit(&hero, vec2(2.0 * age as f32, 30.0));
            frame
        };
        let frames: Vec<_> = (0..count).map(frame).collect();
        time(criterion, format!("to-gif/{width}-wide/{count}-frames"), || {
            Clip::new(frames.clone().into_iter(), 30).to_gif().unwrap()
        });
    }
}
