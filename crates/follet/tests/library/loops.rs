use follet::prelude::*;

const REWIND: Action = Action::new("rewind", &[Key::Backspace]);

/// Its engine runs from tick 10 to 29. At tick 20 it starts a tune and turns the sounds down.
#[derive(Clone)]
struct Car(Sound, Music);

impl Game for Car {
    fn update(&mut self, tick: &mut Tick) {
        if (10..30).contains(&tick.number) {
            tick.loop_sound(Cue::new(&self.0).pitch(tick.number.min(15) as f32));
        }
        if tick.number == 20 {
            tick.play_music(&self.1);
            tick.set_volume(0.5);
        }
    }

    fn draw(&self, _: &mut Surface) {}
}

fn car() -> Car {
    Car(Sound::synthesize("engine", &[Tone::default()]), Assets::new().music("tune.mid").unwrap())
}

#[test]
fn the_speaker_hears_only_of_changes_to_a_loop() {
    let pitches = |command| match command {
        Command::Loop(cues) => Some(cues.first().map_or(0, |cue| cue.pitch as u32)),
        _ => None,
    };
    let commands = Headless::new(car()).ticks(40).take_commands();
    assert!(commands.into_iter().filter_map(pitches).eq([10, 11, 12, 13, 14, 15, 0]));
}

#[test]
fn after_a_rewind_what_is_heard_matches_the_state() {
    let mut run = Headless::new(TimeTravel::new(car()).rewind_on(REWIND).tools(true));
    assert!(run.ticks(40).loops().is_empty() && run.music().is_some());
    run.take_commands();
    assert_eq!(run.hold(REWIND).ticks(27).loops()[0].pitch, 12.0);
    assert!(run.music().is_none() && run.take_commands().contains(&Command::SoundVolume(1.0)));
    assert!(run.ticks(5).loops().is_empty());

    assert!(run.release(REWIND).ticks(15).tap(Key::F2).loops().is_empty() && run.is_music_paused());
    assert!(run.tap(Key::F2).loops().len() == 1 && !run.is_music_paused());
}

#[test]
fn pads_come_and_go_and_keep_their_own_sticks() {
    let script: Recording =
        "0 pad 2 0 0 9 0 0.5 7\n1 pad 1 0 -1 0 0 0 0\n2 blur\n3 unplug 2".parse().unwrap();
    assert_eq!(script.to_string().parse(), Ok(script.clone()));
    let mut input = Input::default();
    let pads = [0, 1, 2, 3].map(|tick| {
        input.advance(script.events_at(tick));
        [input.pad(1), input.pad(2)]
    });
    let second =
        Pad { right_stick: Vec2::X, left_trigger: 0.5, right_trigger: 1.0, ..Pad::default() };
    let (first, rest) = (Pad { left_stick: Vec2::NEG_Y, ..Pad::default() }, Some(Pad::default()));
    assert_eq!(
        pads,
        [[None, Some(second)], [Some(first), Some(second)], [rest, rest], [rest, None]]
    );
}

#[test]
fn a_wrapped_game_knows_the_outer_games_tune_and_gets_new_numbers_each_time() {
    #[derive(Clone)]
    struct Quiet(f32);

    impl Game for Quiet {
        fn update(&mut self, tick: &mut Tick) {
            self.0 = tick.random.fraction();
            tick.stop_music(1.0);
        }

        fn draw(&self, _: &mut Surface) {}
    }
    let mut tick = Tick::new(1);
    let [first, second] = [(); 2].map(|()| {
        let mut game = TimeTravel::new(Quiet(0.0));
        tick.play_music(&car().1);
        game.update(&mut tick);
        assert_eq!(tick.commands().last(), Some(&Command::StopMusic(1.0)));
        game.game().0
    });
    assert_ne!(first, second);
}
