use follet::prelude::*;

use super::experiment::Experiment;
use super::scene::Scene;
use super::view::{self, Placement, Trails};

/// The balls on the menu's card. They lose no energy, so they never need a restart.
pub struct Preview {
    scene: Scene,
    now: Experiment,
}

impl Default for Preview {
    fn default() -> Self {
        let scene = Scene::built_in("preview");
        Self { now: scene.start.clone(), scene }
    }
}

impl Preview {
    /// Advances by a tick, in a box of the same shape as `size`.
    pub fn update(&mut self, size: Vec2) {
        let area = self.scene.start.world.size.element_product();
        let size = size.max(Vec2::ONE).as_dvec2();
        self.now.world.size = size * (area / size.element_product()).sqrt();
        self.now.step();
    }

    pub fn draw(&self, screen: &mut Surface, area: Rect) {
        let placement = Placement::fit(self.now.world.size, self.scene.units, area);
        view::draw(screen, placement, &self.scene, &self.now, &Trails::default());
    }
}
