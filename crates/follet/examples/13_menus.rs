//! Menus that keys, pointer, touch and gamepads all work, at a size that suits each.

use follet::prelude::*;

const SKIES: [Color; 3] = [Color::SKYBLUE, Color::TOMATO, Color::NAVY];

#[derive(Clone, Copy)]
enum Screen {
    Main,
    Pads,
}

struct Options {
    menus: Menus<Screen>,
    name: String,
    sky: usize,
    has_sun: bool,
    sun_size: f32,
}

impl Options {
    fn new() -> Self {
        Self {
            menus: Menus::at(Screen::Main),
            name: String::new(),
            sky: 0,
            has_sun: true,
            sun_size: 0.5,
        }
    }
}

impl Game for Options {
    fn update(&mut self, tick: &mut Tick) {
        let menus = &mut self.menus;
        match menus.update(tick) {
            Some(Screen::Main) => {
                menus.title("Options");
                if menus.text_field("Name", &mut self.name, 16) {
                    tick.set_title(format!("Hello, {}", self.name));
                }
                menus.choice("Sky", &mut self.sky, &["Day", "Dusk", "Night"]);
                menus.toggle("Sun", &mut self.has_sun);
                menus.slider("Its size", &mut self.sun_size);
                menus.link("Gamepads", Screen::Pads);
            }
            Some(Screen::Pads) => {
                menus.text("Each gamepad that is connected, with its left stick:");
                for (number, pad) in tick.input.pads() {
                    menus.item(format!("Pad {number}"), pad.left_stick);
                }
                menus.back_button("Back");
            }
            None => {}
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(SKIES[self.sky]);
        if self.has_sun {
            screen.fill_circle(vec2(70.0, 70.0), 120.0 * self.sun_size, Color::GOLD);
        }
    }

    fn has_overlay(&self) -> bool {
        true
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        self.menus.draw(overlay);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Menus", 720, 480).run(Options::new())
}

#[test]
fn a_test_finds_each_control_by_its_label() -> follet::Result<()> {
    let mut run = Headless::with_size(Options::new(), 480, 320);
    run.choose("Sky")?.choose("Name")?.type_text("Núria");
    assert_eq!((run.game().sky, run.game().name.as_str()), (1, "Núria"));
    run.check_window("examples/pictures/13_menus.png")
}
