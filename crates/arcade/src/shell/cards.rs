//! What the menu offers: a card for each game, and one for the lab.

use follet::prelude::*;

use super::menu::Choice;
use super::preview::Preview;
use crate::balls;
use follet_games as games;
use follet_games::kit::GameInfo;

/// The name, the scene and the summary of each row of the lab's card.
const LAB_ROWS: [(&str, &str, &str); 2] = [
    ("billiards", "billiards", "A physics lab. Throw balls, bend the rules."),
    ("lessons", "head-on", "Collisions in metres, kilograms and seconds."),
];

pub struct Card {
    pub title: &'static str,
    pub color: Color,
    pub rows: Vec<Offer>,
    picture: Picture,
}

pub struct Offer {
    pub name: &'static str,
    pub summary: &'static str,
    pub choice: Choice,
}

enum Picture {
    Game(Preview),
    Lab(Box<balls::preview::Preview>),
}

impl Card {
    pub fn all(seed: u64) -> Vec<Self> {
        let games = games::ALL.iter().enumerate();
        games.map(|(game, info)| Self::game(game, info, seed)).chain([Self::lab()]).collect()
    }

    fn game(game: usize, info: &'static GameInfo, seed: u64) -> Self {
        let rows = info.modes.iter().enumerate().map(|(mode, about)| Offer {
            name: about.name,
            summary: about.summary,
            choice: Choice::Play { game, mode },
        });
        let picture = Picture::Game(Preview::new(info, seed));
        Self { title: info.title, color: info.color, rows: rows.collect(), picture }
    }

    fn lab() -> Self {
        let rows = LAB_ROWS.map(|(name, scene, summary)| {
            let scene = balls::scene::Scene::built_in_index(scene.as_ref());
            Offer { name, summary, choice: Choice::Lab(scene.expect("a built-in scene")) }
        });
        let picture = Picture::Lab(Box::default());
        Self { title: "Balls", color: balls::view::BLUE, rows: rows.into(), picture }
    }

    /// Advances the preview, which is shown at this size.
    pub fn update(&mut self, size: Vec2) {
        match &mut self.picture {
            Picture::Game(preview) => preview.update(),
            Picture::Lab(preview) => preview.update(size),
        }
    }

    pub fn draw_preview(&self, screen: &mut Surface, area: Rect, progress: f32) {
        match &self.picture {
            Picture::Game(preview) => preview.draw(screen, area, progress),
            Picture::Lab(preview) => preview.draw(screen, area),
        }
    }
}
