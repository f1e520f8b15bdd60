//! A bouncing ball: `update` moves things, and `draw` shows them.

use follet::prelude::*;

const FIELD: Rect = Rect::new(0.0, 0.0, 480.0, 320.0);

struct Bounce {
    ball: Rect,
    velocity: Vec2,
}

impl Bounce {
    fn new() -> Self {
        Self { ball: Rect::new(20.0, 20.0, 60.0, 60.0), velocity: vec2(4.0, 3.0) }
    }
}

impl Game for Bounce {
    // This runs 60 times a second, however fast the computer is.
    fn update(&mut self, _: &mut Tick) {
        self.ball.position += self.velocity;
        if self.ball.left() <= FIELD.left() || self.ball.right() >= FIELD.right() {
            self.velocity.x = -self.velocity.x;
        }
        if self.ball.top() <= FIELD.top() || self.ball.bottom() >= FIELD.bottom() {
            self.velocity.y = -self.velocity.y;
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::NAVY);
        screen.fill_ellipse(self.ball, Color::GOLD);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Bounce", 480, 320).run(Bounce::new())
}

#[test]
fn the_ball_turns_back_at_the_floor_and_the_wall() -> follet::Result<()> {
    let mut run = Headless::with_size(Bounce::new(), 480, 320);
    assert_eq!(run.ticks(90).game().velocity, vec2(4.0, -3.0));
    assert_eq!(run.ticks(30).game().velocity, vec2(-4.0, -3.0));
    run.check_frame("examples/pictures/01_bounce.png")
}
