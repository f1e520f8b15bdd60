use follet::prelude::*;

const JUMP: Action = Action::new("Jump", &[Key::Space, Key::PadSouth]);
const DASH: Action = Action::new("Dash", &[Key::PadWest]).player(1);
const DUCK: Action = Action::new("Duck", &[Key::KeyS]);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Main,
    List,
    Keys,
    Credits,
}

#[derive(Clone, Default)]
struct Options {
    menus: Menus<Screen>,
    presses: u32,
    is_on: bool,
    volume: f32,
    size: usize,
    name: String,
    picked: Option<u32>,
    keys: Bindings,
    /// Presses of Esc that reached the game behind.
    escapes: u32,
}

impl Game for Options {
    fn update(&mut self, tick: &mut Tick) {
        let menus = &mut self.menus;
        match menus.update(tick) {
            Some(Screen::Main) => {
                menus.title("Options of this game");
                self.presses += u32::from(menus.button("Go"));
                menus.toggle("A switch with a label so long that it wraps", &mut self.is_on);
                menus.slider("Volume", &mut self.volume);
                menus.choice(
                    "Size",
                    &mut self.size,
                    &["Small", "Medium", "Far too large to fit in here"],
                );
                self.presses += u32::from(menus.text_field("Name", &mut self.name, 8));
                menus.link("List", Screen::List);
                menus.link("Keys", Screen::Keys);
            }
            Some(Screen::List) => {
                for number in 0..60 {
                    if menus.item(format!("Item {number}"), number) {
                        self.picked = Some(number);
                    }
                }
            }
            Some(Screen::Keys) => drop(menus.keys(&mut self.keys, &[JUMP, DUCK, DASH])),
            Some(Screen::Credits) => {
                menus.text("Someone\n".repeat(90));
                menus.back_button("Back");
            }
            None => self.escapes += u32::from(tick.input.pressed(Key::Escape)),
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::TEAL);
    }

    fn has_overlay(&self) -> bool {
        true
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        self.menus.draw(overlay);
    }
}

type Run = Headless<Options>;

fn options() -> Run {
    let mut run = Headless::new(Options { menus: Menus::at(Screen::Main), ..Options::default() });
    run.ticks(2);
    run
}

fn taps<'a>(run: &'a mut Run, keys: &[Key]) -> &'a mut Run {
    keys.iter().fold(run, |run, &key| run.tap(key))
}

/// The point of the field at this share of a control's width.
fn along(run: &mut Run, label: &str, share: f32) -> Vec2 {
    let place = run.control(label).unwrap();
    run.viewport().to_field(place.position + place.size * vec2(share, 0.5))
}

/// One finger, as a window reports it, that goes through these points.
fn swipe(run: &mut Run, points: &[Vec2]) {
    run.send(Event::FingerDown(0, points[0]))
        .point_at(points[0])
        .send(Event::ButtonDown(Button::Left))
        .ticks(1);
    for &point in &points[1..] {
        run.send(Event::FingerMoved(0, point)).point_at(point).ticks(1);
    }
    run.send(Event::FingerUp(0)).send(Event::ButtonUp(Button::Left)).ticks(2);
}

#[test]
fn keys_pad_pointer_and_finger_all_set_the_same_values() {
    use Key::*;
    let values = |run: &Run| {
        (run.game().presses, run.game().is_on, (run.game().volume * 10.0).round(), run.game().size)
    };
    for [choose, down, left, right] in
        [[Enter, ArrowDown, ArrowLeft, ArrowRight], [PadSouth, StickDown, PadLeft, PadRight]]
    {
        let mut run = options();
        assert_eq!(
            values(taps(&mut run, &[choose, down, choose, down, right, down, left])),
            (1, true, 1.0, 2)
        );
    }
    for is_touch in [false, true] {
        let mut run = options();
        if is_touch {
            swipe(&mut run, &[Vec2::ZERO]);
        }
        for (label, share) in [
            ("Go", 0.5),
            ("A switch with a label so long that it wraps", 0.1),
            ("Volume", 0.5),
            ("Volume", 0.1),
            ("Size", 0.5),
        ] {
            let point = along(&mut run, label, share);
            if is_touch { swipe(&mut run, &[point]) } else { _ = run.click(point) }
        }
        assert_eq!(values(&run), (1, true, 1.0, 2));
    }
}

#[test]
fn it_acts_on_release_and_not_after_sliding_off_or_losing_the_focus() {
    let mut run = options();
    assert_eq!(run.hold(Key::Enter).ticks(90).game().presses, 0);
    assert_eq!(run.release(Key::Enter).ticks(1).game().presses, 1);
    let point = along(&mut run, "Go", 0.5);
    run.point_at(point).send(Event::ButtonDown(Button::Left)).ticks(3);
    run.point_at(Vec2::ZERO).send(Event::ButtonUp(Button::Left)).ticks(1);
    run.point_at(point).send(Event::ButtonDown(Button::Left)).hold(Key::Enter).ticks(3);
    assert_eq!(run.send(Event::FocusLost).ticks(2).game().presses, 1);
}

#[test]
fn shift_tab_goes_back_and_a_screen_keeps_its_focus_under_another() {
    let mut run = options();
    run.hold(Key::ShiftLeft)
        .tap(Key::Tab)
        .tap(Key::Tab)
        .release(Key::ShiftLeft)
        .tap(Key::Enter)
        .ticks(2);
    assert_eq!(run.game().menus.top(), Some(Screen::List));
    assert_eq!(
        run.tap(Key::Escape).ticks(2).tap(Key::Escape).game().menus.top(),
        Some(Screen::Main)
    );
    assert_eq!(run.tap(Key::Space).game().menus.top(), Some(Screen::List));

    run.game_mut().menus.close();
    run.game_mut().menus.open(Screen::Keys);
    let game = run.ticks(2).tap(Key::Escape).ticks(1).game();
    assert_eq!((game.menus.top(), game.escapes), (None, 0));
}

#[test]
fn a_long_list_scrolls_by_key_wheel_and_finger_and_a_swipe_chooses_nothing() {
    let mut run = options();
    assert_eq!(run.choose("List").unwrap().choose("Item 57").unwrap().game().picked, Some(57));
    let top = run.tap(Key::ArrowDown).tap(Key::ArrowDown).tap(Key::ArrowDown).controls()[0].1.top();
    assert!((0.0..40.0).contains(&top));
    swipe(&mut run, &[vec2(320.0, 400.0), vec2(320.0, 300.0), vec2(320.0, 100.0)]);
    assert_eq!((run.controls()[0].1.top(), run.game().picked), (top - 300.0, Some(57)));
    assert!(run.choose("Itme 3").err().unwrap().to_string().contains("did you mean \"Item 3\""));
}

#[test]
fn a_field_edits_at_its_caret_repeats_backspace_and_asks_for_the_keyboard() {
    use Key::*;
    let mut run = options();
    run.type_text("no").choose("Name").unwrap().type_text("añb").tap(Space).type_text(" 日");
    assert!(
        run.take_commands().iter().any(|command| matches!(command, Command::TextArea(Some(_))))
    );
    taps(&mut run, &[ArrowLeft, Backspace, Home, Delete]).type_text("0123456").window_frame();
    assert_eq!((run.game().name.as_str(), run.game().presses), ("01234ñb日", 0));
    assert_eq!(run.tap(End).hold(Backspace).ticks(20).game().name.chars().count(), 7);
    assert_eq!(run.ticks(40).release(Backspace).tap(Enter).game().name, "");
    taps(
        &mut run,
        &[PadSouth, PadDown, PadDown, PadRight, PadUp, PadUp, PadRight, PadLeft, PadSouth, PadDown],
    );
    assert_eq!((run.game().name.as_str(), run.game().presses), ("B9", 1));
    assert!(run.ticks(1).take_commands().contains(&Command::TextArea(None)));
}

#[test]
fn a_key_that_is_taken_is_exchanged_and_escape_only_cancels() {
    let mut run = options();
    run.choose("Keys").unwrap().choose("Jump").unwrap().tap(Key::Escape).ticks(1);
    assert!(run.game().menus.top() == Some(Screen::Keys) && run.game().keys == Bindings::default());
    let keys = &run.choose("Jump").unwrap().tap(Key::KeyS).ticks(1).game().keys;
    assert_eq!(
        (keys.keys_of(JUMP), keys.keys_of(DUCK)),
        (&[Key::KeyS, Key::PadSouth][..], &[Key::Space][..])
    );
    assert_eq!(run.choose("Usual keys").unwrap().game().keys, Bindings::default());
}

#[test]
fn on_any_phone_each_control_is_big_enough_apart_and_reachable_clear_of_notches() {
    for (width, height, density) in [
        (320, 568, 1.0),
        (320, 568, 2.0),
        (390, 844, 3.0),
        (412, 915, 2.625),
        (340, 780, 3.0),
        (820, 1180, 2.0),
    ] {
        for (size, insets) in [
            (uvec2(width, height), [0.0, 47.0, 0.0, 34.0]),
            (uvec2(height, width), [47.0, 0.0, 47.0, 21.0]),
        ] {
            let (mut run, pixels) = (options(), (size.as_vec2() * density).as_uvec2());
            swipe(
                run.resize(pixels.x, pixels.y).set_display(density, insets),
                &[Vec2::splat(-999.0)],
            );
            let css = run.viewport().css_to_overlay(1.0);
            let clear = Rect::new(
                insets[0],
                insets[1],
                size.x as f32 - insets[0] - insets[2],
                size.y as f32 - insets[1] - insets[3],
            );
            let controls = run.controls().to_vec();
            assert!(
                controls.len() == 7
                    && controls.array_windows().all(|[a, b]| a.1.bottom() < b.1.top())
            );
            for (label, _) in controls {
                let place = run.control(&label).unwrap();
                assert!(place.size.min_element() / css >= 43.999, "{label} at {size}");
                assert!(
                    clear.contains(place.center() / css)
                        && place.left() / css >= clear.left()
                        && place.right() / css <= clear.right()
                );
            }
        }
    }
}

#[test]
fn menus_survive_a_monkey_and_replay_exactly() {
    let (mut run, mut random) = (Headless::new(options().game().clone()), Random::new(1));
    run.record();
    for turn in 0..6000 {
        let (key, point) = (
            *random.pick(Key::ALL).unwrap(),
            vec2(random.number(0.0..640.0), random.number(0.0..480.0)),
        );
        match random.integer(0..20) {
            0..6 => run.tap(key),
            6 => run.hold(key).ticks(30).release(key),
            7..11 => run.click(point),
            11 => run.send(Event::ButtonDown(Button::Left)).ticks(1).point_at(point),
            12 => run
                .resize(random.integer(1..900), random.integer(1..900))
                .set_display(random.number(0.5..4.0), [random.number(0.0..300.0); 4]),
            13 => run.send(Event::Wheel(random.number(-9.0..9.0))),
            14 => run.tap(Key::Escape),
            15 => run.send(Event::Composing(Some('に'))),
            _ => run.type_text("é"),
        }
        .ticks(1);
        if turn % 50 == 0 {
            run.window_frame();
        }
    }
    let mut again = Headless::new(options().game().clone());
    again.replay(run.recording().unwrap().to_string().parse().unwrap());
    assert!(again.window_frame() == run.window_frame() && run.game().presses > 0);
    assert_eq!((&again.game().name, again.game().presses), (&run.game().name, run.game().presses));
}

#[test]
fn nine_slices_keep_their_corners() {
    let image = Surface::from_fn(6, 6, |x, y| Color::rgb((x / 2) as u8, (y / 2) as u8, 9));
    let mut screen = Surface::new(31, 17);
    screen.blit_nine(&image, 2.0, screen.rect());
    let slice = |at: u32, length: u32| u8::from(at >= 2) + u8::from(at >= length - 2);
    assert!(screen == Surface::from_fn(31, 17, |x, y| Color::rgb(slice(x, 31), slice(y, 17), 9)));
}

#[test]
fn a_first_touch_meets_the_rows_that_were_seen_and_a_cancelled_one_chooses_nothing() {
    let mut run = options();
    let point = along(run.resize(1688, 780).set_display(2.0, [0.0; 4]).ticks(2), "Go", 0.5);
    swipe(&mut run, &[point]);
    let point = along(&mut run, "Go", 0.5);
    run.send(Event::FingerDown(0, point))
        .point_at(point)
        .send(Event::ButtonDown(Button::Left))
        .ticks(1);
    run.send(Event::FingerCancelled(0))
        .send(Event::FingerUp(0))
        .send(Event::ButtonUp(Button::Left));
    assert_eq!(run.ticks(1).game().presses, 1);
}

#[test]
fn a_long_text_is_read_by_steps_both_ways() {
    let mut run = options();
    run.game_mut().menus.open(Screen::Credits);
    let top = run.ticks(2).controls()[0].1.top();
    let mut tops =
        |key, count| (0..count).map(|_| run.tap(key).controls()[0].1.top()).collect::<Vec<_>>();
    let down = tops(Key::PadDown, 12);
    assert!(down.array_windows().all(|[a, b]| (0.0..240.0).contains(&(a - b))) && down[11] < 480.0);
    assert_eq!(tops(Key::PadUp, 12)[11], top);
}

#[test]
fn a_key_held_from_before_types_nothing() {
    let mut run = options();
    run.choose("Name").unwrap().hold(Key::KeyD).game_mut().menus.open(Screen::List);
    run.ticks(2).game_mut().menus.back();
    assert_eq!(run.ticks(2).type_text("ddd").release(Key::KeyD).type_text("a").game().name, "a");
}

#[test]
fn a_player_takes_a_pad_button_from_an_action_that_is_anyones() {
    let mut run = options();
    let keys =
        &run.choose("Keys").unwrap().choose("P1 Dash").unwrap().tap(Key::PadSouth).game().keys;
    assert_eq!(keys.keys_of(JUMP), [Key::PadWest, Key::Space]);
}

#[derive(Default)]
struct Crowded(Menus<()>, u32);

impl Game for Crowded {
    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
        self.1 += u32::from(
            self.0.ignore_keys().place(Rect::new(10.0, 10.0, 60.0, 18.0)).held_button("Fire"),
        );
        self.0.place(Rect::new(60.0, 10.0, 60.0, 18.0)).button("Next");
    }
    fn draw(&self, _: &mut Surface) {}
    fn has_overlay(&self) -> bool {
        true
    }
    fn draw_overlay(&self, overlay: &mut Surface) {
        self.0.draw(overlay);
        overlay.draw_text("Score", vec2(100.0, 100.0), Color::WHITE);
        overlay.draw_text("Lives", vec2(110.0, 104.0), Color::WHITE);
        overlay.draw_text("Level", vec2(-9.0, 200.0), Color::WHITE);
    }
}

#[test]
fn a_placed_button_is_held_and_leaves_the_keys_and_a_bad_layout_is_found() {
    let mut run = Headless::with_size(Crowded(Menus::at(()), 0), 400, 240);
    run.ticks(2).tap(Key::Enter).point_at(Vec2::splat(20.0)).send(Event::ButtonDown(Button::Left));
    assert_eq!(run.ticks(5).game().1, 5);
    let faults = run.send(Event::FingerDown(0, Vec2::ZERO)).ticks(1).layout_faults().join("\n");
    for fault in [
        r#""Lives" covers "Score""#,
        r#""Level" is cut off"#,
        r#""Score" is too small: its line is 12 CSS pixels high, not 16"#,
        r#""Next" covers "Fire""#,
        r#""Fire" is too small for a finger"#,
    ] {
        assert!(faults.contains(fault), "{faults}");
    }
}
