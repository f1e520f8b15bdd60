//! Ball physics with rules of your own: the pointer is a magnet, and touching balls trade size.

use follet::physics::{Ball, World, dvec2};
use follet::prelude::*;

struct Pit {
    world: World,
}

impl Pit {
    fn new() -> Self {
        let mut world = World::new(dvec2(480.0, 320.0));
        world.laws.gravity = dvec2(0.0, 500.0);
        world.laws.bounce = 0.7;
        let mut random = Random::new(1);
        for _ in 0..80 {
            let position = vec2(random.number(0.0..480.0), random.number(0.0..200.0));
            world.balls.push(Ball::new(position.as_dvec2(), random.number(4.0..22.0).into()));
        }
        Self { world }
    }
}

impl Game for Pit {
    fn update(&mut self, tick: &mut Tick) {
        self.world.step(tick.seconds.into());

        // A rule for each ball.
        if tick.input.button_held(Button::Left) {
            for ball in &mut self.world.balls {
                let toward = tick.input.pointer().as_dvec2() - ball.position;
                ball.velocity += toward.normalize_or_zero() * 20.0;
            }
        }
        // A rule for each two that touch.
        self.world.for_each_touching(|a, b| {
            let share = (a.radius - b.radius) * 0.001;
            a.radius -= share;
            b.radius += share;
        });
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x2b1f33));
        for ball in &self.world.balls {
            let color = Color::SKYBLUE.mix(Color::TOMATO, ball.radius as f32 / 22.0);
            screen.fill_circle(ball.position.as_vec2(), ball.radius as f32, color);
        }
        screen.draw_text(
            "Hold the mouse button",
            vec2(8.0, 4.0),
            TextStyle::new(Color::WHITE).size(24.0),
        );
    }
}

fn main() -> follet::Result<()> {
    Window::new("Physics", 480, 320).run(Pit::new())
}

#[test]
fn the_balls_fall_until_the_magnet_lifts_them() -> follet::Result<()> {
    let height =
        |pit: &Pit| pit.world.balls.iter().map(|ball| 320.0 - ball.position.y).sum::<f64>() / 80.0;
    let mut run = Headless::with_size(Pit::new(), 480, 320);
    assert!(height(run.ticks(240).game()) < 80.0);
    run.point_at(vec2(240.0, 130.0)).send(Event::ButtonDown(Button::Left));
    assert!(height(run.ticks(240).game()) > 110.0);
    run.check_frame("examples/pictures/09_physics.png")
}
