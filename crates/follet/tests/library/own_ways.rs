//! A group goes by a sprite's own `draw` and `touches`.

use follet::prelude::*;

use crate::support::*;

struct Plain(Surface, Rect);

impl Sprite for Plain {
    fn image(&self) -> &Surface {
        &self.0
    }

    fn rect(&self) -> Rect {
        self.1
    }
}

/// It reads the screen, draws a shape and touches all or nothing.
struct Odd(Plain, bool);

impl Sprite for Odd {
    fn image(&self) -> &Surface {
        self.0.image()
    }

    fn rect(&self) -> Rect {
        self.0.rect()
    }

    fn draw(&self, screen: &mut Surface) {
        let under = screen.pixel(self.rect().center());
        self.0.draw(screen);
        screen.fill_circle(self.rect().center(), 3.0, under);
        screen.set_clip(Some(self.rect().inflated(Vec2::splat(9.0))));
        screen.blit(&screen.clone(), Vec2::ONE);
        screen.set_clip(None);
    }

    fn touches(&self, _: &dyn Sprite, _: Collide) -> bool {
        self.1
    }
}

fn plain(x: f32) -> Plain {
    Plain(Surface::filled(8, 8, Color::RED), Rect::new(x, 0.0, 8.0, 8.0))
}

#[test]
fn a_group_draws_what_its_sprites_would_one_by_one() {
    let (mut random, mut group) = (Random::new(1), Group::<Box<dyn Sprite>>::new());
    for _ in 0..60 {
        let place = Rect::new(random.number(0.0..30.0), random.number(0.0..30.0), 12.0, 12.0);
        let sprite = Plain(random_picture(&mut random, 12, 12), place);
        group.add(if random.chance(0.3) { Box::new(Odd(sprite, false)) } else { Box::new(sprite) });
    }
    let [mut together, mut singly] = [(); 2].map(|()| Surface::filled(40, 40, Color::NAVY));
    group.draw(&mut together);
    group.iter().for_each(|sprite| sprite.draw(&mut singly));
    assert_eq!(together, singly);
}

#[test]
fn a_sprites_own_touches_decides_on_either_side() {
    for by in [Collide::Rect, Collide::Circle, Collide::Mask] {
        for (x, touches) in [(0.0, false), (90.0, true)] {
            let mut odd = Group::from_iter([Odd(plain(x), touches)]);
            let mut usual = Group::from_iter([plain(0.0)]);
            assert_eq!([odd.touches(&usual[0], by), usual.touches(&odd[0], by)], [touches; 2]);
            assert_eq!(odd.touching_mut(&usual[0], by).count(), usize::from(touches));
            assert_eq!(usual.remove_touching(&odd[0], by).len(), usize::from(touches));
        }
        let mut ghosts = Group::from_iter([0.0, 1.0].map(|x| Odd(plain(x), false)));
        ghosts.for_each_pair(by, |_, _| panic!("two ghosts met"));
        let mut solid = Group::from_iter([plain(0.0)]);
        solid.for_each_pair_with(&mut ghosts, by, |_, _| panic!("a ghost was met"));
    }
}
