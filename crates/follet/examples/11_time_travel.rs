//! Time travel: hold Backspace to rewind. F2 pauses, F6 and F7 step, and F9 saves a GIF.

use follet::prelude::*;

const THROW: Action =
    Action::new("throw", &[Key::Space, Key::PadSouth]).or_touch(Rect::new(0.0, 0.0, 480.0, 320.0));
const REWIND: Action = Action::new("rewind", &[Key::Backspace, Key::PadWest]);
const FLOOR: f32 = 250.0;

#[derive(Clone)]
struct Ball {
    position: Vec2,
    velocity: Vec2,
}

#[derive(Clone, Default)]
struct Fountain {
    balls: Vec<Ball>,
}

impl Game for Fountain {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.held(THROW) || tick.number.is_multiple_of(10) {
            let velocity = polar(tick.random.number(-110.0..-70.0), 9.0);
            self.balls.push(Ball { position: vec2(240.0, FLOOR), velocity });
        }
        for ball in &mut self.balls {
            ball.velocity.y += 0.2;
            ball.position += ball.velocity;
        }
        self.balls.retain(|ball| ball.position.y < FLOOR);
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::NAVY);
        for ball in &self.balls {
            screen.fill_circle(ball.position, 6.0, Color::GOLD);
        }
        screen.fill_rect(Rect::new(0.0, FLOOR, 480.0, 70.0), Color::TEAL);
        screen.draw_text(
            "Space throws more. Hold Backspace to rewind.",
            vec2(8.0, 4.0),
            Color::WHITE,
        );
    }
}

fn main() -> follet::Result<()> {
    let game = TimeTravel::new(Fountain::default()).rewind_on(REWIND);
    Window::new("Time travel", 480, 320).run(game)
}

#[test]
fn rewinding_shows_an_earlier_picture_again() -> follet::Result<()> {
    let mut run =
        Headless::with_size(TimeTravel::new(Fountain::default()).rewind_on(REWIND), 480, 320);
    let earlier = run.hold(THROW).ticks(80).frame().clone();
    assert!(*run.ticks(50).frame() != earlier);
    assert!(*run.hold(REWIND).ticks(50).frame() == earlier);
    run.check_frame("examples/pictures/11_time_travel.png")
}
