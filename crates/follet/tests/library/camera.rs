use follet::prelude::*;

use crate::support::*;

/// Every kind of drawing, at the places that `at` gives and `zoom` times the size.
fn scene(screen: &mut Surface, at: impl Fn(f32, f32) -> Vec2, zoom: f32) {
    let image = random_picture(&mut Random::new(1), 8, 8);
    let rect = |x, y| Rect { position: at(x, y), size: vec2(9.0, 7.0) * zoom };
    let (color, look) = (Color::GOLD.faded(0.8), Look::new().scale(zoom));
    screen.blit_with(&image, at(0.0, 0.0), look);
    screen.blit_part(&image, Rect::new(2.0, 2.0, 4.0, 4.0), at(10.0, 0.0), look);
    screen.blit_all([(&image, at(20.0, 4.0), look.rotate(30.0))]);
    screen.fill_rect(rect(30.0, 0.0), color);
    screen.stroke_rect(rect(40.0, 0.0), zoom, color);
    screen.fill_rounded_rect(rect(0.0, 10.0), 2.0 * zoom, color);
    screen.stroke_rounded_rect(rect(10.0, 10.0), 2.0 * zoom, zoom, color);
    screen.fill_ellipse(rect(20.0, 10.0), color);
    screen.stroke_ellipse(rect(30.0, 10.0), zoom, color);
    screen.draw_arc(rect(40.0, 10.0), 0.0, 200.0, zoom, color);
    screen.fill_circle(at(5.0, 25.0), 3.0 * zoom, color);
    screen.stroke_circle(at(15.0, 25.0), 3.0 * zoom, zoom, color);
    screen.fill_circles([(at(25.0, 25.0), 3.0 * zoom, color)]);
    screen.draw_line(at(30.0, 20.0), at(38.0, 28.0), zoom, color);
    screen.fill_polygon(&[at(40.0, 20.0), at(48.0, 22.0), at(42.0, 28.0)], color);
    screen.stroke_polygon(&[at(40.0, 30.0), at(48.0, 32.0), at(42.0, 38.0)], zoom, color);
    screen.draw_text(
        "Hi you",
        at(0.0, 30.0),
        TextStyle::new(color).size(12.0 * zoom).wrap(20.0 * zoom),
    );
}

#[test]
fn a_camera_that_is_set_moves_and_scales_every_kind_of_drawing() {
    for zoom in [1.0, 2.0, 3.0] {
        let (mut seen, mut by_hand) = (Surface::new(200, 200), Surface::new(200, 200));
        let camera = Camera { center: vec2(1025.0, -470.0), zoom, size: seen.size() };
        seen.set_camera(Some(camera));
        scene(&mut seen, |x, y| vec2(x + 1000.0, y - 500.0), 1.0);
        scene(&mut by_hand, |x, y| vec2(x - 25.0, y - 30.0) * zoom + 100.0, zoom);
        assert!(seen == by_hand && count_of(&seen, Color::TRANSPARENT) < 39_500, "{zoom}");
    }
}

struct Dot(Surface);

impl Sprite for Dot {
    fn image(&self) -> &Surface {
        &self.0
    }

    fn rect(&self) -> Rect {
        Rect::new(100.0, 100.0, 2.0, 2.0)
    }
}

#[test]
fn groups_particles_and_scrolled_layers_go_through_it_once() {
    let mut screen = Surface::new(40, 40);
    screen.set_camera(Some(Camera { center: vec2(100.0, 100.0), zoom: 4.0, size: screen.size() }));
    Group::from_iter([Dot(Surface::filled(2, 2, Color::RED))]).draw(&mut screen);
    let mut sparks = Particles::new();
    sparks.add(Particle { position: vec2(97.0, 97.0), size: 2.0, ..Particle::default() });
    sparks.draw(&mut screen);
    screen.blit_scrolled(&Surface::filled(3, 1, Color::BLUE), 104.0, 1.0, Look::new());
    assert_eq!(
        [Color::RED, Color::WHITE, Color::BLUE].map(|color| count_of(&screen, color)),
        [64, 64, 160]
    );
    assert_eq!(screen.pixel(vec2(27.0, 27.0)), Color::RED);
}

#[test]
fn a_camera_glides_keeps_within_bounds_and_shakes_about_its_place() {
    let mut camera = Camera { center: Vec2::ZERO, zoom: 2.0, size: vec2(200.0, 100.0) };
    camera.glide_to(vec2(40.0, 0.0), 0.25);
    assert_eq!(camera.center.x, 10.0);
    camera.keep_within(Rect::new(0.0, 0.0, 500.0, 20.0));
    assert_eq!(camera.center, vec2(50.0, 10.0));
    let offsets: Vec<Vec2> =
        (0..=16).map(|step| camera.shaken(step as f32 / 2.0).center - camera.center).collect();
    assert!(offsets[0] == Vec2::ZERO && (offsets[16].length() - 4.0).abs() < 0.001);
    assert!(offsets[1..].array_windows().all(|[a, b]| a.dot(*b) < 0.0));
}
