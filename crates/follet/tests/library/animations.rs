use follet::prelude::*;

#[test]
fn each_frame_has_its_own_time_and_once_stays_on_the_last() {
    let timed = Animation::timed([1, 2, 3].map(|width| (Surface::new(width, 1), 3 - width % 3)));
    let widths = |animation: &Animation| {
        (0..8).map(|tick| animation.frame(tick).width()).collect::<Vec<_>>()
    };
    assert_eq!(widths(&timed), [1, 1, 2, 3, 3, 3, 1, 1]);
    assert!(!timed.is_done(600));
    let once = timed.once();
    assert_eq!(widths(&once), [1, 1, 2, 3, 3, 3, 3, 3]);
    assert!(!once.is_done(5) && once.is_done(6));
    assert_eq!(Animation::timed([(Surface::new(4, 1), 0)]).frame(9).width(), 4);
}

#[test]
fn a_gif_gives_whole_frames_and_keeps_its_length() {
    let frame = |age: u32| {
        let mut frame = Surface::filled(40, 4, Color::NAVY);
        frame.set_pixel(vec2(age as f32, 1.0), Color::WHITE);
        frame
    };
    // The writer stores only what changes, and 50 a second is no whole number of ticks.
    let animation =
        Animation::decode(&Clip::new((0..25).map(frame), 50).to_gif().unwrap()).unwrap();
    assert!(animation.frames() == (0..25).map(frame).collect::<Vec<_>>());
    assert_eq!(animation.ticks(), 30);
    let error = Animation::decode(&frame(0).to_png().unwrap()).unwrap_err();
    assert!(error.to_string().contains("not a GIF"));
}

#[test]
fn a_gif_of_endless_tiny_frames_is_refused() {
    let header = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff";
    let frame = b",\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0";
    let of = |count| Animation::decode(&[&header[..], &frame.repeat(count), b";"].concat());
    assert_eq!(of(3).unwrap().frames().len(), 3);
    assert!(of(140_000).unwrap_err().to_string().contains("limit"));
}
