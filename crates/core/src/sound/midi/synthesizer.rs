use std::sync::Arc;

use crate::sound::{Frame, SAMPLE_RATE, Wave};
use midly::MidiMessage;

use super::channel::Channel;
use super::drums::drum;
use super::instruments::instrument;
use super::room::Room;
use super::voice::{Note, Phase, Voice};
use super::{BLOCK, BLOCK_SECONDS, Score};
use crate::sound::limiter::Limiter;
use crate::sound::stream::Source;
use crate::sound::tone::Oscillator;

const DRUM_CHANNEL: u8 = 9;
/// A note takes one to three voices.
const MAX_VOICES: usize = 64;
const MAX_CUT_VOICES: usize = 32;
/// More wait for the next block, so that no file can make a block slow.
const MAX_EVENTS_A_BLOCK: usize = 128;
const VOLUME: f32 = 0.3;
const VIBRATO_HERTZ: f32 = 5.5;
const SILENCE: f32 = 1e-4;

/// Plays a score.
pub struct Synthesizer {
    score: Arc<Score>,
    loops: bool,
    frame: u32,
    next_event: usize,
    is_silent: bool,
    channels: [Channel; 16],
    voices: Vec<Voice>,
    vibrato: Oscillator,
    room: Room,
    limiter: Limiter,
}

impl Synthesizer {
    pub fn new(score: Arc<Score>, loops: bool) -> Self {
        Self {
            score,
            loops,
            frame: 0,
            next_event: 0,
            is_silent: true,
            channels: [Channel::new(); 16],
            voices: Vec::with_capacity(MAX_VOICES + MAX_CUT_VOICES),
            vibrato: Oscillator::new(Wave::Sine),
            room: Room::new(),
            limiter: Limiter::default(),
        }
    }

    fn obey_due_events(&mut self) {
        for _ in 0..MAX_EVENTS_A_BLOCK {
            let next = self.score.events.get(self.next_event);
            let Some(event) = next.filter(|event| event.frame <= self.frame) else { return };
            self.next_event += 1;
            self.follow(event.channel, event.message);
        }
    }

    fn follow(&mut self, channel: u8, message: MidiMessage) {
        let settings = &mut self.channels[usize::from(channel)];
        match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                self.strike(Note { channel, key: key.as_int() }, f32::from(vel.as_int()) / 127.0)
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                self.lift(|note| note == Note { channel, key: key.as_int() })
            }
            MidiMessage::ProgramChange { program } => settings.program = program.as_int(),
            MidiMessage::PitchBend { bend } => settings.bend = bend.as_f32(),
            MidiMessage::Controller { controller, value } => {
                settings.control(controller.as_int(), value.as_int());
                match controller.as_int() {
                    120 => self.cut(|note| note.channel == channel),
                    123.. => self.lift(|note| note.channel == channel),
                    _ => self.follow_pedal(channel),
                }
            }
            MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => {}
        }
    }

    fn strike(&mut self, note: Note, velocity: f32) {
        let channel = self.channels[usize::from(note.channel)];
        let (layers, hertz) = if note.channel == DRUM_CHANNEL {
            drum(note.key)
        } else {
            (instrument(channel.program), 440.0 * ratio(f32::from(note.key) - 69.0))
        };
        for voice in &mut self.voices {
            if voice.note == note && voice.stage != Phase::Cut {
                voice.stage = Phase::Released;
            }
        }
        for &layer in layers {
            if self.voices.len() >= MAX_VOICES + MAX_CUT_VOICES {
                return;
            }
            let is_live = |voice: &Voice| voice.stage != Phase::Cut;
            if self.voices.iter().filter(|voice| is_live(voice)).count() >= MAX_VOICES
                && let Some(weakest) = (self.voices.iter_mut().filter(|voice| is_live(voice)))
                    .min_by(|a, b| a.weight().total_cmp(&b.weight()))
            {
                weakest.stage = Phase::Cut;
            }
            self.voices.push(Voice::new(note, layer, hertz, velocity, channel.gain));
        }
    }

    /// Lets keys up. Drums ring on regardless.
    fn lift(&mut self, is_meant: impl Fn(Note) -> bool) {
        for voice in &mut self.voices {
            let note = voice.note;
            if voice.stage == Phase::Held && note.channel != DRUM_CHANNEL && is_meant(note) {
                let is_sustained = self.channels[usize::from(note.channel)].is_sustained;
                voice.stage = if is_sustained { Phase::Sustained } else { Phase::Released };
            }
        }
    }

    fn cut(&mut self, is_meant: impl Fn(Note) -> bool) {
        let meant = self.voices.iter_mut().filter(|voice| is_meant(voice.note));
        meant.for_each(|voice| voice.stage = Phase::Cut);
    }

    /// Releases the notes that only a pedal held, once it is up.
    fn follow_pedal(&mut self, channel: u8) {
        if !self.channels[usize::from(channel)].is_sustained {
            for voice in &mut self.voices {
                if voice.stage == Phase::Sustained && voice.note.channel == channel {
                    voice.stage = Phase::Released;
                }
            }
        }
    }

    fn render(&mut self) -> [Frame; BLOCK] {
        let wobble = self.vibrato.next(VIBRATO_HERTZ * BLOCK_SECONDS);
        let (mut mix, mut sent) = ([Frame::ZERO; BLOCK], [0.0; BLOCK]);
        for (number, channel) in (0..).zip(&self.channels) {
            let mut voices =
                self.voices.iter_mut().filter(|voice| voice.note.channel == number).peekable();
            if voices.peek().is_some() {
                let (mut part, bend) = ([Frame::ZERO; BLOCK], ratio(channel.semitones(wobble)));
                voices.for_each(|voice| voice.add_to(&mut part, bend, channel.gain));
                for ((mix, sent), part) in mix.iter_mut().zip(&mut sent).zip(part) {
                    *mix += part;
                    *sent += (part.left + part.right) * 0.5 * channel.reverb;
                }
            }
        }
        self.voices.retain(|voice| !voice.is_over());
        for (frame, sent) in mix.iter_mut().zip(sent) {
            *frame = (*frame + self.room.echo(sent)) * VOLUME;
        }
        for frame in &mut mix {
            *frame *= self.limiter.gain(frame.left, frame.right, 1.0 / f64::from(SAMPLE_RATE));
        }
        mix
    }
}

impl Source for Synthesizer {
    fn refill(&mut self, out: &mut Vec<Frame>) {
        self.obey_due_events();
        if self.frame >= self.score.frames && self.next_event == self.score.events.len() {
            // The last notes ring on, into the next time round if there is one.
            self.lift(|_| true);
            for channel in 0..16 {
                self.channels[usize::from(channel)].is_sustained = false;
                self.follow_pedal(channel);
            }
            if self.loops {
                self.frame = (self.frame - self.score.frames).min(BLOCK as u32);
                (self.next_event, self.channels) = (0, [Channel::new(); 16]);
                self.obey_due_events();
            } else if self.is_silent && self.voices.is_empty() {
                return;
            }
        }
        let block = self.render();
        self.is_silent = block.iter().all(|frame| frame.left.abs() + frame.right.abs() < SILENCE);
        self.frame += BLOCK as u32;
        out.extend(block);
    }
}

fn ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}
