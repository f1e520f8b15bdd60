//! Everything that acts on a ball but a hit: gravity, its own push, attraction and drag.

use glam::DVec2;

use super::ball::within_range;
use super::drag::Drag;
use super::mover::Mover;
use super::orbits::Orbits;
use super::{Ball, Laws};

#[derive(Default)]
pub struct Forces {
    /// Each ball's acceleration in free flight.
    pub pulls: Vec<DVec2>,
    /// Empty if there is no drag.
    drags: Vec<Drag>,
    orbits: Orbits,
}

impl Forces {
    /// How many times the pulls must be [set](Self::set_pulls) in a step.
    pub fn plan(&mut self, movers: &[Mover], laws: &Laws, seconds: f64) -> usize {
        if laws.attraction.abs() > 0.0 {
            self.orbits.plan(movers, laws.attraction, seconds)
        } else {
            1
        }
    }

    /// Prepares for substeps of this length.
    pub fn set_drags(&mut self, balls: &[Ball], laws: &Laws, seconds: f64) {
        self.drags.clear();
        if laws.drag > 0.0 || balls.iter().any(|ball| ball.drag.is_some()) {
            let usual = Drag::new(laws.drag, seconds);
            let drag_of = |ball: &Ball| ball.drag.map_or(usual, |drag| Drag::new(drag, seconds));
            self.drags.extend(balls.iter().map(drag_of));
        }
    }

    /// Sets the pulls for the next `seconds`.
    pub fn set_pulls(&mut self, movers: &[Mover], balls: &[Ball], laws: &Laws, seconds: f64) {
        self.pulls.clear();
        self.pulls.extend(balls.iter().map(|ball| ball.pull(laws)));
        if laws.attraction.abs() > 0.0 {
            self.orbits.evaluate(movers, seconds);
            for (pull, &field) in self.pulls.iter_mut().zip(&self.orbits.fields) {
                *pull = within_range(*pull + field * laws.attraction);
            }
        }
        self.pulls.iter_mut().zip(&self.drags).for_each(|(pull, drag)| *pull *= drag.pull);
    }

    pub fn drag_before(&self, movers: &mut [Mover]) {
        movers.iter_mut().zip(&self.drags).for_each(|(mover, drag)| mover.velocity *= drag.before);
    }

    /// What is still to act on a ball in a substep, for one that takes it all at the start.
    #[inline(always)]
    pub fn kick(&self, ball: usize, mover: &Mover, seconds: f64) -> DVec2 {
        let pull = self.pulls[ball] * seconds;
        match self.drags.get(ball) {
            Some(drag) => pull * (drag.before / drag.pull) - mover.velocity * (1.0 - drag.after),
            None => pull,
        }
    }

    pub fn drag_after(&self, movers: &mut [Mover], seconds: f64) {
        for (mover, drag) in movers.iter_mut().zip(&self.drags).filter(|(mover, _)| !mover.is_held)
        {
            mover.velocity =
                mover.velocity * drag.after + mover.acceleration * (drag.last_kick() * seconds);
        }
    }
}
