use follet::prelude::*;

fn input_of(events: &[Event]) -> Input {
    let mut input = Input::default();
    input.advance(events.iter().copied());
    input
}

#[test]
fn losing_focus_releases_everything() {
    let mut input = input_of(&[Event::KeyDown(Key::KeyA), Event::ButtonDown(Button::Left)]);
    input.advance([Event::FocusLost]);
    assert!(
        input.released(Key::KeyA) && !input.held(Key::KeyA) && !input.button_held(Button::Left)
    );
}

#[test]
fn a_key_that_is_down_is_not_pressed_again() {
    let mut input = input_of(&[Event::KeyDown(Key::Space)]);
    input.advance([Event::KeyDown(Key::Space)]);
    assert!(input.held(Key::Space) && !input.pressed(Key::Space));
}

#[test]
fn letters_go_by_layout_or_else_by_position() {
    let letter = |typed| {
        input_of(&[Event::KeyDown(Key::KeyQ), Event::Text(typed)]).letters().collect::<String>()
    };
    assert_eq!(
        [letter('q'), letter('a'), letter('ض'), letter('й'), letter(';')],
        ["Q", "A", "Q", "Q", ""]
    );
}

#[test]
fn a_shortcut_spells_nothing_and_a_click_has_a_release() {
    let input = input_of(&[Event::KeyDown(Key::ControlLeft), Event::KeyDown(Key::KeyQ)]);
    assert_eq!((input.letters().count(), input.any_key()), (0, Some(Key::ControlLeft)));
    let input = input_of(&[Event::ButtonDown(Button::Right), Event::ButtonUp(Button::Right)]);
    assert!(input.button_released(Button::Right) && !input.button_released(Button::Left));
}

#[test]
fn diagonals_are_no_faster() {
    let direction =
        input_of(&[Event::KeyDown(Key::KeyW), Event::KeyDown(Key::ArrowRight)]).direction();
    assert!(direction.abs_diff_eq(vec2(1.0, -1.0).normalize(), 1e-6));
}

#[test]
fn a_recording_reads_back_as_it_was_written() {
    let mut recording = Recording::default();
    (recording.game, recording.seed, recording.hash) =
        (Some("dino".into()), Some(u64::MAX), Some(0xabc));
    let events = [
        Event::KeyUp(Key::F3),
        Event::Text('#'),
        Event::Text('é'),
        Event::PointerMoved(vec2(0.1, -7.0)),
    ];
    let more = [Event::ButtonDown(Button::Right), Event::Wheel(-1.5), Event::FocusLost];
    (0..)
        .zip(events.into_iter().chain(more))
        .for_each(|(tick, event)| recording.add(tick / 2, event));
    assert_eq!(recording.to_string().parse(), Ok(recording));
}

#[test]
fn a_recording_as_people_save_it_is_the_same_recording() {
    let clean: Recording = "seed 7\n0 down Space\n20 up Space\n".parse().unwrap();
    let messy = "\u{feff}# mine\r\nSEED\t7 \r\n\r\n20  UP space\r\n 0\tDown\tSPACE # jump";
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = tempfile::tempdir().unwrap();
    for bytes in [messy.as_bytes(), &utf16, messy.replace('\n', "").as_bytes()] {
        std::fs::write(folder.path().join("run.txt"), bytes).unwrap();
        assert_eq!(Recording::load(folder.path().join("run.txt")), Ok(clean.clone()));
    }
}

#[test]
fn a_bad_recording_gets_its_line_and_cause() {
    for (text, message) in [
        (
            "0 down Space\n5 down Spcae",
            "line 2: there is no key \"Spcae\"; did you mean \"Space\"?",
        ),
        ("3 down W", "did you mean \"KeyW\"?"),
        ("-1 down Space", "not a whole number"),
        ("1 pointer NaN 3", "not a number"),
        ("seed 1\nseed 2", "given twice"),
        ("format 3", "newer version"),
        ("down Space", "starts with a tick"),
    ] {
        let error = text.parse::<Recording>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
