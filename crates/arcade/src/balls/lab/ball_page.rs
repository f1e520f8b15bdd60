//! The numbers of the chosen ball, of the last hit, and of all the balls together.

use follet::physics::{Ball, DVec2};
use follet::prelude::*;

use super::Lab;
use super::entry::Number;
use crate::balls::experiment::Edit;
use crate::balls::scene::{HUGE, MASSES, RADII};
use crate::balls::units::{Quantity, tidy};

type Part = fn(&mut Ball) -> &mut f64;

const PARTS: [(&str, &str, Quantity, Part); 6] = [
    ("Mass", "m", Quantity::Mass, |ball| &mut ball.mass),
    ("Radius", "r", Quantity::Length, |ball| &mut ball.radius),
    ("x", "x", Quantity::Length, |ball| &mut ball.position.x),
    ("y", "y", Quantity::Length, |ball| &mut ball.position.y),
    ("vx", "vx", Quantity::Speed, |ball| &mut ball.velocity.x),
    ("vy", "vy", Quantity::Speed, |ball| &mut ball.velocity.y),
];

impl Lab {
    pub(super) fn list_ball(&mut self, tick: &mut Tick) {
        let (units, count) = (self.scene().units, self.now().skins.len());
        if let Some(collision) = &self.bench.collision {
            collision
                .describe(units)
                .into_iter()
                .for_each(|paragraph| self.controls.text(paragraph));
        }
        // The first option is all of them. Only the present one is named, since there may be thousands.
        let before = self.hand.selected(count).map_or(0, |index| index + 1);
        let name = if before == 0 { "All balls".into() } else { format!("Ball {before}") };
        let mut turn = 1;
        self.controls.choice("", &mut turn, &[name.as_str(); 3]);
        match self.hand.selected(count) {
            Some(index) => self.list_one(index, tick),
            None => self.list_totals(),
        }
        if turn != 1 {
            self.hand.select(((before + count + turn) % (count + 1)).checked_sub(1));
        }
    }

    fn list_one(&mut self, index: usize, tick: &mut Tick) {
        let (world, units) = (&self.bench.now.world, self.bench.scene().units);
        let (mut ball, mut is_edited) = (world.balls[index], false);
        let (speed, has_walls) = (ball.velocity.length(), ball.walls.unwrap_or(world.laws.walls));
        let margin = (world.size / 2.0).min(DVec2::splat(ball.radius));
        let (least, most) = if has_walls {
            (margin, world.size - margin)
        } else {
            (DVec2::splat(-HUGE), DVec2::splat(HUGE))
        };
        let widest = if has_walls { world.size.min_element() / 2.0 } else { *RADII.end() };
        let ranges = [
            MASSES,
            *RADII.start()..=widest,
            least.x..=most.x,
            least.y..=most.y,
            -HUGE..=HUGE,
            -HUGE..=HUGE,
        ];
        let scale = speed + self.bench.now.typical_speed();
        for ((name, symbol, quantity, part), range) in PARTS.into_iter().zip(ranges) {
            let value =
                tidy(*part(&mut ball), if quantity == Quantity::Speed { scale } else { 0.0 });
            let number =
                Number { name, label: format!("{symbol}, {}", units.of(quantity)), value, range };
            if let Some(typed) = self.entry.list(&mut self.controls, number, tick) {
                (*part(&mut ball), is_edited) = (typed, true);
            }
        }
        let kinetic = 0.5 * ball.mass * speed * speed;
        self.controls.text(format!(
            "Speed: {}\nMomentum: {}\nKinetic: {}\nPotential: {}",
            units.write(tidy(speed, scale), Quantity::Speed),
            units.write_vector(ball.velocity * ball.mass, scale * ball.mass, Quantity::Momentum),
            units.write(tidy(kinetic, ball.mass * scale * scale), Quantity::Energy),
            units.write(world.energy_of_height(&ball), Quantity::Energy),
        ));
        // Nobody can type a number for a ball that is flying on.
        if self.entry.is_open() {
            self.bench.set_paused(true);
        }
        if is_edited {
            self.edits.push(Edit::Replace(index, ball));
        }
    }

    fn list_totals(&mut self) {
        let (units, Some(last)) = (self.scene().units, self.bench.readings.last()) else { return };
        let [kinetic, potential, total] =
            last.energy.map(|energy| units.write(energy, Quantity::Energy));
        let momentum =
            units.write_vector(last.momentum.into(), last.gross_momentum, Quantity::Momentum);
        let center = self
            .now()
            .center_of_mass()
            .map_or("none".into(), |center| units.write_vector(center, 0.0, Quantity::Length));
        self.controls.text(format!("Kinetic: {kinetic}\nPotential: {potential}\nTotal: {total}\nMomentum: {momentum}\nCentre of mass: {center}"));
    }
}
