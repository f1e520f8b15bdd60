use std::f32::consts::TAU;

use follet::prelude::*;

const RATE: f32 = 48_000.0;
/// Ticks in a beat, which lasts half a second unless a tempo says otherwise.
const BEAT: u8 = 96;
/// A flute with no reverb.
const FLUTE: &[u8] = &[0, 0xC0, 73, 0, 0xB0, 91, 0];

pub fn file(division: [u8; 2], tracks: &[&[u8]]) -> Vec<u8> {
    let kind = [0, u8::from(tracks.len() > 1), 0, tracks.len() as u8];
    let mut bytes = [&b"MThd\0\0\0\x06"[..], &kind, &division].concat();
    for track in tracks {
        let length = (track.len() as u32 + 4).to_be_bytes();
        bytes.extend([b"MTrk", &length[..], track, &[0, 0xFF, 0x2F, 0]].concat());
    }
    bytes
}

pub fn note(key: u8) -> [u8; 8] {
    [0, 0x90, key, 100, BEAT, 0x80, key, 0]
}

fn tune(tracks: &[&[u8]]) -> Music {
    Music::decode("tune.mid", &file([0, BEAT], tracks)).unwrap()
}

fn flute(events: &[&[u8]]) -> Music {
    tune(&[&[FLUTE, &events.concat()].concat()])
}

/// How strong the pitch of `key` is on the left, for a tenth of a second.
fn strength(music: &Music, start: f32, key: f32) -> f32 {
    let step = 440.0 * ((key - 69.0) / 12.0).exp2() / RATE * TAU;
    let levels = music.samples().skip((start * RATE) as usize).take(4800).enumerate();
    let turned = levels.map(|(index, [left, _])| Vec2::from_angle(index as f32 * step) * left);
    turned.sum::<Vec2>().length() / 2400.0
}

fn key_at(music: &Music, start: f32) -> u8 {
    let of = |key: &u8| (strength(music, start, f32::from(*key)) * 1e6) as u32;
    (48..=96).max_by_key(of).unwrap()
}

fn peak(music: &Music) -> f32 {
    music.samples().flatten().fold(0.0, |peak, level| level.abs().max(peak))
}

#[test]
fn a_scale_follows_the_tempo_of_another_track() {
    let keys = [60, 62, 64, 65, 67, 69, 71, 72];
    let twice_as_fast_after_four_beats = [0x83, 0, 0xFF, 0x51, 3, 0x03, 0xD0, 0x90];
    let music = tune(&[&twice_as_fast_after_four_beats, &keys.map(note).concat()]);
    assert_eq!(music.seconds(), 3.0);
    assert_eq!(
        [0.0, 0.5, 1.0, 1.5, 2.0, 2.25, 2.5, 2.75].map(|at| key_at(&music, at + 0.02)),
        keys
    );
}

#[test]
fn smpte_time_ignores_the_tempo() {
    let track = [&[0, 0xFF, 0x51, 3, 1, 0, 0][..], &note(60)].concat();
    let music = Music::decode("a", &file([-24i8 as u8, 2], &[&track])).unwrap();
    assert_eq!(music.seconds(), 2.0);
}

#[test]
fn running_status_outlasts_a_meta_event() {
    let music = flute(&[&[0, 0x90, 60, 99, BEAT, 60, 0, 0, 0xFF, 1, 0, 0, 67, 99, BEAT, 67, 0]]);
    assert_eq!(key_at(&music, 0.7), 67);
}

#[test]
fn the_pedal_holds_a_note_until_it_is_lifted() {
    let music = flute(&[&[0, 0xB0, 64, 127], &note(69), &[BEAT, 0xB0, 64, 0, BEAT, 0xB0, 64, 0]]);
    assert!(strength(&music, 0.85, 69.0) > 0.03 && strength(&music, 1.35, 69.0) < 0.001);
}

#[test]
fn a_bend_has_the_range_that_was_set() {
    let (down, octave) = ([0, 0xE0, 0, 0], [0, 0xB0, 101, 0, 0, 100, 0, 0, 6, 12]);
    assert_eq!(key_at(&flute(&[&down, &note(72)]), 0.2), 70);
    assert_eq!(key_at(&flute(&[&octave, &down, &note(72)]), 0.2), 60);
}

#[test]
fn volume_expression_and_pan_set_the_level() {
    let left =
        |control, value| strength(&flute(&[&[0, 0xB0, control, value], &note(69)]), 0.2, 69.0);
    let plain = left(7, 100);
    assert!(
        (left(7, 50) / plain - 0.25).abs() < 0.01 && (left(11, 64) / plain - 0.25).abs() < 0.01
    );
    assert!(left(10, 127) < 1e-4 && left(10, 0) > 1.4 * plain);
}

#[test]
fn every_program_is_in_tune_and_starts_and_ends_in_silence() {
    for program in 0..128 {
        let music = tune(&[&[&[0, 0xC0, program][..], &note(69)].concat()]);
        let [below, at, above] = [68.0, 69.0, 70.0].map(|key| strength(&music, 0.1, key));
        assert!(at > 0.005 && at > 3.0 * below.max(above), "{program}: {below} {at} {above}");
        let ends = [music.samples().next().unwrap(), music.samples().last().unwrap()];
        assert!(ends.as_flattened().iter().all(|level| level.abs() < 0.001), "{program}");
    }
}

#[test]
fn every_drum_sounds_however_short_its_note() {
    for key in 27..=87 {
        assert!(peak(&tune(&[&[0, 0x99, key, 127, 0, 0x89, key, 0]])) > 0.03, "{key}");
    }
}

#[test]
fn a_storm_of_notes_that_are_never_let_go_does_not_clip_and_ends() {
    let notes = (0..20_000u32).flat_map(|n| [0, 0x90 | (n / 128 % 16) as u8, (n % 128) as u8, 127]);
    let music = tune(&[&notes.collect::<Vec<u8>>()]);
    assert!((0.5..=0.96).contains(&peak(&music)));
    assert!(music.samples().count() < 5 * RATE as usize);
}

#[test]
fn a_file_past_a_limit_or_with_no_time_is_refused() {
    let error = |bytes: Vec<u8>| Music::decode("a.mid", &bytes).unwrap_err().to_string();
    let days = [0xFF, 0xFF, 0xFF, 0x7F, 0x90, 60, 1];
    assert!(error(file([0, 1], &[&days])).starts_with("a.mid: it is over the limit of 7200"));
    assert!(error(file([0, 1], &[&vec![0; 5 << 20]])).contains("4 MiB"));
    for division in [[0, 0], [0x80, 1], [0xE8, 0]] {
        assert!(error(file(division, &[&note(60)])).contains("damaged"));
    }
    assert_eq!(tune(&[&[]]).samples().count(), 0);
}
