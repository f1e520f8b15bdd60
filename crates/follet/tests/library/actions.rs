use follet::prelude::*;

const AREA: Rect = Rect::new(0.0, 0.0, 50.0, 50.0);
const JUMP: Action =
    Action::new("Big jump", &[Key::Space, Key::ArrowUp, Key::PadSouth]).or_touch(AREA);
const DUCK: Action = Action::new("duck", &[Key::ArrowDown]);

/// Pressed, held and released, after each tick of a typed recording.
fn phases(input: &mut Input, action: Action, script: &str, ticks: u64) -> Vec<String> {
    let script: Recording = script.parse().unwrap();
    let phase = |tick| {
        input.advance(script.events_at(tick));
        let signs = [
            (input.pressed(action), 'p'),
            (input.held(action), 'h'),
            (input.released(action), 'r'),
        ];
        signs.iter().filter(|sign| sign.0).map(|sign| sign.1).collect()
    };
    (0..ticks).map(phase).collect()
}

#[test]
fn every_device_does_an_action_alike() {
    for script in [
        "0 down Space\n2 up Space",
        "0 down PadSouth\n0 down PadSouth 2\n2 up PadSouth\n2 up PadSouth 2",
        "0 touch 0 9 9\n0 pointer 9 9\n0 down MouseLeft\n1 drag 0 20 9\n2 lift 0\n2 up MouseLeft",
        "0 pointer 9 9\n0 down MouseLeft\n2 up MouseLeft",
        "0 begin BIG-jump\n2 end big_jump",
        "0 touch 0 9 9\n2 blur",
    ] {
        assert_eq!(
            phases(&mut Input::default(), JUMP, script, 4),
            ["ph", "h", "r", ""],
            "{script}"
        );
    }
    assert_eq!(phases(&mut Input::default(), JUMP, "0 touch 0 90 9\n0 begin duck", 1), [""]);
}

#[test]
fn an_action_lasts_until_its_last_key_is_up() {
    let script = "0 down Space\n1 down ArrowUp\n2 up Space\n3 up ArrowUp";
    assert_eq!(phases(&mut Input::default(), JUMP, script, 4), ["ph", "ph", "h", "r"]);
}

#[test]
fn each_player_has_their_own_pad_and_events() {
    let script = "0 down PadSouth\n0 down PadSouth 2\n1 begin big-jump@1";
    assert_eq!(phases(&mut Input::default(), JUMP.player(1), script, 2), ["", "ph"]);
    assert_eq!(phases(&mut Input::default(), JUMP.player(2), script, 2), ["ph", "h"]);
}

#[test]
fn a_chosen_key_replaces_the_usual_ones_and_survives_a_save() {
    let mut bindings = Bindings::default();
    bindings.give(JUMP, Key::ArrowDown, &[DUCK]);
    let mut input = Input::default();
    input.bindings = serde_json::from_str(&serde_json::to_string(&bindings).unwrap()).unwrap();
    assert_eq!(input.bindings.keys_of(JUMP), [Key::ArrowDown, Key::PadSouth]);
    assert_eq!(phases(&mut input, JUMP, "0 down Space\n1 down ArrowDown", 2), ["", "ph"]);
    assert!(!input.held(DUCK));
}
