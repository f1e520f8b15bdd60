//! A camera on a world that is larger than the screen. The arrows swim, and the wheel zooms.

use follet::prelude::*;

struct Ocean {
    image: Surface,
    fish: Vec2,
    bubbles: Vec<(Vec2, f32)>,
    camera: Camera,
}

impl Ocean {
    fn new() -> follet::Result<Self> {
        let mut random = Random::new(1);
        let mut bubbles = Vec::new();
        for _ in 0..2000 {
            let center = vec2(random.number(-2000.0..2000.0), random.number(-2000.0..2000.0));
            bubbles.push((center, random.number(3.0..18.0)));
        }
        let camera = Camera::new(vec2(480.0, 320.0));
        Ok(Self { image: Assets::new().image("fish.png")?, fish: camera.center, bubbles, camera })
    }
}

impl Game for Ocean {
    fn update(&mut self, tick: &mut Tick) {
        self.fish += tick.input.direction() * 4.0;
        self.camera.zoom = (self.camera.zoom + 0.1 * tick.input.wheel()).clamp(0.3, 2.0);
        // The fish may stray this far from the middle before the camera moves.
        self.camera.follow(self.fish, vec2(80.0, 50.0));
    }

    fn draw(&self, screen: &mut Surface) {
        let camera = &self.camera;
        screen.fill(Color::hex(0x12507a));
        for &(center, radius) in &self.bubbles {
            screen.stroke_circle(
                camera.to_screen(center),
                radius * camera.zoom,
                2.0,
                Color::SKYBLUE,
            );
        }
        screen.blit_with(
            &self.image,
            camera.to_screen(self.fish),
            Look::centered().scale(camera.zoom),
        );
        // This is not in the world, so it does not go through the camera.
        let place = format!("x {:.0}  y {:.0}", self.fish.x, self.fish.y);
        screen.draw_text(&place, vec2(8.0, 4.0), TextStyle::new(Color::WHITE).size(24.0));
    }
}

fn main() -> follet::Result<()> {
    Window::new("Camera", 480, 320).run(Ocean::new()?)
}

#[test]
fn the_fish_stays_on_screen() -> follet::Result<()> {
    let mut run = Headless::with_size(Ocean::new()?, 480, 320);
    let ocean = run.hold(Key::ArrowRight).ticks(300).game();
    assert_eq!(ocean.fish.x, 1440.0);
    assert_eq!(ocean.camera.to_screen(ocean.fish), vec2(320.0, 160.0));
    run.check_frame("examples/pictures/08_camera.png")
}
