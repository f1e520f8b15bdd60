//! The scene of peers/window.py, for start-up time, memory and CPU time. It takes the sprite's path.

use follet::prelude::*;

struct Scene {
    sprite: Surface,
    frame: u32,
}

impl Game for Scene {
    fn update(&mut self, _: &mut Tick) {
        self.frame += 1;
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::rgb(32, 33, 36));
        for index in 0..10 {
            screen.blit(&self.sprite, vec2(((index * 97 + self.frame * 5) % 1000) as f32, 300.0));
        }
        let style = TextStyle::new(Color::WHITE).size(24.0);
        screen.draw_text(format!("{:05}", self.frame), vec2(800.0, 10.0), style);
    }
}

fn main() -> follet::Result<()> {
    let sprite = Surface::load(std::env::args().nth(1).unwrap_or_default())?;
    Window::new("Window", 1000, 500).run(Scene { sprite, frame: 0 })
}
