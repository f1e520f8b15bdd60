//! However `Game::draw` gathers its calls, the pixels are those of drawing each at once.

use follet::prelude::*;

struct Scene<F>(F);

impl<F: Fn(&mut Surface)> Game for Scene<F> {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, screen: &mut Surface) {
        self.0(screen);
    }

    fn field(&self) -> Option<Field> {
        Some(Field::new(500, 700))
    }
}

fn assert_as_if_at_once(draw: impl Fn(&mut Surface)) {
    let mut at_once = Surface::new(500, 700);
    draw(&mut at_once);
    assert!(*Headless::new(Scene(draw)).frame() == at_once);
}

fn speckled(width: u32, height: u32) -> Surface {
    Surface::from_fn(width, height, |x, y| {
        Color::rgba(x as u8, y as u8, 90, [255, 255, 255, 0, 99][(x / 9 + y / 7) as usize % 5])
    })
}

fn draw_anything(screen: &mut Surface, images: &[Surface], random: &mut Random) {
    let mut point = || vec2(random.number(-60.0..560.0), random.number(-60.0..760.0));
    let (at, far) = (point(), point());
    let points = [at, at + (far - at) / 9.0, at.lerp(point(), 0.2), at.lerp(point(), 0.1), far];
    let (size, image) = (random.number(0.0..90.0), random.pick(images).unwrap());
    let (rect, width) = (Rect::new(at.x, at.y, size, random.number(0.0..200.0)), size / 9.0);
    let color = Color::rgba(random.integer(0..=255), 9, 200, *random.pick(&[255, 90]).unwrap());
    screen.set_antialias(random.chance(0.7));
    match random.integer(0..=17) {
        0 => screen.blit_with(image, at, Look::centered().rotate(4.0 * size).scale(width / 5.0)),
        1 => screen.blit_with(image, at, Look::new().scale(width / 5.0).tint(color)),
        2 => screen.blit_with(image, at, Look::new().flip(true, false).blend(Blend::Add)),
        3 => screen.blit_part(image, Rect::new(width - 5.0, 3.0, size, 20.0), at, Look::centered()),
        4 => screen.fill_rect(rect, color),
        5 => screen.stroke_rect(rect, width, color),
        6 => screen.fill_circle(at, size, color),
        7 => screen.stroke_circle(at, size, width, color),
        8 => screen.fill_rounded_rect(rect, width, color),
        9 => screen.stroke_ellipse(rect, width, color),
        10 => screen.draw_arc(rect, at.x, at.y, 3.0 * width, color),
        11 => screen.draw_line(at, far, width, color),
        12 => screen.fill_polygon(&points[..random.integer(3..=5)], color),
        13 => screen.stroke_polygon(&points, width, color),
        _ => screen.blit(image, at),
    }
}

#[test]
fn every_kind_of_call_in_a_crowd() {
    let images = [speckled(37, 20), speckled(64, 64), speckled(70, 250)];
    for seed in 0..6 {
        assert_as_if_at_once(|screen| {
            let mut random = Random::new(seed);
            screen.fill(Color::NAVY);
            for count in 0..1500 {
                draw_anything(screen, &images, &mut random);
                match (seed, count) {
                    (1, 700) => screen.set_clip(Some(Rect::new(30.0, 41.0, 300.0, 500.0))),
                    (2, 700) => screen.set_camera(Some(Camera { zoom: 1.3, ..screen.camera() })),
                    (3, 700) => screen.blit(&screen.clone(), vec2(9.0, 9.0)),
                    (4, 700) => screen.set_pixel(vec2(5.0, 5.0), Color::RED),
                    _ => {}
                }
            }
        });
    }
}

#[test]
fn a_pixel_that_is_read_shows_all_that_was_drawn_before() {
    assert_as_if_at_once(|screen| {
        for step in 0..250 {
            let (spot, color) = (Vec2::splat(2.0 * step as f32), Color::rgb(step, 1, 2));
            screen.fill_circle(spot, 9.0, color);
            assert!(step < 100 || screen.pixel(spot) == color);
        }
    });
}

#[test]
fn a_picture_is_drawn_as_it_was_at_the_call() {
    assert_as_if_at_once(|screen| {
        let mut tile = Surface::new(8, 8);
        for row in 0..20 {
            tile.fill(Color::rgb(9 * row, 0, 0));
            for column in 0..40 {
                screen.blit(&tile, 9.0 * vec2(column as f32, row.into()));
            }
        }
    });
}
