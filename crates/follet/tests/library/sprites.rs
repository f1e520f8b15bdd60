use follet::prelude::*;

use crate::support::*;

struct Wedge(Surface, Vec2);

impl Sprite for Wedge {
    fn image(&self) -> &Surface {
        &self.0
    }

    fn rect(&self) -> Rect {
        self.0.rect().moved(self.1)
    }
}

fn wedge(color: Color, x: f32, y: f32) -> Wedge {
    Wedge(
        Surface::from_fn(8, 8, |x, y| if x <= y { color } else { Color::TRANSPARENT }),
        vec2(x, y),
    )
}

#[test]
fn a_group_draws_later_sprites_on_top() {
    let group: Group<Wedge> =
        [wedge(Color::RED, 0.0, 0.0), wedge(Color::BLUE, 0.0, 1.0)].into_iter().collect();
    let mut screen = Surface::new(9, 9);
    group.draw(&mut screen);
    assert_eq!((count_of(&screen, Color::BLUE), count_of(&screen, Color::RED)), (36, 8));
}

#[test]
fn sprites_touch_by_their_pixels_not_their_rectangles() {
    let group: Group<Wedge> =
        [wedge(Color::RED, 5.0, -5.0), wedge(Color::RED, 3.0, 3.0)].into_iter().collect();
    let touched: Vec<Vec2> =
        group.touching(&wedge(Color::RED, 0.0, 0.0), Collide::Mask).map(|wedge| wedge.1).collect();
    assert_eq!(touched, [vec2(3.0, 3.0)]);
}

#[test]
fn an_animation_shows_each_frame_for_its_ticks() {
    let animation = Animation::new([1, 2, 3].map(|width| Surface::new(width, 1)), 2);
    assert_eq!([0, 1, 2, 5, 6].map(|tick| animation.frame(tick).width()), [1, 1, 2, 3, 1]);
}

#[test]
fn particles_move_and_then_vanish() {
    let mut particles = Particles::default();
    particles.add(Particle { velocity: vec2(2.0, 0.0), life: 3, ..Particle::default() });
    particles.update();
    particles.update();
    assert_eq!(particles.iter().next().unwrap().position, vec2(4.0, 0.0));
    particles.update();
    assert_eq!(particles.iter().len(), 0);
}
