use follet::prelude::*;

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn play(gif: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut frames) = (options.read_info(gif).unwrap(), Vec::new());
    let mut shown = vec![0; 4 * usize::from(decoder.width()) * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (old, new) in
            shown.chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|pair| pair.1[3] > 0)
        {
            old.copy_from_slice(new);
        }
        frames.push((shown.clone(), frame.delay));
    }
    frames
}

fn scene(age: u32) -> Surface {
    let mut frame =
        Surface::from_fn(90, 60, |x, y| Color::rgb(x as u8, 2 * y as u8, age as u8 / 6 * 60));
    frame.fill_rect(Rect::new(3.0 * age as f32, 20.0, 4.0, 4.0), Color::GOLD);
    frame
}

#[test]
fn a_gif_shows_each_frame_at_the_right_rate() {
    let frames = play(&Clip::new((0..30).map(scene), 30).to_gif().unwrap());
    assert_eq!(frames.iter().map(|frame| frame.1).sum::<u16>(), 100);
    for (age, (shown, _)) in (0..).zip(frames) {
        let worst = shown.iter().zip(scene(age).to_rgba()).map(|(a, b)| a.abs_diff(b)).max();
        assert!(worst < Some(24), "frame {age} is off by {worst:?}");
    }
}

#[test]
fn frames_that_cannot_make_a_gif_are_an_error() {
    for sides in [&[][..], &[0], &[4, 5]] {
        assert!(Clip::new(sides.iter().map(|&side| Surface::new(side, 4)), 30).to_gif().is_err());
    }
}
