use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

/// One pixel drawn on a solid one by the textbook formulas, in floating point.
fn reference(top: Color, under: Color, tint: Color, blend: Blend) -> [f32; 3] {
    let unit = |channel: u8| f32::from(channel) / 255.0;
    let alpha = unit(top.a) * unit(tint.a);
    [(top.r, tint.r, under.r), (top.g, tint.g, under.g), (top.b, tint.b, under.b)].map(
        |(top, tint, under)| {
            let (top, under) = (unit(top) * unit(tint), unit(under));
            255.0
                * match blend {
                    Blend::Normal => top * alpha + under * (1.0 - alpha),
                    Blend::Add => (top * alpha + under).min(1.0),
                    Blend::Multiply => under * (top * alpha + 1.0 - alpha),
                }
        },
    )
}

fn solid_picture(random: &mut Random, width: u32, height: u32) -> Surface {
    Surface::from_fn(width, height, |_, _| Color { a: 255, ..random_color(random) })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_blit_matches_the_plain_reference(
        seed: u64,
        (width, height) in (0..220u32, 0..220u32),
        (screen_width, screen_height) in (1..170u32, 1..60u32),
        (x, y) in (-60.0..120.0f32, -60.0..50.0f32),
        is_clipped: bool,
        is_plain: bool,
        was_drawn: bool,
        blend in prop::sample::select(&[Blend::Normal, Blend::Add, Blend::Multiply][..]),
    ) {
        let mut random = Random::new(seed);
        let image = random_picture(&mut random, width, height);
        let before = solid_picture(&mut random, screen_width, screen_height);
        let (tint, blend) = if is_plain { (Color::WHITE, Blend::Normal) } else { (random_color(&mut random), blend) };
        let clip = if is_clipped { Rect::new(7.0, 3.0, 70.0, 30.0) } else { before.rect() };

        // From its second use a picture is drawn through a cache.
        if was_drawn {
            Surface::new(1, 1).blit(&image, Vec2::ZERO);
        }
        let mut screen = before.clone();
        screen.set_clip(Some(clip));
        screen.blit_with(&image, vec2(x, y), Look::new().tint(tint).blend(blend));

        for point in points(&screen) {
            let top = if clip.contains(point) { image.pixel(point - vec2(x, y).floor()) } else { Color::TRANSPARENT };
            let (drawn, wanted) = (screen.pixel(point), reference(top, before.pixel(point), tint, blend));
            let is_exact = top.a == 0 || (is_plain && top.a == 255);
            // Each 8-bit product may round once: one for the blend, and two more for a tint.
            let tolerance = if is_exact { 0.01 } else if is_plain { 1.5 } else { 3.5 };
            let error = [drawn.r, drawn.g, drawn.b].iter().zip(wanted).map(|(&a, b)| (f32::from(a) - b).abs()).fold(0.0, f32::max);
            prop_assert!(error <= tolerance && drawn.a == 255, "{drawn:?} for {wanted:?} at {point}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The counts reach past those at which a batch starts to use threads and to skip hidden sprites.
    #[test]
    fn a_batch_gives_the_pixels_of_single_blits(seed: u64, count in 0..6000usize, is_clipped: bool) {
        let mut random = Random::new(seed);
        let images = [random_picture(&mut random, 33, 40), solid_picture(&mut random, 70, 21), random_picture(&mut random, 140, 130)];
        let mut sprite = || {
            let look = if random.chance(0.1) { Look::centered().opacity(0.5) } else { Look::centered() };
            let image = &images[if random.chance(0.02) { 2 } else { random.integer(0..=1) as usize }];
            (image, vec2(random.number(-40.0..440.0), random.number(-40.0..340.0)), look)
        };
        let batch: Vec<_> = (0..count).map(|_| sprite()).collect();
        let mut single = Surface::new(401, 303);
        single.set_clip(is_clipped.then_some(Rect::new(11.0, 17.0, 333.0, 251.0)));
        let mut batched = single.clone();

        batch.iter().for_each(|&(image, position, look)| single.blit_with(image, position, look));
        batched.blit_all(batch);
        prop_assert_eq!(single, batched);
    }
}

#[test]
fn drawing_on_a_picture_changes_how_it_is_drawn_and_collides_but_not_its_clones() {
    let mut image = Surface::new(20, 4);
    image.fill(Color::RED);
    let (clone, mut screen) = (image.clone(), Surface::new(20, 4));
    screen.blit(&image, Vec2::ZERO);
    assert_eq!(image.mask().count(), 80);

    image.fill(Color::BLUE);
    image.set_pixel(Vec2::ZERO, Color::TRANSPARENT);
    screen.blit(&image, Vec2::ZERO);
    assert_eq!((count_of(&screen, Color::BLUE), image.mask().count()), (79, 79));
    assert_eq!(count_of(&clone, Color::RED), 80);
}

#[test]
fn filling_with_the_same_colour_again_clears_whatever_was_drawn() {
    let (mut screen, spot) = (Surface::filled(60, 2200, Color::NAVY), vec2(20.0, 2047.0));
    let (clean, dot) = (screen.clone(), Surface::filled(5, 40, Color::RED));
    type Mark<'a> = &'a dyn Fn(&mut Surface, Vec2);
    let marks: [Mark; 6] = [
        &|screen, at| screen.blit_with(&dot, at, Look::centered().rotate(20.0)),
        &|screen, at| screen.blit_all([(&dot, at, Look::new())]),
        &|screen, at| {
            _ = screen.draw_text("Ag", at, TextStyle::new(Color::RED).outline(Color::GOLD))
        },
        &|screen, at| screen.draw_line(at, at + 30.0, 9.0, Color::RED),
        &|screen, at| screen.fill_circle(at, 17.0, Color::RED),
        &|screen, at| screen.set_pixel(at, Color::RED),
    ];
    for (mark, at) in marks.iter().flat_map(|mark| [(mark, spot), (mark, spot.with_y(16.0))]) {
        mark(&mut screen, at);
        assert_ne!(screen, clean);
        screen.set_clip(Some(Rect::new(0.0, 0.0, 3.0, 3.0)));
        screen.fill(Color::NAVY);
        screen.set_clip(None);
        screen.fill(Color::NAVY);
        assert_eq!(screen, clean);
    }
}

#[test]
fn a_scrolled_layer_leaves_no_gap() {
    let tile = Surface::from_fn(7, 1, |x, _| Color::rgb(x as u8, 0, 0));
    for distance in [0.0_f64, 0.5, 3.0, -9.25, 1e12] {
        let mut screen = Surface::new(30, 1);
        screen.blit_scrolled(&tile, 0.0, distance, Look::new());
        for point in points(&screen) {
            let column = (f64::from(point.x) + distance.ceil()).rem_euclid(7.0);
            assert_eq!(screen.pixel(point), Color::rgb(column as u8, 0, 0));
        }
    }
}

#[test]
fn a_translucent_border_covers_each_pixel_once() {
    let mut screen = Surface::new(12, 12);
    let color = Color::WHITE.faded(0.5);
    screen.stroke_rect(Rect::new(1.0, 1.0, 10.0, 10.0), 2.0, color);
    assert_eq!(count_of(&screen, color), 100 - 36);
}
