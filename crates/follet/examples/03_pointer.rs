//! A ball that follows the mouse. The wheel resizes it, and a click leaves a ring.

use follet::prelude::*;

struct Follower {
    position: Vec2,
    radius: f32,
    rings: Vec<(Vec2, f32)>,
}

impl Follower {
    fn new() -> Self {
        Self { position: vec2(240.0, 160.0), radius: 24.0, rings: Vec::new() }
    }
}

impl Game for Follower {
    fn update(&mut self, tick: &mut Tick) {
        // A fifth of the way in each tick, so that it glides.
        self.position = self.position.lerp(tick.input.pointer(), 0.2);
        self.radius = (self.radius + 4.0 * tick.input.wheel()).clamp(8.0, 100.0);
        if tick.input.clicked(Button::Left) {
            self.rings.push((tick.input.pointer(), self.radius));
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x2b1f33));
        for &(center, radius) in &self.rings {
            screen.stroke_circle(center, radius, 3.0, Color::PINK);
        }
        screen.fill_circle(self.position, self.radius, Color::TOMATO);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Pointer", 480, 320).run(Follower::new())
}

#[test]
fn the_ball_comes_to_the_pointer() -> follet::Result<()> {
    let mut run = Headless::with_size(Follower::new(), 480, 320);
    run.click(vec2(90.0, 220.0)).send(Event::Wheel(4.0)).click(vec2(200.0, 120.0));
    run.point_at(vec2(360.0, 180.0)).ticks(60);
    assert!(run.game().position.distance(vec2(360.0, 180.0)) < 1.0);
    assert_eq!((run.game().radius, run.game().rings.len()), (40.0, 2));
    run.check_frame("examples/pictures/03_pointer.png")
}
