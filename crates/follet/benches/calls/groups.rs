use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::{screen, sprite, time};

const COUNTS: [usize; 3] = [10, 1000, 100_000];
const SIDES: [u32; 10] = [4, 8, 8, 12, 16, 16, 16, 24, 32, 100];

#[derive(Clone)]
struct Thing {
    image: Surface,
    rect: Rect,
    layer: i32,
}

impl Sprite for Thing {
    fn image(&self) -> &Surface {
        &self.image
    }

    fn rect(&self) -> Rect {
        self.rect
    }

    fn layer(&self) -> i32 {
        self.layer
    }
}

/// Sprites of mixed sizes, strewn over a field.
fn things(count: usize, field: UVec2) -> Group<Thing> {
    let (images, mut state) = (SIDES.map(|side| sprite(side, side)), 1u32);
    let mut below = |limit: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((state >> 8) % limit) as f32
    };
    let thing = |image: &Surface| {
        let rect = Rect { position: vec2(below(field.x), below(field.y)), size: image.size() };
        Thing { image: image.clone(), rect, layer: 0 }
    };
    images.iter().cycle().take(count).map(thing).collect()
}

/// A square that is as crowded whatever the count.
fn field(count: usize) -> UVec2 {
    UVec2::splat(60 * count.isqrt() as u32)
}

pub fn drawing(criterion: &mut Criterion) {
    let mut screen = screen();
    for count in COUNTS {
        let on_screen = things(count, uvec2(1000, 500));
        let mut layered = on_screen.clone();
        layered.iter_mut().for_each(|thing| thing.layer = thing.rect.bottom() as i32);
        let world = things(count, field(count));
        for (name, group) in [("screen", on_screen), ("layered", layered), ("world", world)] {
            time(criterion, format!("group-draw/{name}/{count}"), || group.draw(&mut screen));
        }
    }
}

pub fn collisions(criterion: &mut Criterion) {
    for count in COUNTS {
        let mixed = things(count, field(count));
        let [mut giant, mut far, mut wall] = [(); 3].map(|()| mixed.clone());
        let side = field(count).x.min(2000);
        giant[0].image = sprite(side, side);
        giant[0].rect = giant[0].image.rect();
        far[0].rect.position = Vec2::splat(1e9);
        wall[0].rect = Rect::new(0.0, -1e9, 4.0, 2e9);
        let layouts = [("mixed", &mixed), ("giant", &giant), ("far", &far), ("wall", &wall)];
        for (name, by) in
            [("rect", Collide::Rect), ("circle", Collide::Circle), ("mask", Collide::Mask)]
        {
            time(criterion, format!("touching/{name}/{count}"), || {
                mixed.touching(&mixed[9], by).count()
            });
            for (layout, group) in layouts {
                let (mut all, mut met) = (group.clone(), 0);
                time(criterion, format!("pairs/{name}/{layout}/{count}"), || {
                    all.for_each_pair(by, |_, _| met += 1);
                });
                let (few, many) = group.split_at(count / 5);
                let [mut few, mut many] = [few, many].map(|part| Group::from_iter(part.to_vec()));
                time(criterion, format!("between/{name}/{layout}/{count}"), || {
                    few.for_each_pair_with(&mut many, by, |_, _| met += 1);
                });
                std::hint::black_box(met);
            }
        }
    }
}
