//! Sound and music. The keys 1 to 8 play a scale, and Space pauses the tune.

use follet::prelude::*;

const KEYS: [Key; 8] = {
    use Key::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8]
};
const SEMITONES: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];

struct Chimes {
    chime: Sound,
    tune: Music,
    is_paused: bool,
    glows: [Timer; 8],
}

impl Chimes {
    fn new() -> follet::Result<Self> {
        // A sound can also come from a file: `assets.sound("coin.wav")`.
        let chime = Sound::synthesize("chime", &[Tone::new(Wave::Triangle, 523.25, 0.6)]);
        let tune = Assets::new().music("tune.mid")?;
        Ok(Self { chime, tune, is_paused: false, glows: Default::default() })
    }
}

impl Game for Chimes {
    fn update(&mut self, tick: &mut Tick) {
        // Asking for a tune that is already on changes nothing.
        tick.play_music(&self.tune);
        if tick.input.pressed(Key::Space) {
            self.is_paused = !self.is_paused;
            if self.is_paused { tick.pause_music() } else { tick.resume_music() }
        }
        for (bar, key) in KEYS.into_iter().enumerate() {
            self.glows[bar].tick();
            if tick.input.pressed(key) {
                let pitch = 2.0_f32.powf(SEMITONES[bar] / 12.0);
                tick.play(Cue::new(&self.chime).pitch(pitch).pan(bar as f32 / 7.0 - 0.5));
                self.glows[bar] = Timer::after(30);
            }
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::hex(0x2b1f33));
        let label = TextStyle::new(Color::WHITE).size(24.0).anchor(Anchor::Center);
        for (bar, glow) in self.glows.iter().enumerate() {
            let center = vec2(58.0 + 52.0 * bar as f32, 140.0);
            let area = Rect::centered(center, vec2(42.0, 220.0 - 14.0 * bar as f32));
            screen.fill_rounded_rect(area, 8.0, Color::GOLD.mix(Color::TEAL, glow.progress()));
            screen.draw_text((bar + 1).to_string(), center, &label);
        }
        screen.draw_text("Space pauses the tune", vec2(240.0, 285.0), &label);
    }
}

fn main() -> follet::Result<()> {
    Window::new("Sound", 480, 320).run(Chimes::new()?)
}

#[test]
fn each_key_chimes_over_the_tune() -> follet::Result<()> {
    let mut run = Headless::with_size(Chimes::new()?, 480, 320);
    run.tap(Key::Digit3).ticks(10).tap(Key::Digit5);
    assert_eq!((run.sounds(), run.music()), (vec!["chime", "chime"], Some("tune.mid")));
    assert!(run.tap(Key::Space).is_music_paused());
    run.check_frame("examples/pictures/06_sound.png")
}
