use follet::prelude::*;

const REWIND: Action = Action::new("rewind", &[Key::Backspace]);

/// It reads its input, its random numbers and its window, and makes a sound in every tick.
#[derive(Clone, Debug, PartialEq)]
struct Wanderer {
    ticks: u32,
    x: f32,
    luck: f32,
    saves: u32,
    has_quit: bool,
    step: Sound,
}

impl Game for Wanderer {
    fn update(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        self.x += tick.input.direction().x;
        self.luck += tick.random.fraction() * tick.viewport.overlay_size().x;
        self.has_quit = tick.input.quitting();
        tick.play(&self.step);
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::rgb(self.ticks as u8, 0, 0));
    }

    fn save(&mut self) -> follet::Result<()> {
        self.saves += 1;
        Ok(())
    }
}

fn wanderer() -> Wanderer {
    let step = Sound::synthesize("step", &[]);
    Wanderer { ticks: 0, x: 0.0, luck: 0.0, saves: 0, has_quit: false, step }
}

type Run = Headless<TimeTravel<Wanderer>>;

fn travel() -> Run {
    Headless::new(TimeTravel::new(wanderer()).rewind_on(REWIND).tools(true))
}

fn shown(run: &Run) -> Wanderer {
    run.game().game().clone()
}

#[test]
fn the_wrapper_changes_nothing_until_it_is_used() {
    let script: Recording =
        "seed 5\nticks 90\nwindow 40 333 777\n3 down KeyD\n50 up KeyD".parse().unwrap();
    let game = wanderer();
    let (mut plain, mut wrapped) =
        (Headless::new(game.clone()), Headless::new(TimeTravel::new(game)));
    assert_eq!(plain.replay(script.clone()).game(), wrapped.replay(script).game().game());
    assert_eq!(plain.take_commands(), wrapped.take_commands());
}

#[test]
fn a_rewind_passes_through_each_earlier_state_in_silence() {
    let (mut run, mut random, mut states) = (travel(), Random::new(1), Vec::new());
    for _ in 0..200 {
        match random.integer(0..12) {
            0 => run.hold(Key::KeyD),
            1 => run.release(Key::KeyD),
            2 => run.resize(random.integer(400..800), 300),
            3 => run.game_mut().save().map(|()| &mut run).unwrap(),
            _ => &mut run,
        };
        states.push(shown(&run));
        run.ticks(1);
    }
    run.hold(REWIND).take_commands();
    for state in states.iter().rev() {
        assert_eq!(shown(run.ticks(1)), *state);
    }
    assert!(run.ticks(5).sounds().is_empty());
}

#[test]
fn play_goes_on_with_what_is_held_now() {
    let mut run = travel();
    run.hold(Key::KeyD).ticks(50).release(Key::KeyD).hold(REWIND).ticks(20);
    assert_eq!(shown(run.release(REWIND).ticks(10)).x, 30.0);
    assert_eq!(shown(run.tap(Key::F2).hold(Key::KeyA).ticks(9).tap(Key::F2).ticks(4)).x, 25.0);
}

#[test]
fn stepping_and_dragging_keep_the_future_until_play_goes_on() {
    let mut run = travel();
    assert_eq!(shown(run.ticks(100).tap(Key::F2).ticks(30)).ticks, 100);
    assert_eq!(shown(run.tap(Key::F6).tap(Key::F6).tap(Key::F7)).ticks, 99);
    assert_eq!(shown(run.tap(Key::F7).tap(Key::F7).tap(Key::F7)).ticks, 102);
    assert_eq!(shown(run.click(vec2(320.0, 465.0))).ticks, 51);
    assert_eq!(shown(run.click(vec2(320.0, 100.0))).ticks, 51);
    assert_eq!(shown(run.click(vec2(639.0, 465.0))).ticks, 102);
    assert_eq!(shown(run.click(vec2(0.0, 465.0)).tap(Key::F2).ticks(2)).ticks, 3);
}

#[test]
fn a_paused_game_still_gets_its_last_tick() {
    let mut run = travel();
    let last = shown(run.ticks(50).tap(Key::F6).send(Event::Quit).ticks(1));
    assert!(last.has_quit && last.ticks == 51);
}

#[test]
fn without_tools_their_keys_do_nothing_but_f9_makes_a_gif() {
    let mut run = Headless::with_size(TimeTravel::new(wanderer()).tools(false), 8, 8);
    assert_eq!(shown(run.tap(Key::F2).tap(Key::F6).ticks(38).tap(Key::F9)).ticks, 41);
    let is_clip = |command| if let Command::SaveClip(clip) = command { Some(clip) } else { None };
    let bytes = run.take_commands().into_iter().find_map(is_clip).unwrap().to_gif().unwrap();
    assert_eq!(gif::Decoder::new(&bytes[..]).unwrap().into_iter().count(), 20);
}
