//! Testing a game: `Headless` plays it with no window, thousands of times faster than a person.

use follet::prelude::*;

#[derive(Clone, Debug, PartialEq)]
struct Collector {
    player: Rect,
    coin: Rect,
    score: u32,
    ding: Sound,
}

impl Collector {
    fn new() -> Self {
        Self {
            player: Rect::new(40.0, 140.0, 40.0, 40.0),
            coin: Rect::new(200.0, 150.0, 20.0, 20.0),
            score: 0,
            ding: Sound::synthesize("ding", &[Tone::new(Wave::Sine, 1320.0, 0.2)]),
        }
    }
}

impl Game for Collector {
    fn update(&mut self, tick: &mut Tick) {
        self.player.position += tick.input.direction() * 4.0;
        if self.player.overlaps(self.coin) {
            self.score += 1;
            // Unlike other random numbers, the tick's are the same again in a replay.
            self.coin.position =
                vec2(tick.random.number(0.0..460.0), tick.random.number(40.0..300.0));
            tick.play(&self.ding);
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::TEAL);
        screen.fill_ellipse(self.coin, Color::GOLD);
        screen.fill_rounded_rect(self.player, 8.0, Color::WHITE);
        let style = TextStyle::new(Color::WHITE).size(24.0);
        screen.draw_text(format!("Score {}", self.score), vec2(8.0, 4.0), style);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Testing", 480, 320).run(Collector::new())
}

#[test]
fn a_coin_scores_and_sounds() {
    let mut run = Headless::new(Collector::new());
    run.hold(Key::ArrowRight).ticks(35);
    assert_eq!((run.game().score, run.sounds()), (1, vec!["ding"]));
}

#[test]
fn a_typed_recording_draws_the_saved_picture() -> follet::Result<()> {
    // F8 saves such a recording of your own play, for `Recording::load`.
    let recording = "seed 7 \n 0 down ArrowRight \n 40 up ArrowRight".parse()?;
    let mut run = Headless::with_size(Collector::new(), 480, 320);
    assert_eq!(run.replay(recording).frame().pixel(vec2(220.0, 160.0)), Color::WHITE);
    run.check_frame("examples/pictures/10_testing.png")
}

#[test]
fn a_replay_ends_exactly_as_the_run_did() {
    let start = Collector::new();
    let mut run = Headless::new(start.clone());
    run.set_seed(42).record().hold(Key::KeyD).ticks(50).hold(Key::KeyS).ticks(20);
    let recording = run.recording().unwrap().clone();
    assert_eq!(Headless::new(start).replay(recording).game(), run.game());
}
