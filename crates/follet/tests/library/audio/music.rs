use follet::prelude::*;

use super::midi;
use crate::support::*;

fn wav(rate: u32, channels: u16, levels: &[i16]) -> Vec<u8> {
    let size = 2 * levels.len() as u32;
    let pair = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
    let format = [16, pair(1, channels), rate, rate * 2, pair(channels.wrapping_mul(2), 16)];
    let format = format.map(u32::to_le_bytes).concat();
    let data: Vec<u8> = levels.iter().flat_map(|level| level.to_le_bytes()).collect();
    let (whole, size) = ((size + 36).to_le_bytes(), size.to_le_bytes());
    [b"RIFF", &whole[..], b"WAVEfmt ", &format, b"data", &size, &data].concat()
}

/// Silence with no stated length, whose first frames are the largest.
fn mp3(frames: usize) -> Vec<u8> {
    let frame = |index| {
        let (bit_rate, size) = if index < 20 { (0x94, 384) } else { (0x14, 96) };
        [vec![0xFF, 0xFB, bit_rate, 0xC0], vec![0; size - 4]].concat()
    };
    (0..frames).flat_map(frame).collect()
}

#[test]
fn a_wav_is_known_by_its_content_and_keeps_its_samples() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("misnamed.toml");
    std::fs::write(&path, wav(8000, 2, &[16384, -16384, 0, 8192])).unwrap();
    let (sound, music) = (Sound::load(&path).unwrap(), Music::load(&path).unwrap());
    let expected = [[0.5, -0.5], [0.0, 0.25]];
    assert!(sound.samples().eq(expected) && music.samples().eq(expected));
    assert_eq!([sound.seconds(), music.seconds()], [2.0 / 8000.0; 2]);
}

#[test]
fn an_mp3_that_states_no_length_plays_to_its_end() {
    let music = Music::decode("a", &mp3(125)).unwrap();
    assert_eq!((music.seconds(), music.samples().count()), (3.0, 144_000));
}

#[test]
fn a_file_that_cannot_be_a_sound_gets_its_name_and_cause() {
    let cases = [
        (vec![], "empty"),
        (wav(8000, 1, &[]), "empty"),
        (wav(1000, 1, &[0; 61_000]), "limit of 60 seconds"),
        (wav(500, 1, &[0]), "500 samples a second"),
        (wav(8000, 40_000, &[0]), "stereo"),
        (midi::file([0, 96], &[&[]]), "load it as Music"),
        (Surface::new(1, 1).to_png().unwrap(), "WAV, OGG Vorbis or MP3"),
        (b"[[tone]]\n".repeat(257), "256 tones"),
    ];
    for (bytes, cause) in cases {
        let error = Sound::decode("a.wav", &bytes).unwrap_err().to_string();
        assert!(error.starts_with("a.wav: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_plays_within_range() {
    let mut random = Random::new(1);
    for whole in [wav(8000, 2, &[999; 20]), mp3(3), midi::file([0, 96], &[&midi::note(60)])] {
        for place in 0..whole.len().min(100) {
            let mut altered = whole.clone();
            altered[place] = random.integer(0..=255) as u8;
            for bytes in [&whole[..place], &altered] {
                match Music::decode("a", bytes) {
                    Ok(music) => {
                        assert!(music.samples().take(999).flatten().all(|x| x.abs() <= 1.0))
                    }
                    Err(error) => assert!(error.to_string().starts_with("a: ")),
                }
            }
        }
    }
}

fn second(name: &str) -> Music {
    Music::decode(name, &wav(1000, 1, &[0; 1000])).unwrap()
}

#[test]
fn asking_for_the_tune_that_is_on_changes_nothing() {
    let mut run = probe(|(): &mut (), tick| {
        tick.play_music(&second(if tick.number < 100 { "menu" } else { "lab" }));
        match tick.number {
            10 | 20 => tick.pause_music(),
            30 => tick.resume_music(),
            110 => tick.stop_music(2.0),
            _ => {}
        }
    });
    assert!(run.ticks(25).is_music_paused() && !run.ticks(75).is_music_paused());
    assert_eq!(run.music(), Some("menu"));
    assert_eq!(run.ticks(10).music(), Some("lab"));
    assert_eq!(run.ticks(1).music(), None);
    use Command::{PauseMusic, PlayMusic, ResumeMusic, StopMusic};
    let [menu, lab] = ["menu", "lab"].map(|name| PlayMusic(second(name)));
    assert_eq!(run.take_commands(), [menu, PauseMusic, ResumeMusic, lab, StopMusic(2.0)]);
}

#[test]
fn a_tune_played_once_is_off_at_its_end() {
    let mut run = probe(|(): &mut (), tick| {
        if tick.number == 0 {
            tick.play_music(&second("fanfare").once());
        }
    });
    assert_eq!(run.ticks(59).music(), Some("fanfare"));
    assert_eq!(run.ticks(2).music(), None);
}
