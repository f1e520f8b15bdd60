use follet::Key::*;
use follet::prelude::*;

pub const LEFT: Action = Action::new("Left", &[ArrowLeft, PadLeft, StickLeft]).player(1);
pub const RIGHT: Action = Action::new("Right", &[ArrowRight, PadRight, StickRight]).player(1);
pub const JUMP: Action = Action::new("Jump", &[Space, ArrowUp, PadSouth]).player(1);
const LEFT_2: Action = Action::new("Left", &[KeyA, PadLeft, StickLeft]).player(2);
const RIGHT_2: Action = Action::new("Right", &[KeyD, PadRight, StickRight]).player(2);
const JUMP_2: Action = Action::new("Jump", &[KeyW, PadSouth]).player(2);
pub const CONTROLS: [[Action; 3]; 2] = [[LEFT, RIGHT, JUMP], [LEFT_2, RIGHT_2, JUMP_2]];

const RUN_SPEED: f32 = 2.0;
pub const JUMP_SPEED: f32 = 5.7;
const GRAVITY: f32 = 0.28;
/// A jump still counts this long after leaving a ledge, or before landing.
const GRACE_TICKS: u32 = 7;

#[derive(Clone, Default)]
pub struct Hero {
    pub body: Mover,
    pub player: usize,
    faces_left: bool,
    /// Ticks since the feet were on the floor, and until a press is forgotten.
    in_air: u32,
    wants_jump: u32,
}

impl Hero {
    pub fn new(player: usize, feet: Vec2) -> Self {
        let body = Mover::new(Rect::anchored(Anchor::MidBottom, feet, vec2(8.0, 13.0)));
        Self { body, player, ..Self::default() }
    }

    /// Returns whether it jumped.
    pub fn update(&mut self, input: &Input, map: &TileMap, lifts: &[Platform]) -> bool {
        let [left, right, jump] = CONTROLS[self.player];
        let (way, velocity) = (input.axis(left, right), &mut self.body.velocity);
        self.faces_left = way < 0.0 || (way == 0.0 && self.faces_left);
        velocity.x += (way * RUN_SPEED - velocity.x) * 0.25;
        // Letting go early makes a lower jump.
        let pull = if velocity.y < 0.0 && !input.held(jump) { 2.5 * GRAVITY } else { GRAVITY };
        velocity.y = JUMP_SPEED.min(velocity.y + pull);
        self.wants_jump =
            if input.pressed(jump) { GRACE_TICKS } else { self.wants_jump.max(1) - 1 };
        let jumps = self.wants_jump > 0 && self.in_air < GRACE_TICKS;
        if jumps {
            (velocity.y, self.wants_jump, self.in_air) = (-JUMP_SPEED, 0, GRACE_TICKS);
        }
        self.body.move_through(map, lifts);
        self.body.rect.set_left(self.body.rect.left().clamp(0.0, map.bounds().right() - 8.0));
        self.in_air = if self.body.is_on_floor() { 0 } else { self.in_air + 1 };
        jumps
    }

    pub fn draw(&self, screen: &mut Surface, [idle, run, leap]: &[Animation; 3], ticks: u64) {
        let image = match self.in_air {
            0 if self.body.velocity.x.abs() < 0.3 => idle.frame(ticks),
            0 => run.frame(ticks),
            in_air => leap.frame(in_air.into()),
        };
        let look = Look::new().anchor(Anchor::MidBottom).flip(self.faces_left, false);
        screen.blit_with(image, self.body.rect.anchor(Anchor::MidBottom), look);
    }
}
