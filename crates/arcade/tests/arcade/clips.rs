use follet::prelude::*;
use follet_arcade::games::balls::lab::Shelf;
use follet_arcade::shell::{Arcade, Saves};
use tempfile::tempdir;

use crate::support::*;

fn clip(run: &mut Headless<Arcade>) -> Option<Vec<u8>> {
    run.tap(Key::F9).take_commands().into_iter().find_map(|command| match command {
        Command::SaveClip(clip) => Some(clip.to_gif().unwrap()),
        _ => None,
    })
}

/// A GIF's size, and its length in hundredths of a second.
fn measure(gif: &[u8]) -> (u16, u16, u32) {
    let (mut decoder, mut length) = (gif::Decoder::new(gif).unwrap(), 0);
    while let Some(frame) = decoder.next_frame_info().unwrap() {
        length += u32::from(frame.delay);
    }
    (decoder.width(), decoder.height(), length)
}

#[test]
fn a_clip_ends_with_the_crash_however_long_the_result_has_been_up() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("flappy"), &folder);
    assert_eq!(clip(&mut run), None);
    play_out(run.tap(Key::Space));
    let filmed = session(&run).play().ticks() as u32 + 90;
    assert_eq!(measure(&clip(run.ticks(1000)).unwrap()), (288, 512, filmed.div_ceil(2) * 100 / 30));
}

#[test]
fn a_clip_of_the_lab_is_its_last_ten_seconds() {
    let folder = tempdir().unwrap();
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    let mut run = Headless::new(Arcade::at_lab(Shelf::at(0), saves, Random::new(1)));
    assert_eq!(measure(&clip(run.ticks(1000)).unwrap()), (320, 240, 1000));
}
