use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::time;

struct Page {
    menus: Menus<()>,
    labels: Vec<String>,
    text: String,
}

impl Game for Page {
    fn update(&mut self, tick: &mut Tick) {
        self.menus.update(tick);
        self.menus.title("Scores");
        self.menus.text_field("Notes", &mut self.text, usize::MAX);
        for (index, label) in self.labels.iter().enumerate() {
            match index % 3 {
                0 => _ = self.menus.button(label),
                1 => _ = self.menus.slider(label, &mut 0.5),
                _ => _ = self.menus.item(label, index),
            }
        }
    }

    fn draw(&self, _: &mut Surface) {}

    fn has_overlay(&self) -> bool {
        true
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        self.menus.draw(overlay);
    }
}

/// A tick and the overlay's picture, for a page of so many rows and a field of so many letters.
pub fn pages(criterion: &mut Criterion) {
    for (rows, letters) in [(6, 10), (100, 10), (10_000, 10), (6, 2000), (6, 100_000)] {
        let labels = (0..rows).map(|row| format!("Player {row}")).collect();
        let page = Page { menus: Menus::at(()), labels, text: "n".repeat(letters) };
        let (mut run, mut overlay) = (Headless::new(page), Surface::new(480, 270));
        time(criterion, format!("menus/{rows}-rows/{letters}-letters"), || {
            run.ticks(1).game().draw_overlay(&mut overlay);
        });
    }
}
