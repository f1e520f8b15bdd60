//! What the lab can be told to do, and the keys for it.

use follet::prelude::*;
use follet_games::kit::Control;

use super::Tool;
use crate::balls::scene::Aids;

pub const HELP: &[Control] = &[
    Control::keys("Grab, throw", &[Key::KeyE, Key::PadEast]).or("drag").by_touch("drag a ball"),
    Control::keys("Move hand", &[Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD]),
    Control::keys("Controls", &[Key::Tab, Key::ArrowDown, Key::Enter, Key::PadDown, Key::PadSouth])
        .or("click"),
    Control::keys("Pause", &[Key::Space, Key::PadWest]),
    Control::keys("Back, step, next hit", &[Key::KeyB, Key::KeyN, Key::KeyJ]),
    Control::keys("Restart", &[Key::KeyR, Key::PadNorth]),
    Control::keys("Undo, redo", &[Key::KeyZ, Key::KeyY]),
];
pub const HINT: &str = "The buttons are Restart, Back, Play, Step and Next hit; then Move, Add, Erase, Undo \
    and Redo. While paused, choose a ball to read it, and drag the ring to aim it. What you \
    arrange while paused is the set-up that Restart returns to.";
pub const KEY_HINT: &str =
    "1 to 9: scenes. V: arrows. T: trails. H: speeds. G: gravity. L: slow. P: panel. F2: save.";

#[derive(Clone, Copy)]
pub enum Order {
    Restart,
    /// These two come in every tick that they are held.
    Back,
    Step,
    Pause,
    NextHit,
    Undo,
    Redo,
    Tool(Tool),
    Slow,
    Panel,
    Switch(fn(&mut Aids) -> &mut bool),
    Gravity,
    /// The built-in scene with this index.
    Scene(usize),
    Neighbour(isize),
    Save,
}

const SHORTCUTS: &[(&[Key], Order)] = &[
    (&[Key::KeyR, Key::PadNorth], Order::Restart),
    (&[Key::Space, Key::PadWest], Order::Pause),
    (&[Key::KeyJ], Order::NextHit),
    (&[Key::KeyZ], Order::Undo),
    (&[Key::KeyY], Order::Redo),
    (&[Key::KeyL], Order::Slow),
    (&[Key::KeyP], Order::Panel),
    (&[Key::KeyV], Order::Switch(|aids| &mut aids.velocities)),
    (&[Key::KeyT], Order::Switch(|aids| &mut aids.trails)),
    (&[Key::KeyH], Order::Switch(|aids| &mut aids.histogram)),
    (&[Key::KeyG], Order::Gravity),
    (&[Key::PageUp, Key::PadShoulderLeft], Order::Neighbour(-1)),
    (&[Key::PageDown, Key::PadShoulderRight], Order::Neighbour(1)),
    (&[Key::F2], Order::Save),
];
const HELD: &[(&[Key], Order)] =
    &[(&[Key::KeyB, Key::Backspace], Order::Back), (&[Key::KeyN], Order::Step)];

/// While the keys work the controls, Space chooses one.
pub fn orders(input: &Input, is_navigating: bool) -> Vec<Order> {
    let is_pressed = |&key: &Key| input.pressed(key) && !(is_navigating && key == Key::Space);
    let pressed = SHORTCUTS.iter().filter(|(keys, _)| keys.iter().any(is_pressed));
    let held = HELD.iter().filter(|(keys, _)| input.held_any(keys));
    let digit =
        input.any_key().and_then(|key| key.name().strip_prefix("Digit")?.parse::<usize>().ok());
    let scene = digit.and_then(|digit| digit.checked_sub(1)).map(Order::Scene);
    pressed.chain(held).map(|shortcut| shortcut.1).chain(scene).collect()
}
