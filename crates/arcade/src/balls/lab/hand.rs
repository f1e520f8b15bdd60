//! Choosing, moving, aiming, adding and removing balls, by the pointer or by keys that stand in for it.

use follet::physics::{Ball, DVec2, World};
use follet::prelude::*;
use follet_games::kit::theme::{CREAM, GOLD};

use super::bench::Bench;
use super::layout::Layout;
use crate::balls::experiment::{Edit, Skin};
use crate::balls::guides::{self, grid_step};
use crate::balls::scene::Scene;
use crate::balls::units::{Units, figure, round_up};
use crate::balls::view::{self, ARROW_SECONDS};

const ACT_KEYS: &[Key] = &[Key::KeyE, Key::PadEast];
/// In pixels of the font: how far a key moves the hand in a tick, and how far a press may wander and
/// still be no drag.
const KEY_STEP: f32 = 2.0;
const STEADY: f32 = 3.0;
/// How near is on a ball, as a share of a control's height.
const REACH: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    Add,
    Erase,
}

pub enum Deed {
    Edit(Edit),
    /// A ball was chosen and left where it is.
    Inspect,
}

#[derive(Clone, Copy)]
enum Grip {
    /// A ball, and the way from the hand to its centre.
    Holding(usize, DVec2),
    /// The tip of a ball's arrow.
    Aiming(usize),
    /// A ball that is added when the hand opens.
    Adding(Ball),
    Erasing,
}

pub struct Hand {
    place: DVec2,
    follows_keys: bool,
    grip: Option<Grip>,
    /// Where it closed, until it has moved away from there.
    pressed_at: Option<DVec2>,
    selected: Option<usize>,
    /// New balls are like this one: the last that was held.
    model: (Ball, Skin),
}

impl Hand {
    pub fn new(scene: &Scene) -> Self {
        let (start, size) = (&scene.start, scene.start.world.size);
        let first = match scene.units {
            Units::Si => Ball { mass: 1.0, ..Ball::new(DVec2::ZERO, 2.0 * grid_step(size)) },
            Units::Pixels => Ball::new(DVec2::ZERO, size.max_element() / 50.0),
        };
        let last = start.world.balls.last().copied().zip(start.skins.last().copied());
        let model = last.unwrap_or((first, Skin::Color(GOLD)));
        Self {
            place: size / 2.0,
            follows_keys: false,
            grip: None,
            pressed_at: None,
            selected: None,
            model,
        }
    }

    /// The chosen ball, if it is one of `count`.
    pub fn selected(&self, count: usize) -> Option<usize> {
        self.selected.filter(|&index| index < count)
    }

    pub fn select(&mut self, index: Option<usize>) {
        self.selected = index;
    }

    pub fn is_closed(&self) -> bool {
        self.grip.is_some()
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    pub fn update(
        &mut self,
        tick: &Tick,
        layout: &Layout,
        tool: Tool,
        bench: &Bench,
        is_typing: bool,
    ) -> Option<Deed> {
        let (input, placement, world) = (&tick.input, layout.placement, &bench.now.world);
        let (pointer, earlier) = (tick.viewport.to_overlay(input.pointer()), self.place);
        let is_key_pressed = !is_typing && input.pressed_any(ACT_KEYS);
        let way = if is_typing { Vec2::ZERO } else { key_way(input) };
        if input.pointer_moved() || input.clicked(Button::Left) {
            (self.place, self.follows_keys) = (placement.locate(pointer), false);
        } else if way != Vec2::ZERO || is_key_pressed {
            let place = placement.locate(placement.show(self.place) + way * KEY_STEP * layout.unit);
            (self.place, self.follows_keys) = (place.clamp(DVec2::ZERO, world.size), true);
        }
        // The click that ends typing must not choose another ball for the number to go to.
        let closes = is_key_pressed
            || (!is_typing && input.clicked(Button::Left) && placement.area.contains(pointer));
        if closes {
            self.pressed_at = Some(self.place);
            self.grip = self.close(tool, bench, reach(layout));
        }
        let steady = f64::from(STEADY * layout.unit / placement.scale);
        self.pressed_at.take_if(|start| start.distance(self.place) > steady);
        let grip = self.grip?;
        if !closes && !input.held_any(ACT_KEYS) && !input.button_held(Button::Left) {
            self.grip = None;
            return self.open(grip, bench);
        }
        let swept_from = if closes { self.place } else { earlier };
        let is_still = !closes && swept_from == self.place;
        match grip {
            Grip::Erasing if is_still => None,
            Grip::Erasing => self.erase(world, swept_from, reach(layout)),
            _ => self.drag(grip, bench),
        }
        .map(Deed::Edit)
    }

    fn close(&mut self, tool: Tool, bench: &Bench, reach: f64) -> Option<Grip> {
        let now = &bench.now;
        match tool {
            Tool::Add => Some(Grip::Adding(Ball {
                position: snapped(self.place, 1.0, bench),
                velocity: DVec2::ZERO,
                ..self.model.0
            })),
            Tool::Erase => Some(Grip::Erasing),
            Tool::Move
                if self
                    .handle(bench, reach)
                    .is_some_and(|handle| handle.distance(self.place) <= reach) =>
            {
                self.selected.map(Grip::Aiming)
            }
            Tool::Move => {
                self.selected = ball_near(&now.world, self.place, reach);
                let index = self.selected?;
                self.model = (now.world.balls[index], now.skins[index]);
                Some(Grip::Holding(index, self.model.0.position - self.place))
            }
        }
    }

    fn open(&mut self, grip: Grip, bench: &Bench) -> Option<Deed> {
        match grip {
            Grip::Adding(ball) => {
                self.selected = bench.is_paused.then_some(bench.now.skins.len());
                Some(Deed::Edit(Edit::Add(ball, self.model.1)))
            }
            Grip::Holding(..) if bench.is_paused && self.pressed_at.is_some() => {
                Some(Deed::Inspect)
            }
            _ => None,
        }
    }

    fn drag(&mut self, grip: Grip, bench: &Bench) -> Option<Edit> {
        let (world, place) = (&bench.now.world, self.place);
        let aimed = |ball: Ball| Ball {
            velocity: snapped((place - ball.position) / ARROW_SECONDS, 1.0 / ARROW_SECONDS, bench),
            ..ball
        };
        let (index, ball) = match grip {
            Grip::Holding(index, offset) => {
                let ball = *world.balls.get(index)?;
                let margin = (world.size / 2.0).min(DVec2::splat(ball.radius));
                let within = |point: DVec2| point.clamp(margin, world.size - margin);
                if !bench.is_paused {
                    return Some(Edit::Pull(index, within(place + offset)));
                }
                (index, Ball { position: within(snapped(place + offset, 1.0, bench)), ..ball })
            }
            Grip::Aiming(index) => (index, aimed(*world.balls.get(index)?)),
            Grip::Adding(ball) if self.pressed_at.is_none() => {
                self.grip = Some(Grip::Adding(aimed(ball)));
                return None;
            }
            Grip::Adding(_) | Grip::Erasing => return None,
        };
        (self.pressed_at.is_none() && ball != world.balls[index])
            .then_some(Edit::Replace(index, ball))
    }

    /// A click takes one ball, and a sweep all that lie along its way.
    fn erase(&mut self, world: &World, from: DVec2, reach: f64) -> Option<Edit> {
        let way = self.place - from;
        let is_swept = |&index: &usize| {
            let Ball { position, radius, .. } = world.balls[index];
            let along = ((position - from).dot(way) / way.length_squared()).clamp(0.0, 1.0);
            position.distance(from + way * along) <= radius + reach / 2.0
        };
        let swept = if way == DVec2::ZERO {
            Vec::from_iter(ball_near(world, from, reach))
        } else {
            (0..world.balls.len()).filter(is_swept).collect()
        };
        self.selected = None;
        (!swept.is_empty()).then_some(Edit::Remove(swept))
    }

    /// Where the chosen ball's arrow is taken hold of. A short one has its handle outside the ball.
    fn handle(&self, bench: &Bench, reach: f64) -> Option<DVec2> {
        let ball = bench.now.world.balls.get(self.selected.filter(|_| bench.is_paused)?)?;
        let length = (ball.velocity.length() * ARROW_SECONDS).max(ball.radius + 1.5 * reach);
        let handle = ball.position + ball.velocity.normalize_or(DVec2::X) * length;
        Some(handle.clamp(DVec2::ZERO, bench.now.world.size))
    }

    /// `pixel` is the screen's pixels for each of the overlay.
    pub fn draw(&self, screen: &mut Surface, layout: &Layout, pixel: f32, bench: &Bench) {
        let placement = layout.placement.scaled(pixel);
        let (balls, width) = (&bench.now.world.balls, placement.line_width());
        let ringed = match &self.grip {
            Some(Grip::Adding(ball)) => Some(ball),
            _ => self.selected.and_then(|index| balls.get(index)),
        };
        if let Some(ball) = ringed {
            let (center, radius) = (placement.show(ball.position), placement.length(ball.radius));
            screen.stroke_circle(center, radius + 2.0 * width, width, CREAM);
            view::draw_velocity(screen, placement, ball, CREAM);
        }
        if let Some(handle) = self
            .handle(bench, reach(layout))
            .filter(|_| !matches!(self.grip, Some(Grip::Adding(_))))
        {
            screen.stroke_circle(
                placement.show(handle),
                0.7 * placement.length(reach(layout)),
                1.5 * width,
                GOLD,
            );
        }
        if self.follows_keys {
            guides::draw_cross(screen, placement.show(self.place), vec2(6.0, 0.0), width, CREAM);
        }
    }
}

/// In the world's units.
fn reach(layout: &Layout) -> f64 {
    f64::from(REACH * layout.control_height / layout.placement.scale)
}

/// With the grid on, to a round step of about `scale` times the grid's.
fn snapped(vector: DVec2, scale: f64, bench: &Bench) -> DVec2 {
    let step = round_up(scale * grid_step(bench.now.world.size));
    // By way of its figures, so that six steps of 0.1 make 0.6.
    let snap = |part: f64| figure((part / step).round() * step).parse().unwrap_or(part);
    if bench.scene().aids.gridlines { vector.map(snap) } else { vector }
}

/// WASD alone, since the arrows work the controls.
fn key_way(input: &Input) -> Vec2 {
    vec2(input.axis(Key::KeyA, Key::KeyD), input.axis(Key::KeyW, Key::KeyS))
        .normalize_or(input.stick())
}

fn ball_near(world: &World, point: DVec2, reach: f64) -> Option<usize> {
    let gaps = world.balls.iter().map(|ball| ball.position.distance(point) - ball.radius);
    let near = gaps.enumerate().filter(|(_, gap)| *gap <= reach);
    world.ball_at(point).or_else(|| near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|found| found.0))
}
