use follet::prelude::*;
use follet_arcade::balls::lab::SceneList;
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
    let shown = session(&run).play().ticks() as u32 + 90;
    assert_eq!(measure(&clip(run.ticks(1000)).unwrap()), (288, 512, shown.div_ceil(2) * 100 / 30));
}

#[test]
fn a_clip_of_the_lab_is_its_last_ten_seconds() {
    let folder = tempdir().unwrap();
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    let mut run = Headless::new(Arcade::at_lab(SceneList::at(0), saves, Random::new(1)));
    assert_eq!(measure(&clip(run.ticks(1000)).unwrap()), (320, 240, 1000));
}

fn first_frame(gif: &[u8]) -> Vec<u8> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.read_info(gif).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
}

#[test]
fn a_clip_starts_with_the_best_of_that_moment_and_a_marked_one_says_so() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    let early = first_frame(&clip(run.tap(Key::Space).ticks(4)).unwrap());
    assert!(first_frame(&clip(run.ticks(30)).unwrap()) == early);
    assert!(first_frame(&clip(run.type_text("godmode")).unwrap()) != early);
}

#[test]
fn a_screenshot_is_marked_if_its_score_or_its_best_was_not_earned() {
    let folder = tempdir().unwrap();
    let is_marked = |run: &mut Headless<Arcade>| {
        let corner = Rect::new(0.0, 460.0, 300.0, 40.0);
        run.screenshot().crop(corner) != run.frame().crop(corner)
    };
    let mut run = arcade(launch("dino"), &folder);
    assert!(!is_marked(run.tap(Key::Space).ticks(9)));
    assert!(is_marked(run.type_text("hiscore")));
    play_out(&mut run);
    assert!(is_marked(run.ticks(READY).tap(Key::Space)) && session(&run).mark().is_none());
}
