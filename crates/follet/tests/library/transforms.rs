use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

fn drawn(image: &Surface, position: Vec2, look: Look) -> Surface {
    let mut screen = Surface::new(170, 120);
    screen.blit_with(image, position, look);
    screen
}

fn scales() -> impl Strategy<Value = Vec2> {
    let factor = || prop_oneof![0.1..4.0f32, -4.0..-0.1f32, Just(1.0), Just(-1.0)];
    (factor(), factor()).prop_map(|(x, y)| vec2(x, y))
}

fn angles() -> impl Strategy<Value = f32> {
    prop_oneof![-400.0..400.0f32, -400.0..400.0f32, Just(0.0), Just(90.0), Just(180.0)]
}

proptest! {
    #![proptest_config(seeded(300))]

    /// In a ramp each pixel's colour tells where in the picture it came from.
    #[test]
    fn each_pixel_comes_from_the_right_place(scale in scales(), angle in angles(), x in 0..170, y in 0..120, is_smooth: bool) {
        let ramp = Surface::from_fn(64, 32, |x, y| Color::rgb(4 * x as u8 + 2, 8 * y as u8 + 4, 0));
        let look = Look::new().anchor(Anchor::MidBottom).stretch(scale).rotate(angle);
        let position = ivec2(x, y).as_vec2();
        let screen = drawn(&ramp, position, if is_smooth { look } else { look.pixelated() });
        let margin = if is_smooth { scale.abs().recip().max(Vec2::ONE) } else { Vec2::splat(0.02) };

        for point in points(&screen) {
            let unturned = Vec2::from_angle(-angle.to_radians()).rotate(point + 0.5 - position);
            let from_center = (unturned / scale.abs() + vec2(0.0, 16.0)) * scale.signum();
            let (beyond, color) = (from_center.abs() - vec2(32.0, 16.0), screen.pixel(point));
            if beyond.cmpgt(margin).any() {
                prop_assert_eq!(color.a, 0, "at {}", point);
            } else if beyond.cmplt(-margin).all() {
                let error = vec2(f32::from(color.r) / 4.0, f32::from(color.g) / 8.0) - vec2(32.0, 16.0) - from_center;
                prop_assert!(color.a == 255 && error.abs().max_element() <= 0.55, "{color:?} at {point} is off by {error}");
            }
        }
    }

    #[test]
    fn a_footprint_is_the_picture_with_square_pixels_but_for_rounding(seed: u64, scale in scales(), angle in angles(), is_smooth: bool) {
        let mut random = Random::new(seed);
        let image = random_picture(&mut random, 30, 20);
        let position = vec2(random.number(0.0..170.0), random.number(0.0..120.0));
        let look = Look::centered().stretch(scale).rotate(angle);
        let look = if is_smooth { look } else { look.pixelated() };
        let (screen, footprint) = (drawn(&image, position, look.pixelated()), Footprint::new(&image, position, look.opacity(0.1)));

        let mut outline = Surface::new(170, 120);
        footprint.draw(&mut outline, Color::RED);
        let collides = |point: Vec2| outline.pixel(point).a > 0;
        let differing = Vec::from_iter(points(&screen).filter(|&point| collides(point) != (screen.pixel(point).a > 127)));
        prop_assert!(differing.len() as f32 <= 0.002 * footprint.rect().size.element_product(), "{differing:?}");
        let dot = Surface::from_fn(1, 1, |_, _| Color::RED);
        let left_half = footprint.within(Rect::new(0.0, 0.0, position.x, 120.0));
        for point in points(&screen).filter(|point| point.distance(position) < 6.0) {
            let (dot, is_solid) = (Footprint::new(&dot, point, Look::new()), collides(point));
            prop_assert_eq!([footprint.touches(&dot), footprint.touches_rect(dot.rect())], [is_solid; 2]);
            prop_assert_eq!(dot.touches(&left_half), is_solid && point.x < position.x.floor());
        }
    }
}

#[test]
fn a_large_batch_of_turned_pictures_gives_the_pixels_of_single_blits() {
    let mut random = Random::new(1);
    let image = random_picture(&mut random, 50, 40);
    let mut sprite = |index: u32| {
        let look = Look::centered()
            .scale(random.number(0.3..2.0))
            .rotate((index % 3) as f32 * random.number(0.0..180.0));
        (&image, vec2(random.number(0.0..400.0), random.number(0.0..300.0)), look)
    };
    let batch: Vec<_> = (0..1200).map(&mut sprite).collect();
    let [mut single, mut batched] = [(); 2].map(|()| Surface::new(400, 300));
    batch.iter().for_each(|&(image, position, look)| single.blit_with(image, position, look));
    batched.blit_all(batch);
    assert_eq!(single, batched);
}

#[test]
fn a_shrunken_picture_averages_its_pixels() {
    let stripes =
        Surface::from_fn(256, 256, |x, _| if x % 8 == 0 { Color::WHITE } else { Color::BLACK });
    for angle in [0.0, 30.0] {
        let screen = drawn(&stripes, vec2(50.0, 50.0), Look::centered().scale(0.11).rotate(angle));
        assert!(
            points(&Surface::new(10, 10))
                .all(|point| screen.pixel(point + 45.0).r.abs_diff(32) <= 1)
        );
    }
}

#[test]
fn a_camera_maps_both_ways_and_follows_only_beyond_its_slack() {
    let mut camera = Camera { zoom: 0.5, ..Camera::new(vec2(640.0, 480.0)) };
    camera.follow(vec2(400.0, 640.0), Vec2::splat(70.0));
    assert_eq!(camera.center, vec2(320.0, 500.0));
    assert_eq!(camera.to_world(camera.to_screen(vec2(3.0, 4.0))), vec2(3.0, 4.0));
    assert_eq!(camera.fitted(vec2(1280.0, 960.0)).view(), camera.view());
}

#[test]
fn every_ease_rests_at_both_ends() {
    for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot] {
        assert_eq!(
            [-1.0, 0.0, 1.0, 9.0].map(|progress| ease.tween(2.0, 6.0, progress)),
            [2.0, 2.0, 6.0, 6.0]
        );
    }
}
