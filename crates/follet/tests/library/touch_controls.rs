use follet::prelude::*;

use crate::support::*;

const LEFT: Action = Action::new("Left", &[]);
const JUMP: Action = Action::new("Jump", &[]);
const FIRE: Action = Action::new("Fire", &[]);

type Seen = (Option<TouchControls>, [bool; 2], Vec2);

fn phone(width: u32, height: u32) -> Headless<Probe<Seen>> {
    let mut run = probe(|(touch, held, way): &mut Seen, tick| {
        let new = || {
            TouchControls::default()
                .stick(&[(LEFT, Vec2::NEG_X)])
                .button(JUMP)
                .button(FIRE)
                .top_button(LEFT)
        };
        touch.get_or_insert_with(new).update(tick);
        (*held, *way) =
            ([LEFT, JUMP].map(|action| tick.input.held(action)), tick.input.direction());
    });
    run.resize(3 * width, 3 * height).set_display(3.0, [40.0, 0.0, 40.0, 20.0]);
    assert!(run.ticks(1).controls().is_empty());
    run.send(Event::FingerDown(9, Vec2::ZERO)).send(Event::FingerUp(9)).ticks(1);
    run
}

#[test]
fn two_thumbs_steer_and_jump_at_once() {
    let mut run = phone(844, 390);
    let button = run.control("Jump").unwrap().center();
    let button = run.viewport().to_field(button);
    let state = |run: &mut Headless<Probe<Seen>>, event| {
        let (_, held, way) = run.send(event).ticks(1).game().state;
        (held, way)
    };
    assert_eq!(
        state(&mut run, Event::FingerDown(0, vec2(100.0, 300.0))),
        ([false, false], Vec2::ZERO)
    );
    assert_eq!(state(&mut run, Event::FingerMoved(0, vec2(0.0, 300.0))).0, [true, false]);
    let (held, way) = state(&mut run, Event::FingerDown(1, button));
    assert!(held == [true, true] && way.abs_diff_eq(Vec2::NEG_X, 0.001));
    assert_eq!(state(&mut run, Event::FocusLost), ([false, false], Vec2::ZERO));
    assert_eq!(state(run.send(Event::FingerDown(1, button)), Event::FingerUp(1)).0, [false, true]);
}

#[test]
fn buttons_are_big_enough_apart_and_clear_of_notches() {
    for run in [phone(844, 390), phone(320, 568)] {
        let areas: Vec<Rect> = run.controls().iter().map(|control| control.1).collect();
        assert!(areas.len() == 3 && Rect::overlapping_pairs(&areas).is_empty());
        let least = run.viewport().css_to_overlay(44.0);
        assert!(
            areas.iter().all(|area| area.size.min_element() >= least
                && run.viewport().safe_area().encloses(*area))
        );
    }
}
