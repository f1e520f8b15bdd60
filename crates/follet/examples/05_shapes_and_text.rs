//! Shapes, and text in the built-in font and in a font file. Type to write.

use follet::prelude::*;

struct Poster {
    font: Font,
    typed: String,
}

impl Poster {
    fn new() -> follet::Result<Self> {
        Ok(Self { font: Assets::new().font("font.ttf")?, typed: String::new() })
    }
}

impl Game for Poster {
    fn update(&mut self, tick: &mut Tick) {
        self.typed += &tick.input.text();
        if tick.input.pressed(Key::Backspace) {
            self.typed.pop();
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x2b1f33));
        let title = TextStyle::new(Color::GOLD).size(36.0).bold().anchor(Anchor::MidTop);
        screen.draw_text("Shapes and text", vec2(240.0, 10.0), title);

        screen.fill_rect(Rect::new(30.0, 70.0, 60.0, 50.0), Color::TOMATO);
        screen.fill_rounded_rect(Rect::new(120.0, 70.0, 60.0, 50.0), 12.0, Color::ORANGE);
        screen.fill_circle(vec2(240.0, 95.0), 25.0, Color::GOLD);
        screen.fill_ellipse(Rect::new(300.0, 78.0, 60.0, 34.0), Color::LIME);
        let triangle = [vec2(390.0, 120.0), vec2(420.0, 70.0), vec2(450.0, 120.0)];
        screen.fill_polygon(&triangle, Color::SKYBLUE);

        screen.stroke_rect(Rect::new(30.0, 140.0, 60.0, 50.0), 3.0, Color::TOMATO);
        screen.draw_line(vec2(120.0, 190.0), vec2(180.0, 140.0), 3.0, Color::ORANGE);
        screen.stroke_circle(vec2(240.0, 165.0), 25.0, 3.0, Color::GOLD);
        screen.draw_arc(Rect::new(300.0, 140.0, 60.0, 50.0), 45.0, 315.0, 3.0, Color::LIME);
        let zigzag =
            [vec2(390.0, 190.0), vec2(410.0, 140.0), vec2(430.0, 190.0), vec2(450.0, 140.0)];
        screen.draw_polyline(&zigzag, 3.0, Color::SKYBLUE);

        let prose = TextStyle::new(Color::WHITE).font(&self.font).size(32.0).wrap(420.0);
        screen.draw_text(format!("Type here: {}_", self.typed), vec2(30.0, 220.0), prose);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Shapes and text", 480, 320).run(Poster::new()?)
}

#[test]
fn typed_text_is_shown() -> follet::Result<()> {
    let mut run = Headless::with_size(Poster::new()?, 480, 320);
    run.type_text("un follet dolç i intel·ligent, que dibuixa!!").tap(Key::Backspace);
    assert!(run.game().typed.ends_with("dibuixa!"));
    run.check_frame("examples/pictures/05_shapes_and_text.png")
}
