//! Drawing and colliding cannot fail, whatever the numbers.

use follet::prelude::*;
use proptest::prelude::*;

use crate::support::*;

fn wild() -> impl Strategy<Value = f32> {
    let odd = &[
        0.0,
        -0.0,
        1e-30,
        -1.0,
        16_384.0,
        1e6,
        -2.2e9,
        4.3e9,
        f32::MAX,
        f32::MIN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ];
    prop_oneof![3 => -20.0..60.0f32, 1 => -3.0..3.0f32, 2 => prop::sample::select(&odd[..])]
}

fn point() -> impl Strategy<Value = Vec2> {
    (wild(), wild()).prop_map(|(x, y)| vec2(x, y))
}

fn look() -> impl Strategy<Value = Look> {
    (prop::option::of(point()), prop::option::of(wild()), wild(), any::<[bool; 2]>()).prop_map(
        |(stretch, angle, opacity, [is_centered, is_pixelated])| {
            let look = if is_centered { Look::centered().opacity(opacity) } else { Look::new() };
            let look = look.stretch(stretch.unwrap_or(Vec2::ONE)).rotate(angle.unwrap_or(0.0));
            if is_pixelated { look.pixelated() } else { look }
        },
    )
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn drawing_stays_within_the_clip(
        (at, size, other) in (point(), point(), point()),
        (number, second) in (wild(), wild()),
        look in look(),
        (width, height) in (0..20u32, 0..20u32),
        is_smooth: bool,
    ) {
        let (image, rect, ink) = (Surface::filled(width, height, Color::RED), Rect { position: at, size }, Color::RED);
        let (mut screen, clip) = (Surface::filled(48, 40, Color::NAVY), Rect::new(5.0, 6.0, 30.0, 20.0));
        screen.set_clip(Some(rect));
        screen.set_clip(Some(clip));
        screen.set_antialias(is_smooth);
        screen.blit_with(&image, at, look);
        screen.blit_all([(&image, at, look), (&image, other, Look::new())]);
        screen.blit_part(&image, rect, other, look);
        screen.blit_scrolled(&image, number, second, look);
        screen.set_pixel(at, screen.pixel(other).mix(ink, number).faded(second));
        screen.fill_rect(rect, ink);
        screen.stroke_rect(rect, number, ink);
        screen.stroke_rounded_rect(rect, second, number, ink);
        screen.fill_ellipse(rect, ink);
        screen.draw_arc(rect, other.x, other.y, number, ink);
        screen.stroke_circle(at, second, number, ink);
        screen.fill_circles([(at, number, ink), (other, second, ink)]);
        screen.draw_polyline(&[at, size, other], number, ink);
        screen.fill_polygon(&[at, size, other], ink);
        screen.draw_text("Wild\nwords here", at, TextStyle::new(ink).size(number).wrap(second).outline(ink));
        Footprint::new(&image, at, look).draw(&mut screen, ink);
        let mut sparks = Particles::new();
        sparks.burst(Particle { position: at, size: number, ..Particle::default() }, 2, second, &mut Random::new(1));
        sparks.draw_as(&mut screen, &image, &Camera { center: other, zoom: second, size });
        prop_assert!(points(&screen).all(|point| clip.contains(point) || screen.pixel(point) == Color::NAVY));
        prop_assert!(screen.crop(rect).width() <= 48);
    }

    #[test]
    fn touching_is_mutual(at in point(), look in look(), offset in any::<(i32, i32)>()) {
        let image = Surface::filled(9, 70, Color::RED);
        let (wild, tame) = (Footprint::new(&image, at, look), Footprint::new(&image, Vec2::ZERO, Look::new()));
        prop_assert_eq!(wild.touches(&tame), tame.touches(&wild));
        prop_assert_eq!(wild.touches(&tame), wild.touches_rect(image.rect()));
        let (mask, offset) = (image.mask(), IVec2::from(offset));
        prop_assert_eq!(mask.overlaps(mask, offset), mask.overlap_area(mask, offset) > 0);
    }
}
