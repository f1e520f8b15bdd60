//! Moving, adding and removing balls, by the pointer or by keys that stand in for it.

use follet::physics::{Ball, DVec2, World};
use follet::prelude::*;

use crate::balls::experiment::{Edit, Experiment, Skin};
use crate::balls::view::{self, ARROW_SECONDS, Placement};
use follet_games::kit::theme::{CREAM, GOLD, INK};

const ACT_KEYS: &[Key] = &[Key::KeyE, Key::PadEast];
/// In pixels of the overlay: how far a key moves the hand in a tick, and how near is on a ball.
const KEY_STEP: f32 = 2.0;
const REACH: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    Add,
    Erase,
}

#[derive(Clone, Copy)]
enum Grip {
    /// A ball, and the way from the hand to its centre.
    Holding(usize, DVec2),
    /// A ball that is added when the hand opens.
    Aiming(Ball),
    Erasing,
}

pub struct Hand {
    place: DVec2,
    follows_keys: bool,
    grip: Option<Grip>,
    /// New balls are like this one: the last that was held.
    model: (Ball, Skin),
}

impl Hand {
    pub fn new(start: &Experiment) -> Self {
        let size = start.world.size;
        let first = (Ball::new(DVec2::ZERO, size.max_element() / 50.0), Skin::Color(GOLD));
        let last = start.world.balls.last().copied().zip(start.skins.last().copied());
        Self { place: size / 2.0, follows_keys: false, grip: None, model: last.unwrap_or(first) }
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    pub fn update(
        &mut self,
        tick: &Tick,
        placement: Placement,
        tool: Tool,
        now: &Experiment,
        is_running: bool,
    ) -> Option<Edit> {
        let (input, world) = (&tick.input, &now.world);
        let pointer = tick.viewport.to_overlay(input.pointer());
        self.steer(input, placement, pointer, world.size);
        let under = |place| ball_near(world, place, f64::from(REACH / placement.scale));
        if input.pressed_any(ACT_KEYS)
            || input.clicked(Button::Left) && placement.area.contains(pointer)
        {
            self.grip = match tool {
                Tool::Move => under(self.place).map(|index| {
                    self.model = (world.balls[index], now.skins[index]);
                    Grip::Holding(index, world.balls[index].position - self.place)
                }),
                Tool::Add => Some(Grip::Aiming(Ball { position: self.place, ..self.model.0 })),
                Tool::Erase => Some(Grip::Erasing),
            };
        }
        let is_closed = input.held_any(ACT_KEYS) || input.button_held(Button::Left);
        match self.grip.take()? {
            Grip::Aiming(ball) if !is_closed => Some(Edit::Add(ball, self.model.1)),
            _ if !is_closed => None,
            Grip::Aiming(ball) => {
                let velocity = (self.place - ball.position) / ARROW_SECONDS;
                self.grip = Some(Grip::Aiming(Ball { velocity, ..ball }));
                None
            }
            Grip::Erasing => {
                self.grip = Some(Grip::Erasing);
                let has_moved = input.pressed_any(ACT_KEYS)
                    || input.clicked(Button::Left)
                    || input.pointer_moved()
                    || key_way(input) != Vec2::ZERO;
                has_moved.then(|| under(self.place))?.map(Edit::Remove)
            }
            grip @ Grip::Holding(index, offset) => {
                self.grip = Some(grip);
                let ball = &world.balls[index];
                let margin = (world.size / 2.0).min(DVec2::splat(ball.radius));
                let target = (self.place + offset).clamp(margin, world.size - margin);
                if is_running {
                    Some(Edit::Pull(index, target))
                } else {
                    (target != ball.position).then_some(Edit::Place(index, target))
                }
            }
        }
    }

    fn steer(&mut self, input: &Input, placement: Placement, pointer: Vec2, size: DVec2) {
        if input.pointer_moved() || input.clicked(Button::Left) {
            (self.place, self.follows_keys) = (placement.locate(pointer), false);
        } else if key_way(input) != Vec2::ZERO || input.pressed_any(ACT_KEYS) {
            let step = (key_way(input) * KEY_STEP / placement.scale).as_dvec2();
            (self.place, self.follows_keys) = ((self.place + step).clamp(DVec2::ZERO, size), true);
        }
    }

    pub fn draw(&self, screen: &mut Surface, placement: Placement, now: &Experiment) {
        let width = placement.line_width();
        let mut circle = |ball: &Ball| {
            let (center, radius) = (placement.show(ball.position), placement.length(ball.radius));
            screen.stroke_circle(center, radius + 2.0 * width, width, CREAM);
            view::draw_velocity(screen, placement, ball, CREAM);
        };
        match &self.grip {
            Some(Grip::Holding(index, _)) => circle(&now.world.balls[*index]),
            Some(Grip::Aiming(ball)) => circle(ball),
            _ => {}
        }
        if self.follows_keys {
            let center = placement.show(self.place);
            for (color, thickness) in [(INK, 3.0 * width), (CREAM, width)] {
                for arm in [Vec2::X, Vec2::Y].map(|way| way * 6.0 * width) {
                    screen.draw_line(center - arm, center + arm, thickness, color);
                }
            }
        }
    }
}

/// WASD alone, since the arrows work the panel.
fn key_way(input: &Input) -> Vec2 {
    vec2(input.axis(Key::KeyA, Key::KeyD), input.axis(Key::KeyW, Key::KeyS))
        .normalize_or(input.stick())
}

fn ball_near(world: &World, point: DVec2, reach: f64) -> Option<usize> {
    let gaps = world.balls.iter().map(|ball| ball.position.distance(point) - ball.radius);
    let near = gaps.enumerate().filter(|(_, gap)| *gap <= reach);
    world.ball_at(point).or_else(|| near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|found| found.0))
}
