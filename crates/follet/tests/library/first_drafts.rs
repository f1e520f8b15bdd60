//! Calls as a newcomer first writes them.

use follet::physics::Ball;
use follet::prelude::*;

#[test]
fn text_and_distances_need_no_conversion() {
    let (mut one, mut other, tile) = (
        Surface::new(40, 20),
        Surface::new(40, 20),
        Surface::from_fn(7, 3, |x, _| Color::rgb(x as u8, 0, 0)),
    );
    one.draw_text(format!("{}", 12), Vec2::ZERO, Color::WHITE);
    one.blit_scrolled(&tile, 15.0, 3.0_f32, Look::new());
    other.draw_text("12", Vec2::ZERO, Color::WHITE);
    other.blit_scrolled(&tile, 15.0, 3.0_f64, Look::new());
    assert!(one == other);
}

#[test]
fn whole_numbers_of_every_type_come_from_one_stream() {
    let first = |seed| {
        let new = || Random::new(seed);
        (new().integer(1..=6_i32), new().integer(1..7_usize), new().integer(1..=6_u8))
    };
    assert!((0..50).map(first).all(|(a, b, c)| a as usize == b && b == usize::from(c)));
    let mut random = Random::new(1);
    assert_eq!(random.integer(0..0_usize), 0);
    assert!((0..9).any(|_| random.integer(0..=u64::MAX) > u64::MAX / 2));
}

#[test]
fn files_of_any_length_are_embedded_as_a_plain_list() {
    let assets = Assets::embedded([("a.txt", b"one"), ("b.rs", include_bytes!("first_drafts.rs"))]);
    assert_eq!(assets.text("a.txt").unwrap(), "one");
}

#[test]
fn both_kinds_of_polar_stand_side_by_side() {
    let ball = Ball { velocity: dpolar(90.0, 2.0), ..Ball::new(dvec2(0.0, 0.0), 1.0) };
    assert_eq!(ball.velocity.as_vec2(), polar(90.0, 2.0));
}

#[test]
fn the_window_is_set_by_plain_calls() {
    let mut tick = Tick::new(0);
    tick.set_volume(0.5);
    tick.set_title("Level 2");
    tick.set_fullscreen(true);
    let expected =
        [Command::SoundVolume(0.5), Command::Title("Level 2".into()), Command::Fullscreen(true)];
    assert!(tick.commands() == expected && tick.is_fullscreen);
}

#[test]
fn a_cleared_history_has_no_past() {
    #[derive(Clone)]
    struct Total(u32);

    impl Replay for Total {
        type Input = u32;

        fn advance(&mut self, input: &u32) {
            self.0 += input;
        }
    }
    let mut history = History::new(60, 1 << 20);
    history.record(&Total(0), 1);
    history.clear();
    assert!(history.ticks() == 0 && history.rewind(1).is_none());
}
