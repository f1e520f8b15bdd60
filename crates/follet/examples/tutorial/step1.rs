//! The tutorial's first step: a window, and a runner on the ground.

use follet::prelude::*;

const GROUND: f32 = 200.0;

struct Desert {
    running: Animation,
    ticks: u64,
}

impl Desert {
    fn new() -> follet::Result<Self> {
        let sheet = Assets::new().image("runner.png")?;
        Ok(Self { running: Animation::new(sheet.frames(3, 1), 5), ticks: 0 })
    }
}

impl Game for Desert {
    fn update(&mut self, _tick: &mut Tick) {
        self.ticks += 1;
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::SKYBLUE);
        screen.fill_rect(Rect::new(0.0, GROUND, 640.0, 40.0), Color::hex(0xe8c07a));
        screen.blit(self.running.frame(self.ticks), vec2(60.0, GROUND - 58.0));
    }
}

fn main() -> follet::Result<()> {
    Window::new("Runner", 640, 240).run(Desert::new()?)
}
