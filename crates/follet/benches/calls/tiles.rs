use criterion::Criterion;
use follet::prelude::*;

use crate::inputs::time;

/// A 1920×1080 view of a small map and a large one, beside one scaled blit of that size.
pub fn maps(criterion: &mut Criterion) {
    let mut screen = Surface::new(1920, 1080);
    let tile = |shade| Surface::from_fn(16, 16, |x, y| Color::rgb(shade, 9 * x as u8, 9 * y as u8));
    let legend = [('#', TileKind::solid(&tile(0))), ('.', TileKind::new(&tile(200)))];
    let whole = Surface::from_fn(768, 432, |x, y| Color::rgb(x as u8, y as u8, 0));
    time(criterion, "tiles/one-blit", || {
        screen.blit_with(&whole, Vec2::ZERO, Look::new().scale(2.5))
    });
    for side in [64, 2000] {
        let mut random = Random::new(1);
        let mut row =
            |_| (0..side).map(|_| if random.chance(0.2) { '#' } else { '.' }).collect::<String>();
        let map = TileMap::from_text(&Vec::from_iter((0..side).map(&mut row)).join("\n"), &legend)
            .unwrap();
        let center = map.bounds().center();
        for zoom in [2.5, 1.0, 0.3] {
            let mut camera = Camera { center, zoom, size: screen.size() };
            time(criterion, format!("tiles/{side}/zoom-{zoom}"), || {
                camera.center = center + vec2(random.fraction(), random.fraction()) * 40.0;
                screen.set_camera(Some(camera));
                map.draw(&mut screen);
            });
        }
        time(criterion, format!("tiles/{side}/move"), || {
            let mut mover = Mover::new(Rect::centered(center, vec2(10.0, 14.0)));
            mover.velocity = polar(random.number(0.0..360.0), 4.0);
            mover.move_through(&map, &[]);
            mover
        });
        time(criterion, format!("tiles/{side}/ray"), || {
            let from = center + vec2(random.fraction(), random.fraction()) * 200.0;
            map.ray(from, from + polar(random.number(0.0..360.0), 200.0))
        });
    }
}
