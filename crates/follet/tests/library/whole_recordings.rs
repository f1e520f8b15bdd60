use follet::prelude::*;

const JUMP: Action = Action::new("jump", &[Key::PadSouth]).player(2);

/// Its total depends on all that a recording holds.
struct Reader(u32);

impl Game for Reader {
    fn update(&mut self, tick: &mut Tick) {
        self.0 += tick.viewport.overlay_size().x as u32 + tick.random.integer(0..9);
        self.0 += 7 * u32::from(tick.input.held(JUMP)) + u32::from(tick.is_fullscreen);
        self.0 += u32::from(tick.input.device() == Device::Touch);
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(self.0));
    }
}

fn best(storage: &Storage) -> SaveFile<u32> {
    storage.file("best.json", 1)
}

#[test]
fn a_stored_recording_replays_with_its_own_window_and_saved_data() {
    let recording = Recording::load("tests/fixtures/recordings/format-2.txt").unwrap();
    assert_eq!(recording.to_string().parse::<Recording>().unwrap(), recording);
    let folder = tempfile::tempdir().unwrap();
    let mine = Storage::at(folder.path().join("reader"));
    best(&mine).update(|best| *best = 5).unwrap();

    let theirs = best(&mine.clone().as_in(&recording));
    assert_eq!(theirs.load(), Ok(1200));
    let mut run = Headless::with_size(Reader(1200), 9, 9);
    let mut random = Random::new(7);
    let luck: u32 = (0..20).map(|_| random.integer(0..9_u32)).sum();
    let (widths, jumps, fullscreen, touch) = (10 * 390 + 10 * 480, 7 * 5, 10, 20);
    assert_eq!(run.replay(recording).game().0, 1200 + luck + widths + jumps + fullscreen + touch);
    assert_eq!(theirs.update(|best| *best += 1).and(theirs.load()), Ok(1201));
    assert_eq!(best(&mine).load(), Ok(5));
}

#[test]
fn a_replay_that_is_not_exact_says_so() {
    let mut run = Headless::new(Reader(0));
    run.set_seed(3).record().ticks(5).resize(333, 777).hold(JUMP).ticks(5);
    let recording: Recording = run.finished_recording().unwrap().to_string().parse().unwrap();
    let mut same = Headless::new(Reader(0));
    assert_eq!(
        (same.replay(recording.clone()).game().0, same.replay_fault()),
        (run.game().0, None)
    );
    let mut other = Headless::new(Reader(1));
    assert!(other.replay(recording).replay_fault().unwrap().contains("another picture"));
    assert!(matches!(other.take_commands()[..], [Command::Notify(_)]));

    let recording = run.drop_file("level.txt").ticks(1).finished_recording().unwrap();
    assert!(Headless::new(Reader(0)).replay(recording).replay_fault().unwrap().contains("dropped"));
}

#[test]
fn a_recording_needs_the_newer_format_only_for_newer_lines() {
    let format = |text: &str| {
        text.parse::<Recording>().unwrap().to_string().lines().next().unwrap().to_owned()
    };
    assert_eq!([format("1 down Space"), format("1 begin jump")], ["format 1", "format 2"]);
    for bad in [
        "window 0 0 9",
        "window 0 99999 9",
        "window 9",
        "saved ???",
        "device mouse",
        "1 begin a!",
        "1 down Space 2",
    ] {
        assert!(bad.parse::<Recording>().unwrap_err().to_string().starts_with("line 1: "), "{bad}");
    }
}

#[test]
fn a_recording_that_filled_up_says_so() {
    let mut run = Headless::new(Reader(0));
    run.record();
    for step in 0..1_000_000 {
        run.point_at(vec2(step as f32, 0.0)).ticks(1);
    }
    assert_eq!(run.recording().unwrap().missing, None);
    let recording = run.ticks(1).finished_recording().unwrap();
    assert!(Headless::new(Reader(0)).replay(recording).replay_fault().unwrap().contains("million"));
}
