//! One step for each key press. `pressed` is true for one tick; `held` is true while the key is down.

use follet::prelude::*;

const CELL: f32 = 40.0;
const LAST_CELL: Vec2 = vec2(11.0, 7.0);
const STEPS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, vec2(-1.0, 0.0)),
    (Key::ArrowRight, vec2(1.0, 0.0)),
    (Key::ArrowUp, vec2(0.0, -1.0)),
    (Key::ArrowDown, vec2(0.0, 1.0)),
];

#[derive(Default)]
struct Walker {
    cell: Vec2,
    trail: Vec<Vec2>,
}

impl Game for Walker {
    fn update(&mut self, tick: &mut Tick) {
        for (key, step) in STEPS {
            if tick.input.pressed(key) {
                self.trail.push(self.cell);
                self.cell = (self.cell + step).clamp(Vec2::ZERO, LAST_CELL);
            }
        }
        if tick.input.pressed(Key::Escape) {
            tick.quit();
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::TEAL);
        for &cell in &self.trail {
            screen.fill_circle((cell + 0.5) * CELL, 5.0, Color::SKYBLUE);
        }
        let square = Rect::centered((self.cell + 0.5) * CELL, vec2(32.0, 32.0));
        screen.fill_rounded_rect(square, 6.0, Color::GOLD);
        screen.draw_text(
            "Press the arrows",
            vec2(8.0, 290.0),
            TextStyle::new(Color::WHITE).size(24.0),
        );
    }
}

fn main() -> follet::Result<()> {
    Window::new("Keys", 480, 320).run(Walker::default())
}

#[test]
fn a_held_key_takes_one_step() -> follet::Result<()> {
    let mut run = Headless::with_size(Walker::default(), 480, 320);
    run.hold(Key::ArrowDown).ticks(60).release(Key::ArrowDown);
    assert_eq!(run.game().cell, vec2(0.0, 1.0));
    for _ in 0..3 {
        run.tap(Key::ArrowRight).tap(Key::ArrowRight).tap(Key::ArrowDown);
    }
    assert_eq!(run.game().cell, vec2(6.0, 4.0));
    run.check_frame("examples/pictures/02_keys.png")
}
