//! A whole game: its menus and saved data. docs/platformer.md builds it step by step.

mod art;
mod hero;
mod level;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use art::Art;
use follet::prelude::*;
use hero::{CONTROLS, JUMP, LEFT, RIGHT};
use level::Level;

const REWIND: Action = Action::new("Rewind", &[Key::Backspace, Key::PadWest]);
const PAUSE: Action = Action::new("Pause", &[Key::Escape, Key::PadStart]);

#[derive(Clone, Copy)]
enum Screen {
    Title,
    Pause,
    Keys,
    Won,
    Scores,
}

#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Saved {
    level: usize,
    score: u64,
    best: BTreeSet<(u64, String)>,
    name: String,
    volume: Option<f32>,
    is_for_two: bool,
    keys: Bindings,
}

struct Platformer {
    art: Art,
    play: TimeTravel<Level>,
    menus: Menus<Screen>,
    touch: TouchControls,
    file: SaveFile<Saved>,
    saved: Saved,
}

impl Platformer {
    fn new(storage: Storage) -> follet::Result<Self> {
        let assets = Assets::folder("assets/platformer");
        let (art, file) = (Art::load(&assets)?, storage.file("saved.json", 1));
        let play = TimeTravel::new(Level::new(&art, 0, 1, 0));
        let mut menus = Menus::at(Screen::Title);
        menus.skin.panel_image = Some((assets.image("panel.png")?, 4.0));
        let stick = TouchControls::default().stick(&[(LEFT, Vec2::NEG_X), (RIGHT, Vec2::X)]);
        let touch = stick.button(JUMP).top_button(PAUSE).top_button(REWIND);
        Ok(Self { art, play, menus, touch, saved: file.load()?, file })
    }

    fn start(&mut self, index: usize, score: u64) {
        (self.saved.level, self.saved.score) = (index, score);
        let level = Level::new(&self.art, index, 1 + usize::from(self.saved.is_for_two), score);
        self.play = TimeTravel::new(level).rewind_on(REWIND);
        self.menus.close();
    }

    fn run_menu(&mut self, screen: Screen) {
        let (menus, saved) = (&mut self.menus, &mut self.saved);
        match screen {
            Screen::Title => {
                menus.title("Little Follet");
                menus.text("Reach the flag. Slipped? Hold Rewind.");
                let goes_on = saved.level > 0 && menus.button("Continue");
                let begins = menus.button("New game");
                menus.toggle("Two players", &mut saved.is_for_two);
                menus.slider("Volume", saved.volume.get_or_insert(0.8));
                menus.link("Keys", Screen::Keys);
                menus.link("High scores", Screen::Scores);
                let (level, score) = if goes_on { (saved.level, saved.score) } else { (0, 0) };
                if goes_on || begins {
                    self.start(level, score);
                }
            }
            Screen::Pause => {
                menus.title("Paused");
                menus.back_button("Resume");
                menus.slider("Volume", saved.volume.get_or_insert(0.8));
                menus.link("Keys", Screen::Keys);
                if menus.button("Leave") {
                    menus.show(Screen::Title);
                }
            }
            Screen::Keys => {
                menus.keys(&mut saved.keys, &[CONTROLS.as_flattened(), &[REWIND]].concat());
                menus.back_button("Back");
            }
            Screen::Won => {
                menus.title(format!("You won {}!", self.play.game().score));
                if menus.text_field("Name", &mut saved.name, 10) | menus.button("Done") {
                    saved.best.insert((self.play.game().score, saved.name.clone()));
                    saved.level = 0;
                    menus.show(Screen::Title);
                    menus.open(Screen::Scores);
                }
            }
            Screen::Scores => {
                menus.title("High scores");
                for (score, name) in saved.best.iter().rev().take(10) {
                    menus.item(name, score);
                }
                menus.back_button("Back");
            }
        }
    }
}

impl Game for Platformer {
    fn update(&mut self, tick: &mut Tick) {
        let before = self.saved.clone();
        self.touch.update(tick);
        if let Some(screen) = self.menus.update(tick) {
            self.run_menu(screen);
        } else if tick.input.pressed(PAUSE) || tick.input.focus_lost() {
            self.menus.open(Screen::Pause);
        } else if self.play.game().is_won {
            tick.play(&self.art.win);
            match self.saved.level {
                0 => self.start(1, self.play.game().score),
                _ => self.menus.show(Screen::Won),
            }
        } else {
            self.play.update(tick);
        }
        tick.play_music(&self.art.tune);
        if self.saved != before || tick.number == 0 {
            tick.set_volume(self.saved.volume.unwrap_or(0.8));
            tick.set_music_volume(self.saved.volume.unwrap_or(0.8));
            tick.input.bindings = self.saved.keys.clone();
            tick.save();
        }
    }

    fn draw(&self, screen: &mut Surface) {
        self.play.draw(screen);
    }

    fn has_overlay(&self) -> bool {
        true
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        self.play.draw_overlay(overlay);
        match self.menus.top() {
            Some(_) => self.menus.draw(overlay),
            None => self.touch.draw(overlay),
        }
    }

    fn save(&mut self) -> follet::Result<()> {
        // Another window may have added scores meanwhile.
        let merge = |old: &mut Saved| {
            *old = Saved { best: &old.best | &self.saved.best, ..self.saved.clone() }
        };
        self.file.update(merge).map(drop)
    }
}

fn main() -> follet::Result<()> {
    Window::new("Little Follet", 640, 360).run(Platformer::new(Storage::of("little-follet")?)?)
}
