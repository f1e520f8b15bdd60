mod midi;
mod music;

use follet::prelude::*;

use crate::support::*;

#[test]
fn a_tone_has_its_pitch_length_and_volume() {
    for wave in [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw] {
        let sound = Sound::synthesize("a", &[Tone { volume: 0.5, ..Tone::new(wave, 440.0, 1.0) }]);
        let levels: Vec<f32> = sound.samples().map(|[left, _]| left).collect();
        let cycles = levels.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        let peak = levels.iter().fold(0.0f32, |peak, level| peak.max(level.abs()));
        assert!(
            cycles.abs_diff(440) <= 1 && (0.45..=0.5).contains(&peak),
            "{wave:?}: {cycles} Hz, {peak}"
        );
        assert_eq!(sound.seconds(), 1.0);
        // A sound that starts or ends away from silence clicks.
        assert!(levels[0].abs() < 0.001 && levels[levels.len() - 1].abs() < 0.001);
    }
}

#[test]
fn a_misspelt_tone_file_gets_its_line_and_cure() {
    let error = Sound::decode("jump.toml", b"[[tone]]\npich = 300").unwrap_err().to_string();
    assert!(
        error.starts_with("jump.toml: line 2: unknown field `pich`") && error.contains("`pitch`"),
        "{error}"
    );
}

#[test]
fn sounds_leave_a_tick_as_cues() {
    let mut run = probe(|(): &mut (), tick| {
        if tick.input.pressed(Key::Space) {
            tick.play(&Sound::synthesize("jump", &[]));
        }
    });
    assert_eq!(run.ticks(3).tap(Key::Space).ticks(3).sounds(), ["jump"]);
}

#[test]
fn adpcm_and_flac_play() {
    for name in ["ima-adpcm.wav", "ms-adpcm.wav", "tone.flac"] {
        let path = format!("tests/fixtures/sounds/{name}");
        let levels: Vec<f32> =
            Sound::load(&path).unwrap().samples().map(|[left, _]| left).collect();
        let tenth = &levels[400..1200];
        let cycles = tenth.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        let peak = tenth.iter().fold(0.0f32, |peak, level| peak.max(level.abs()));
        assert!(
            cycles.abs_diff(44) <= 1 && (peak - 0.5).abs() < 0.05,
            "{name}: {cycles} cycles, {peak}"
        );
        assert_eq!(Music::load(&path).unwrap().samples().count(), levels.len());
    }
}
