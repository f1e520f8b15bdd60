//! Parts of pictures, and new pictures made from others.

use follet::prelude::*;

use crate::support::*;

pub fn greatest_difference(a: &Surface, b: &Surface) -> u8 {
    assert_eq!(a.size(), b.size());
    a.to_rgba().iter().zip(b.to_rgba()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

fn filled(width: u32, height: u32, color: Color) -> Surface {
    Surface::from_fn(width, height, |_, _| color)
}

fn drawn(draw: impl FnOnce(&mut Surface)) -> Surface {
    let mut screen = filled(90, 70, Color::NAVY);
    draw(&mut screen);
    screen
}

#[test]
fn a_part_is_drawn_as_a_picture_of_its_own() {
    let mut random = Random::new(1);
    let sheet = random_picture(&mut random, 50, 40);
    let area = Rect::new(7.0, 5.0, 21.0, 13.0);
    for look in [
        Look::new(),
        Look::centered().tint(Color::GOLD).opacity(0.5).blend(Blend::Add),
        Look::new().flip(true, false),
        Look::centered().scale(2.7),
        Look::centered().scale(0.4).rotate(33.0),
    ] {
        for _ in 0..30 {
            let at = vec2(random.number(-20.0..100.0), random.number(-20.0..80.0));
            assert_eq!(
                drawn(|screen| screen.blit_part(&sheet, area, at, look)),
                drawn(|screen| screen.blit_with(&sheet.crop(area), at, look)),
                "{look:?} at {at}"
            );
        }
    }
}

#[test]
fn a_part_is_transparent_beyond_its_picture() {
    let image = random_picture(&mut Random::new(1), 12, 10);
    let (area, at, mut padded) =
        (Rect::new(-4.0, 2.0, 10.0, 14.0), vec2(40.0, 30.0), Surface::new(10, 14));
    padded.blit(&image, -area.position);
    for look in [
        Look::centered(),
        Look::new().flip(true, true),
        Look::new()
            .anchor(Anchor::BottomRight)
            .scale(2.0)
            .flip(true, false)
            .rotate(90.0)
            .pixelated(),
    ] {
        assert_eq!(
            drawn(|screen| screen.blit_part(&image, area, at, look)),
            drawn(|screen| screen.blit_with(&padded, at, look)),
            "{look:?}"
        );
    }
}

#[test]
fn a_key_clears_one_colour_at_any_opacity() {
    let colors = [Color::MAGENTA, Color::MAGENTA.faded(0.3), Color::rgb(254, 0, 255), Color::BLACK];
    let keyed = Surface::from_fn(4, 1, |x, _| colors[x as usize]).keyed(Color::MAGENTA);
    let left: Vec<_> = points(&keyed).map(|point| keyed.pixel(point)).collect();
    assert_eq!(left, [Color::TRANSPARENT, Color::TRANSPARENT, colors[2], colors[3]]);
}

#[test]
fn scaling_fills_the_size_asked_for_and_blends() {
    for (width, height) in [(1, 1), (3, 100), (13, 7), (49, 2), (1001, 3), (0, 5)] {
        let scaled = filled(13, 7, Color::GOLD).scaled(width, height);
        assert_eq!(scaled, filled(width, height, Color::GOLD));
    }
    let stripes = Surface::from_fn(64, 8, |x, _| [Color::BLACK, Color::WHITE][x as usize % 2]);
    assert!(greatest_difference(&stripes.scaled(9, 3), &filled(9, 3, Color::GRAY)) <= 1);
    assert_eq!(Surface::default().scaled(3, 2), Surface::new(3, 2));
}

#[test]
fn a_pixelated_look_repeats_pixels() {
    let image = random_picture(&mut Random::new(1), 7, 4);
    let tripled = Surface::from_fn(21, 12, |x, y| image.pixel(uvec2(x / 3, y / 3).as_vec2()));
    let look = Look::centered().scale(3.0).pixelated().blend(Blend::Multiply);
    assert_eq!(image.transformed(look), tripled);
    assert_eq!(
        image.transformed(look.flip(true, false).rotate(90.0)),
        tripled.flipped(true, false).rotated(90.0)
    );
}

#[test]
fn a_turned_picture_keeps_all_its_ink_on_a_snug_surface() {
    for degrees in [1.0, 30.0, 45.0, 133.0, -77.0, 90.0] {
        let turned = filled(41, 20, Color::WHITE).rotated(degrees);
        let ink: f32 = points(&turned).map(|point| f32::from(turned.pixel(point).a) / 255.0).sum();
        assert!((ink - 41.0 * 20.0).abs() < 4.0, "{ink} at {degrees}°");
        let right = polar(degrees, 1.0);
        let spare = turned.size() - right.abs() * 41.0 - right.perp().abs() * 20.0;
        assert!(spare.min_element() >= 0.0 && spare.max_element() < 2.5, "{spare} at {degrees}°");
    }
}

#[test]
fn wild_numbers_give_an_empty_picture() {
    let image = filled(5, 3, Color::RED);
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_eq!(image.rotated(wild), Surface::default());
        assert_eq!(image.transformed(Look::new().scale(wild)), Surface::default());
        let (area, look) = (Rect::new(wild, wild, wild, wild), Look::new());
        let screen = drawn(|screen| {
            screen.blit_part(&image, area, Vec2::ZERO, look);
            screen.blit_part(&image, Rect::new(2.0, 1.0, 2.0, 2.0), Vec2::splat(wild), look);
        });
        assert_eq!(count_of(&screen, Color::RED), 0);
    }
    assert_eq!(image.scaled(u32::MAX, 1), filled(Surface::MAX_SIDE, 1, Color::RED));
}
