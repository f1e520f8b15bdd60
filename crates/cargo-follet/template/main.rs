use follet::prelude::*;

struct MyGame {
    image: Surface,
    position: Vec2,
}

impl MyGame {
    fn new() -> follet::Result<Self> {
        let image = Assets::new().image("cactus.png")?;
        Ok(Self { image, position: vec2(320.0, 240.0) })
    }
}

impl Game for MyGame {
    fn update(&mut self, tick: &mut Tick) {
        self.position += tick.input.direction() * 4.0;
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::SKYBLUE);
        screen.blit_with(&self.image, self.position, Look::centered());
        screen.draw_text("Press the arrows", vec2(10.0, 6.0), TextStyle::new(Color::NAVY).size(24.0));
    }
}

fn main() -> follet::Result<()> {
    Window::new("My game", 640, 480).run(MyGame::new()?)
}

#[test]
fn the_right_arrow_moves_right() -> follet::Result<()> {
    let mut run = Headless::new(MyGame::new()?);
    run.hold(Key::ArrowRight).ticks(10);
    assert_eq!(run.game().position.x, 360.0);
    Ok(())
}
