//! The panel: its tabs, the rules, and what is shown.

use follet::prelude::*;

use super::dials::Dial;
use super::entry::Number;
use super::layout::{Layout, TABS};
use super::{Lab, plots};
use crate::balls::experiment::Edit;
use crate::balls::units::figure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Ball,
    Plots,
    Rules,
    Show,
}

const ALL: [(&str, Tab); TABS] =
    [("Ball", Tab::Ball), ("Plots", Tab::Plots), ("Rules", Tab::Rules), ("Show", Tab::Show)];

impl Lab {
    pub(super) fn list_panel(&mut self, layout: &Layout, tick: &mut Tick) {
        let (Some((tabs, body)), Some(open)) = (&layout.panel, self.tab) else {
            self.entry = Default::default();
            return;
        };
        let mut next = open;
        for (&(label, tab), &area) in ALL.iter().zip(tabs) {
            if self.controls.place(area).tab(label, tab == open) {
                next = tab;
            }
        }
        self.controls.within(*body);
        match open {
            Tab::Ball => self.list_ball(tick),
            Tab::Plots => self.list_plots(layout),
            Tab::Rules => self.list_rules(tick),
            Tab::Show => self.list_aids(),
        }
        self.tab = Some(next);
    }

    fn list_plots(&mut self, layout: &Layout) {
        let names = plots::names(self.scene());
        if let (Some(chooser), _) = plots::places(layout, names.len()) {
            self.controls.place(chooser).choice("", &mut self.first_plot, names);
        }
    }

    fn list_rules(&mut self, tick: &mut Tick) {
        let (before, units) = (self.now().world.laws, self.scene().units);
        let mut laws = before;
        for dial in Dial::ALL {
            let (strength, dials) = (dial.strength(&laws), &mut self.bench.dials);
            if self.controls.toggle(dial.name(), &mut (strength > 0.0)) {
                laws = dials.switched(dial, laws);
            }
            let mut share = (strength / dials.greatest(dial)) as f32;
            if self.controls.slider("", &mut share) {
                let strength =
                    figure(f64::from(share) * dials.greatest(dial)).parse().unwrap_or(strength);
                laws = dials.set(dial, strength, laws);
            }
            let number = Number {
                name: dial.name(),
                label: dial.label(units),
                value: strength,
                range: dial.range(),
            };
            if let Some(strength) = self.entry.list(&mut self.controls, number, tick) {
                laws = dials.set(dial, strength, laws);
            }
        }
        self.controls.toggle("Walls", &mut laws.walls);
        self.controls.toggle("Collisions", &mut laws.collisions);
        if laws != before {
            self.edits.push(Edit::Laws(laws));
        }
    }

    fn list_aids(&mut self) {
        let mut aids = self.scene().aids;
        self.controls.toggle("Slow motion", &mut self.is_slow);
        self.controls.toggle("Velocities", &mut aids.velocities);
        self.controls.toggle("Momenta", &mut aids.momenta);
        self.controls.toggle("Centre of mass", &mut aids.center_of_mass);
        self.controls.toggle("Grid and snap", &mut aids.gridlines);
        self.controls.toggle("Trails", &mut aids.trails);
        self.controls.toggle("Plot of speeds", &mut aids.histogram);
        if aids != self.scene().aids {
            self.bench.scene_mut().aids = aids;
        }
    }
}
