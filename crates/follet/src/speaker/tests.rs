//! The mixer, heard through a back end with no device.

use std::f32::consts::TAU;

use kira::backend::{Backend, Renderer};

use super::Mixer;
use super::effects::{MAX_VOICES, MAX_VOICES_OF_A_SOUND};
use crate::{Command, Cue, Music, Random, Sound, Tone, Wave};

/// Not the synthesiser's rate, so that resampling is heard too.
const RATE: f32 = 44_100.0;

struct Ear(Option<Renderer>);

impl Backend for Ear {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn hear(mixer: &mut Mixer<Ear>, commands: &[Command], seconds: f32) -> Vec<f32> {
    mixer.carry_out(commands);
    let mut levels = vec![0.0; 2 * (seconds * RATE).round() as usize];
    let renderer = mixer.backend().0.as_mut().unwrap();
    for part in levels.chunks_mut(512) {
        renderer.on_start_processing();
        renderer.process(part, 2);
    }
    levels.into_iter().step_by(2).collect()
}

fn peak(levels: &[f32]) -> f32 {
    levels.iter().fold(0.0, |peak, level| level.abs().max(peak))
}

fn strength(levels: &[f32], hertz: f32) -> f32 {
    let turns = (0..).map(|index| index as f32 * hertz / RATE * TAU);
    let (x, y) = (levels.iter().zip(turns))
        .fold((0.0, 0.0), |(x, y), (level, turn)| (x + level * turn.cos(), y + level * turn.sin()));
    2.0 * f32::hypot(x, y) / levels.len() as f32
}

fn beep(hertz: f32) -> Sound {
    Sound::synthesize("beep", &[Tone { volume: 0.5, ..Tone::new(Wave::Sine, hertz, 1.0) }])
}

/// A flute that holds `key` for half a second.
fn tune(key: u8) -> Music {
    let track = [0, 0xC0, 73, 0, 0xB0, 91, 0, 0, 0x90, key, 127, 96, 0x80, key, 0];
    let header = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0F";
    Music::decode("tune", &[&header[..], &track].concat()).unwrap()
}

#[test]
fn a_thousand_like_hits_sound_as_the_loudest() {
    let hit = beep(440.0);
    let play = |volume| Command::Play(Cue { volume, ..Cue::new(&hit) });
    let mut flood = vec![play(0.1); 1000];
    flood[900] = play(0.8);
    let heard = |commands: &[Command]| hear(&mut Mixer::new().unwrap(), commands, 0.2);
    assert_eq!(heard(&flood), heard(&[play(0.8)]));
    assert!((peak(&heard(&flood)) - 0.4).abs() < 0.01);
}

#[test]
fn a_lasting_flood_neither_clips_nor_piles_up_nor_starves_another_sound() {
    for (kinds, most) in [(1, MAX_VOICES_OF_A_SOUND + 1), (10, MAX_VOICES)] {
        let hits: Vec<Sound> = (0..kinds).map(|kind| beep(200.0 + 20.0 * kind as f32)).collect();
        let chime = Cue { volume: 0.3, ..Cue::new(&beep(5000.0)) };
        let (mut mixer, mut random, mut heard) = (Mixer::new().unwrap(), Random::new(1), vec![]);
        for tick in 0..60 {
            let hit = |_| Cue {
                sound: random.pick(&hits).unwrap().clone(),
                volume: random.number(0.5..1.0),
                pan: random.number(-1.0..1.0),
                pitch: random.number(0.5..2.0),
            };
            let cues = (0..1000).map(hit).chain((tick == 30).then(|| chime.clone()));
            heard.extend(hear(&mut mixer, &Vec::from_iter(cues.map(Command::Play)), 1.0 / 60.0));
            assert!(mixer.effects.voices.len() <= most);
            assert!(mixer.effects.track.num_sounds() <= 2 * most);
        }
        assert!((0.5..0.96).contains(&peak(&heard)), "{}", peak(&heard));
        let [before, after] = [0, 22_050].map(|at| strength(&heard[at..][..22_050], 5000.0));
        assert!(after > 0.005 && after > 10.0 * before, "{before} then {after}");
        assert_eq!(peak(&hear(&mut mixer, &[], 2.5)[100_000..]), 0.0);
    }
}

#[test]
fn music_pauses_resumes_changes_volume_and_fades_without_a_click() {
    let mut mixer = Mixer::new().unwrap();
    let stages = [
        (Command::PlayMusic(tune(69)), 0.3),
        (Command::PauseMusic, 0.3),
        (Command::ResumeMusic, 0.1),
        (Command::MusicVolume(0.5), 0.4),
        (Command::StopMusic(0.5), 0.6),
    ];
    let heard = stages.map(|(command, seconds)| hear(&mut mixer, &[command], seconds));
    let [full, paused, resumed, half, gone] =
        heard.each_ref().map(|levels| strength(&levels[levels.len() - 2205..], 440.0));
    assert!(full > 0.05 && paused == 0.0 && gone == 0.0);
    assert!((resumed / full - 1.0).abs() < 0.1 && (half / full - 0.5).abs() < 0.05);
    assert!(peak(&heard[4][11_025..]) > 0.01);
    assert!(heard.concat().windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.015));
}

#[test]
fn tunes_cross_fade() {
    let mut mixer = Mixer::new().unwrap();
    hear(&mut mixer, &[Command::PlayMusic(tune(69))], 0.1);
    let heard = hear(&mut mixer, &[Command::PlayMusic(tune(72))], 1.0);
    let both = |at: usize| [440.0, 523.25].map(|hertz| strength(&heard[at..][..4410], hertz));
    let ([old, new], [old_later, new_later]) = (both(11_025), both(38_000));
    assert!(old > 0.02 && new > 0.02 && old_later < 0.004 && new_later > 1.5 * new);
}

#[test]
fn midi_loops_in_time_unless_played_once() {
    let heard = |music| hear(&mut Mixer::new().unwrap(), &[Command::PlayMusic(music)], 10.5);
    let looped = heard(tune(69));
    assert!(peak(&looped[441_000..]) > 0.05);
    assert!(looped.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.015));
    assert_eq!(peak(&heard(tune(69).once())[44_100..]), 0.0);

    let click = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x08\0\x99\x25\x7F\x61\xFF\x2F\0";
    let click = Music::decode("click", click).unwrap();
    let due = (20.0 * click.seconds() * RATE) as usize;
    let onset = heard(click)[due - 500..].iter().position(|level| level.abs() > 0.02).unwrap();
    assert!((500..600).contains(&onset), "{onset}");
}

#[test]
fn a_recording_loops_with_no_gap() {
    let header = b"RIFF\x24\x01\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1F\0\0\x40\x1F\0\0\x01\0\x08\0data\0\x01\0\0";
    let steady = Music::decode("steady", &[&header[..], &[192; 256]].concat()).unwrap();
    let heard = hear(&mut Mixer::new().unwrap(), &[Command::PlayMusic(steady)], 0.5);
    assert!(heard[50..].iter().all(|level| (level - 0.5).abs() < 1e-4));
}

/// A tenth of a second that joins up with itself, and starts at its loudest.
fn hum() -> Sound {
    let level = |index: u32| ((index as f32 * 200.0 / 48_000.0 * TAU).cos() * 16_000.0) as i16;
    let header = b"RIFF\xa4\x25\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\xbb\0\0\0\x77\x01\0\x02\0\x10\0data\x80\x25\0\0";
    let samples = (0..4800).flat_map(|index| level(index).to_le_bytes());
    Sound::decode("hum", &header.iter().copied().chain(samples).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_loop_goes_on_follows_its_cue_and_stops_with_no_click() {
    let (mut mixer, cue) = (Mixer::<Ear>::new().unwrap(), Cue::new(&hum()));
    let mut all = vec![0.0];
    let mut settled = |cues: Vec<Cue>| {
        let heard = hear(&mut mixer, &[Command::Loop(cues)], 0.6);
        all.extend(&heard);
        heard[heard.len() / 6..].to_vec()
    };
    let full = strength(&settled(vec![cue.clone()]), 200.0);
    assert!((full - 0.488).abs() < 0.01, "{full}");
    let changed = settled(vec![cue.clone().volume(0.5).pitch(2.0)]);
    assert!(
        (strength(&changed, 400.0) / full - 0.5).abs() < 0.02 && strength(&changed, 200.0) < 0.01
    );
    assert!(peak(&settled(vec![cue.clone().pan(1.0)])) < 0.001);
    assert!(peak(&settled(vec![cue])) > 0.4);
    assert_eq!(peak(&settled(Vec::new())), 0.0);
    // No two samples are further apart than those of the highest tone at full volume.
    let steepest = all.array_windows().map(|[a, b]| (a - b).abs()).fold(0.0, f32::max);
    assert!(steepest < full * 400.0 * TAU / RATE, "{steepest}");
}
