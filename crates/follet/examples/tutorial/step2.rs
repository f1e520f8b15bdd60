//! The tutorial's second step: the runner is a sprite, and jumps.

use follet::prelude::*;

const GROUND: f32 = 200.0;
const JUMP_SPEED: f32 = 13.0;
const GRAVITY: f32 = 0.7;

struct Runner {
    running: Animation,
    ticks: u64,
    rect: Rect,
    fall_speed: f32,
}

impl Runner {
    fn new(assets: &Assets) -> follet::Result<Self> {
        let running = Animation::new(assets.image("runner.png")?.frames(3, 1), 5);
        let rect = Rect::anchored(Anchor::BottomLeft, vec2(60.0, GROUND), running.frame(0).size());
        Ok(Self { running, ticks: 0, rect, fall_speed: 0.0 })
    }
}

impl Sprite for Runner {
    fn image(&self) -> &Surface {
        self.running.frame(self.ticks)
    }

    fn rect(&self) -> Rect {
        self.rect
    }

    fn update(&mut self, tick: &mut Tick) {
        self.fall_speed += GRAVITY;
        self.rect.position.y += self.fall_speed;
        if self.rect.bottom() >= GROUND {
            self.rect.set_bottom(GROUND);
            self.fall_speed = 0.0;
            self.ticks += 1;
            if tick.input.held(Key::Space) {
                self.fall_speed = -JUMP_SPEED;
            }
        }
    }
}

struct Desert {
    runner: Runner,
}

impl Desert {
    fn new() -> follet::Result<Self> {
        let assets = Assets::new();
        Ok(Self { runner: Runner::new(&assets)? })
    }
}

impl Game for Desert {
    fn update(&mut self, tick: &mut Tick) {
        self.runner.update(tick);
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::SKYBLUE);
        screen.fill_rect(Rect::new(0.0, GROUND, 640.0, 40.0), Color::hex(0xe8c07a));
        self.runner.draw(screen);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Runner", 640, 240).run(Desert::new()?)
}
