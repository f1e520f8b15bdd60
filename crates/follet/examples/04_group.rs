//! Two sprites in a group. The group updates them, draws them and finds out when they meet.

use follet::prelude::*;

struct Fish {
    image: Surface,
    rect: Rect,
    speed: f32,
}

impl Sprite for Fish {
    fn image(&self) -> &Surface {
        &self.image
    }

    fn rect(&self) -> Rect {
        self.rect
    }

    fn look(&self) -> Look {
        Look::new().flip(self.speed < 0.0, false)
    }

    fn update(&mut self, _: &mut Tick) {
        self.rect.position.x += self.speed;
        if self.rect.left() < 0.0 || self.rect.right() > 480.0 {
            self.speed = -self.speed;
        }
    }
}

struct Tank {
    fish: Group<Fish>,
}

impl Tank {
    fn new() -> follet::Result<Self> {
        let image = Assets::new().image("fish.png")?;
        let mut fish = Group::new();
        for (position, speed) in [(vec2(20.0, 120.0), 2.0), (vec2(380.0, 140.0), -3.0)] {
            fish.add(Fish { image: image.clone(), rect: image.rect().moved(position), speed });
        }
        Ok(Self { fish })
    }
}

impl Game for Tank {
    fn update(&mut self, tick: &mut Tick) {
        self.fish.update(tick);
        self.fish.for_each_pair(Collide::Rect, |left, right| {
            left.speed = -left.speed.abs();
            right.speed = right.speed.abs();
        });
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x12507a));
        self.fish.draw(screen);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Group", 480, 320).run(Tank::new()?)
}

#[test]
fn the_fish_turn_round_when_they_meet() -> follet::Result<()> {
    let mut run = Headless::with_size(Tank::new()?, 480, 320);
    let fish = &run.ticks(75).game().fish;
    assert_eq!((fish[0].speed, fish[1].speed), (-2.0, 3.0));
    run.check_frame("examples/pictures/04_group.png")
}
