//! A map from text, seen from above. A pad's right stick aims the torch, and its trigger widens it.

use follet::prelude::*;

const CAVE: &str = "\
###############
#......#......#
#.##...#..##..#
#.#.......#...#
#....P.....#..#
#..#......##..#
#..###........#
#.......#..#..#
#.......#.....#
###############";

struct Cave {
    map: TileMap,
    walker: Mover,
    aim: f32,
    spread: f32,
}

impl Cave {
    fn new() -> follet::Result<Self> {
        let mut rock = Surface::filled(32, 32, Color::hex(0x4a4468));
        rock.stroke_rect(rock.rect(), 1.0, Color::hex(0x38334f));
        let map = TileMap::from_text(CAVE, &[('#', TileKind::solid(&rock))])?;
        let walker = Mover::new(map.object("P")?.rect.inflated(vec2(-12.0, -12.0)));
        Ok(Self { map, walker, aim: 0.0, spread: 40.0 })
    }
}

impl Game for Cave {
    fn update(&mut self, tick: &mut Tick) {
        let (way, pad) = (tick.input.direction(), tick.input.pad(1).unwrap_or_default());
        self.walker.velocity = way * 3.0;
        self.walker.move_through(&self.map, &[]);
        if let Some(aim) = pad.right_stick.try_normalize().or(way.try_normalize()) {
            self.aim = angle_of(aim);
        }
        self.spread = 40.0 + 140.0 * pad.right_trigger;
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x14111f));
        let eye = self.walker.rect.center();
        let mut light = vec![eye];
        for step in -100..=100 {
            let far = eye + polar(self.aim + self.spread * step as f32 / 100.0, 300.0);
            light.push(self.map.ray(eye, far).map_or(far, |hit| hit.point));
        }
        screen.fill_polygon(&light, Color::GOLD.faded(0.4));
        self.map.draw(screen);
        screen.fill_rounded_rect(self.walker.rect, 6.0, Color::WHITE);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Tiles", 480, 320).run(Cave::new()?)
}

#[test]
fn a_wall_stops_the_walker_and_a_pad_aims_the_torch() -> follet::Result<()> {
    let mut run = Headless::with_size(Cave::new()?, 480, 320);
    assert_eq!(run.hold(Key::KeyD).ticks(100).game().walker.rect.right(), 352.0);
    let pad = Pad { right_stick: Vec2::NEG_X, right_trigger: 0.2, ..Pad::default() };
    run.send(Event::PadMoved(1, pad)).ticks(1).check_frame("examples/pictures/12_tiles.png")
}
