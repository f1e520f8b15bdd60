use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

struct Block {
    image: Surface,
    rect: Rect,
    layer: i32,
    lives: u32,
}

impl Sprite for Block {
    fn image(&self) -> &Surface {
        &self.image
    }

    fn rect(&self) -> Rect {
        self.rect
    }

    fn update(&mut self, _: &mut Tick) {
        self.lives -= 1;
    }

    fn is_alive(&self) -> bool {
        self.lives > 0
    }

    fn layer(&self) -> i32 {
        self.layer
    }
}

fn block(color: Color, x: f32, y: f32) -> Block {
    let image = Surface::filled(10, 10, color);
    Block { image, rect: Rect::new(x, y, 10.0, 10.0), layer: 0, lives: 1 }
}

fn row(xs: &[f32]) -> Group<Block> {
    xs.iter().map(|&x| block(Color::RED, x, 0.0)).collect()
}

#[test]
fn a_higher_layer_covers_a_later_sprite() {
    let mut group: Group<Box<dyn Sprite>> = Group::new();
    group.add(Box::new(Block { layer: 1, ..block(Color::RED, 0.0, 0.0) }));
    group.add(Box::new(block(Color::BLUE, 5.0, 0.0)));
    let mut screen = Surface::new(40, 20);
    group.draw(&mut screen);
    assert_eq!((count_of(&screen, Color::RED), count_of(&screen, Color::BLUE)), (100, 50));
    let camera = Camera { center: vec2(10.0, 5.0), zoom: 2.0, size: screen.size() };
    group.draw_through(&mut screen, &camera);
    assert_eq!((count_of(&screen, Color::RED), count_of(&screen, Color::BLUE)), (400, 200));
}

#[test]
fn updating_removes_the_dead() {
    let mut run = probe(|group: &mut Group<Block>, tick| group.update(tick));
    run.game_mut()
        .state
        .extend([0, 3, 1, 2].map(|lives| Block { lives, ..block(Color::RED, 0.0, 0.0) }));
    assert_eq!([(); 3].map(|()| run.ticks(1).game().state.len()), [2, 1, 0]);
}

#[test]
fn circles_miss_where_only_the_corners_overlap() {
    let (middle, corner, side) =
        [(0.0, 0.0), (8.0, 8.0), (9.0, 0.0)].map(|(x, y)| block(Color::RED, x, y)).into();
    assert!(middle.touches(&corner, Collide::Rect) && !middle.touches(&corner, Collide::Circle));
    let mut group: Group<Block> = [corner, side].into_iter().collect();
    assert_eq!(group.remove_touching(&middle, Collide::Circle)[0].rect.left(), 9.0);
    assert_eq!(group.len(), 1);
}

#[test]
fn each_touching_pair_meets_once_by_any_measure() {
    for by in [Collide::Rect, Collide::Circle, Collide::Mask] {
        let mut met = Vec::new();
        row(&[16.0, 0.0, 8.0, 26.0])
            .for_each_pair(by, |a, b| met.push((a.rect.left(), b.rect.left())));
        assert_eq!(met, [(16.0, 8.0), (0.0, 8.0)]);
    }
}

#[test]
fn a_spent_bullet_hits_no_second_target() {
    let (mut bullets, mut targets) = (row(&[5.0, 100.0]), row(&[0.0, 10.0]));
    bullets.for_each_pair_with(&mut targets, Collide::Rect, |bullet, target| {
        (bullet.lives, target.lives) = (0, 0);
    });
    assert_eq!((bullets.len(), targets.len()), (1, 1));
    assert_eq!((bullets[0].rect.left(), targets[0].rect.left()), (100.0, 10.0));
}

#[test]
fn touched_sprites_can_be_changed() {
    let (mut bricks, mut ball) = (row(&[0.0, 20.0]), block(Color::RED, 0.0, 0.0));
    ball.rect.set_center_x(22.0);
    ball.rect.set_center_y(14.0);
    bricks.touching_mut(&ball, Collide::Rect).for_each(|brick| brick.lives += 1);
    assert_eq!((ball.rect.position, bricks[0].lives, bricks[1].lives), (vec2(17.0, 9.0), 1, 2));
}

fn rects() -> impl Strategy<Value = Vec<Rect>> {
    let odd =
        &[0.0, -0.0, -3.0, 1e-9, 5e3, -1e30, 3e38, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let number = move |range: std::ops::Range<i32>, odds| prop_oneof![odds => range.prop_map(|whole| whole as f32), 1 => prop::sample::select(&odd[..])];
    prop_oneof![Just(8), Just(10_000)].prop_flat_map(move |odds| {
        let rect = [
            number(-60..60, odds),
            number(-200..200, odds),
            number(1..30, odds),
            number(1..30, odds),
        ];
        prop::collection::vec(rect.prop_map(|[x, y, w, h]| Rect::new(x, y, w, h)), 0..80)
    })
}

fn every_overlap(these: &[Rect], those: &[Rect]) -> Vec<(usize, usize)> {
    let all = (0..these.len()).flat_map(|a| (0..those.len()).map(move |b| (a, b)));
    all.filter(|&(a, b)| these[a].overlaps(those[b])).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_broad_phase_finds_what_trying_every_pair_does(these in rects(), those in rects()) {
        prop_assert_eq!(Rect::overlapping_pairs_between(&these, &those), every_overlap(&these, &those));
        let mut among = every_overlap(&these, &these);
        among.retain(|(a, b)| a < b);
        prop_assert_eq!(Rect::overlapping_pairs(&these), among);
    }
}
