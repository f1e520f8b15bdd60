use follet::prelude::*;

use crate::support::*;

fn diary() -> Headless<Probe<Vec<String>>> {
    probe(|seen, tick| seen.push(format!("{:?} {}", tick.input, tick.random.fraction())))
}

#[test]
fn a_recording_gives_the_same_input_and_random_numbers_again() {
    let mut run = diary();
    run.set_seed(9).record().hold(Key::KeyA).ticks(3).click(vec2(0.1, 1e-7)).type_text("ç #");
    run.send(Event::Wheel(-0.3)).send(Event::FocusLost).ticks(5);
    let text = run.recording().unwrap().to_string();
    assert_eq!(diary().replay(text.parse().unwrap()).game().state, run.game().state);
    assert_ne!(diary().ticks(1).game().state, diary().set_seed(9).ticks(1).game().state);
}

#[test]
fn a_changed_frame_fails_its_check_and_is_saved_to_look_at() {
    if std::env::var_os("FOLLET_ACCEPT_FRAMES").is_some() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (path, new) = (folder.path().join("a/white.png"), folder.path().join("a/white.new.png"));
    assert!(diary().check_frame(&path).is_err() && !path.exists());
    let mut picture = Surface::load(&new).unwrap();
    picture.save(&path).unwrap();
    assert_eq!(diary().check_frame(&path), Ok(()));
    picture.set_pixel(Vec2::ONE, Color::RED);
    picture.save(&path).unwrap();
    assert!(diary().check_frame(&path).unwrap_err().to_string().contains("in 1 pixels"));
}

#[test]
fn quitting_leads_to_a_last_tick_as_in_a_window() {
    let mut run = probe(|seen: &mut Vec<bool>, tick| {
        seen.push(tick.input.quitting());
        if tick.input.axis(Key::KeyA, Key::KeyD) < 0.0 {
            tick.quit();
        }
    });
    assert_eq!(run.tap(Key::KeyD).tap(Key::KeyA).ticks(1).game().state, [false, false, true]);
}

#[test]
fn a_timer_goes_off_once_until_it_is_restarted() {
    let mut timer = Timer::after(2);
    assert_eq!([(); 4].map(|()| timer.tick()), [false, true, false, false]);
    assert!(timer.is_done() && Timer::default().is_done() && !Timer::default().tick());
    timer.restart();
    assert_eq!((timer.tick(), timer.progress(), timer.ticks_left()), (false, 0.5, 1));
}

#[test]
fn a_shuffle_can_give_every_order() {
    let shuffled = |seed| {
        let mut cards = [1, 2, 3];
        Random::new(seed).shuffle(&mut cards);
        cards
    };
    assert_eq!((0..60).map(shuffled).collect::<std::collections::BTreeSet<_>>().len(), 6);
}
