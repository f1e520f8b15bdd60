//! Masks: sprites touch only where their visible pixels do. Move the fish with the mouse.

use follet::prelude::*;

struct Animal {
    image: Surface,
    center: Vec2,
    angle: f32,
}

impl Sprite for Animal {
    fn image(&self) -> &Surface {
        &self.image
    }

    fn rect(&self) -> Rect {
        Rect::centered(self.center, self.image.size())
    }

    // The mask turns with the picture.
    fn look(&self) -> Look {
        Look::centered().rotate(self.angle)
    }
}

struct Sea {
    fish: Animal,
    shark: Animal,
}

impl Sea {
    fn new() -> follet::Result<Self> {
        let assets = Assets::new();
        let animal = |image| Animal { image, center: vec2(240.0, 160.0), angle: 0.0 };
        Ok(Self {
            fish: animal(assets.image("fish.png")?),
            shark: animal(assets.image("shark.png")?),
        })
    }
}

impl Game for Sea {
    fn update(&mut self, tick: &mut Tick) {
        self.fish.center = tick.input.pointer();
        self.shark.angle += 0.25;
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x12507a));
        for animal in [&self.shark, &self.fish] {
            animal.draw(screen);
            screen.stroke_rect(animal.rect(), 1.0, Color::SKYBLUE);
        }
        let by_rect = self.fish.touches(&self.shark, Collide::Rect);
        let by_mask = self.fish.touches(&self.shark, Collide::Mask);
        let text = format!("Rectangles touch: {by_rect}\nPixels touch: {by_mask}");
        screen.draw_text(&text, vec2(8.0, 4.0), TextStyle::new(Color::WHITE).size(24.0));
    }

    // Press F3 to see this.
    fn draw_debug(&self, screen: &mut Surface, _: f32) {
        self.shark.footprint().draw(screen, Color::RED);
        self.fish.footprint().draw(screen, Color::LIME);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Masks", 480, 320).run(Sea::new()?)
}

#[test]
fn a_clear_corner_does_not_touch() -> follet::Result<()> {
    let mut run = Headless::with_size(Sea::new()?, 480, 320);
    let Sea { fish, shark } = run.point_at(vec2(240.0, 160.0)).ticks(1).game();
    assert!(fish.touches(shark, Collide::Mask));
    let Sea { fish, shark } = run.point_at(vec2(365.0, 105.0)).ticks(40).game();
    assert!(fish.touches(shark, Collide::Rect) && !fish.touches(shark, Collide::Mask));
    run.check_frame("examples/pictures/07_masks.png")
}
