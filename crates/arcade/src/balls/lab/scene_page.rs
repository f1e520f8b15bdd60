//! The page that opens other scenes, and takes this one away as a file or a link.

use follet::prelude::*;

use super::{Lab, SceneList};
use crate::balls::experiment::Edit;
use crate::balls::scene::{BUILT_IN, FIRST_LESSON, PARAMETER, Scene};
use crate::shell::skin;

/// Mail and chat programs break a longer link.
const LONGEST_CODE: usize = 8000;

impl Lab {
    pub(super) fn list_scenes(&mut self, kept: Option<&str>, tick: &mut Tick) {
        let (room, unit) = (skin::room(&tick.viewport), tick.viewport.text_scale());
        let area = Rect::centered(room.center(), room.size.min(vec2(300.0, 400.0) * unit));
        self.controls.within(area).abreast(2).title("SCENES");
        self.controls.back_button("Close");
        let abreast = (area.size.x / unit / 70.0).clamp(2.0, 4.0) as usize;
        let mut chosen = None;
        for (heading, indices) in [
            ("To play with", 0..FIRST_LESSON),
            ("Lessons, in m, kg and s", FIRST_LESSON..BUILT_IN.len()),
        ] {
            self.controls.text(heading);
            for (place, index) in indices.enumerate() {
                if place % abreast == 0 {
                    self.controls.abreast(abreast);
                }
                if self.controls.tab(BUILT_IN[index], BUILT_IN[index] == self.bench.scene().name) {
                    chosen = Some(index);
                }
            }
            self.controls.abreast(0);
        }
        if let Some(code) = kept
            && self.controls.button("Your last set-up")
        {
            match Scene::from_code(code) {
                Ok(scene) => self.open(SceneList::of(scene), tick),
                Err(error) => tick.notify(error.to_string()),
            }
            self.controls.back();
        }
        if cfg!(target_arch = "wasm32") && self.controls.button("Open a scene file") {
            tick.send(Command::ChooseFiles);
            self.controls.back();
        }
        self.list_this_scene(tick);
        if let Some(index) = chosen {
            self.select(index, tick);
            self.controls.back();
        }
    }

    fn list_this_scene(&mut self, tick: &mut Tick) {
        self.controls.text("This scene");
        if self.controls.abreast(2).button("Share") {
            self.share(tick);
        }
        if self.controls.button("Save") {
            self.save(tick);
        }
        if self.controls.abreast(2).button("Save numbers") {
            let table = self.bench.readings.to_csv(self.scene().units);
            tick.export(format!("{}.csv", self.scene().file_stem()), table);
        }
        if self.controls.button("Clear") {
            self.bench.set_paused(true);
            self.edits.push(Edit::Remove((0..self.now().skins.len()).collect()));
            self.controls.back();
        }
        let about = &self.bench.scene().about;
        self.controls.text(super::layout::shortened(
            about,
            &TextStyle::new(Color::WHITE),
            Vec2::INFINITY,
        ));
    }

    pub(super) fn save(&self, tick: &mut Tick) {
        tick.export(format!("{}.toml", self.scene().file_stem()), self.bench.present().to_toml());
    }

    fn share(&self, tick: &mut Tick) {
        // Even the plainest ball takes a few characters, so a crowd is not worth packing.
        let is_few = self.scene().start.skins.len() < LONGEST_CODE;
        match is_few
            .then(|| self.bench.set_up().to_code())
            .filter(|code| code.len() <= LONGEST_CODE)
        {
            Some(code) => tick.share(PARAMETER, code),
            None => tick
                .notify("This scene has too many balls or pictures for a link; save it as a file"),
        }
    }
}
