use midly::{EventIter, Format, MetaMessage, MidiMessage, Timing, TrackEvent, TrackEventKind};

use crate::error::{Error, Result};
use crate::sound::{Music, SAMPLE_RATE};

const MAX_BYTES: usize = 4 << 20;
const DEFAULT_BEAT_SECONDS: f64 = 0.5;

/// The messages of all the tracks of a file, in the order of time.
pub struct Score {
    pub events: Vec<Event>,
    pub frames: u32,
}

pub struct Event {
    pub frame: u32,
    pub channel: u8,
    pub message: MidiMessage,
}

enum Entry {
    Message(u8, MidiMessage),
    Tempo { microseconds: u32 },
}

pub fn is_midi(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MThd") || bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"RMID")
}

impl Score {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            return Err(Error::new(format!("it is over MIDI's limit of {limit} MiB; shorten it")));
        }
        // midly overflows on a header that claims 128 frames a second.
        if bytes.windows(13).any(|header| header.starts_with(b"MThd") && header[12] == 0x80) {
            return Err(damaged("invalid smpte fps"));
        }
        let (header, tracks) = midly::parse(bytes).map_err(damaged)?;
        let (mut entries, mut end, mut has_tracks) = (Vec::new(), 0, false);
        for track in tracks {
            let mut tick = if header.format == Format::Sequential { end } else { 0u64 };
            for event in events(track.map_err(damaged)?) {
                tick += u64::from(event.delta.as_int());
                match event.kind {
                    TrackEventKind::Midi { channel, message } => {
                        entries.push((tick, Entry::Message(channel.as_int(), message)))
                    }
                    TrackEventKind::Meta(MetaMessage::Tempo(beat)) => {
                        entries.push((tick, Entry::Tempo { microseconds: beat.as_int() }))
                    }
                    TrackEventKind::Meta(MetaMessage::EndOfTrack) => break,
                    _ => {}
                }
            }
            (end, has_tracks) = (end.max(tick), true);
        }
        if !has_tracks {
            return Err(damaged("it has no tracks"));
        }
        entries.sort_by_key(|(tick, _)| *tick);
        Self::timed(entries, end, header.timing)
    }

    fn timed(entries: Vec<(u64, Entry)>, end: u64, timing: Timing) -> Result<Self> {
        let tick_seconds = |beat_seconds: f64| match timing {
            Timing::Metrical(ticks) => beat_seconds / f64::from(ticks.as_int()),
            Timing::Timecode(fps, ticks) => 1.0 / (f64::from(fps.as_f32()) * f64::from(ticks)),
        };
        let frame = |seconds: f64| (seconds * f64::from(SAMPLE_RATE)).round() as u32;
        let mut pace = tick_seconds(DEFAULT_BEAT_SECONDS);
        if !pace.is_finite() {
            return Err(damaged("its time is divided into 0 ticks"));
        }
        let (mut events, mut seconds, mut last) = (Vec::new(), 0.0, 0);
        for (tick, entry) in entries {
            seconds += (tick - last) as f64 * pace;
            last = tick;
            match entry {
                Entry::Message(channel, message) => {
                    events.push(Event { frame: frame(seconds), channel, message })
                }
                Entry::Tempo { microseconds } => pace = tick_seconds(f64::from(microseconds) / 1e6),
            }
        }
        seconds += (end - last) as f64 * pace;
        if seconds > Music::MAX_SECONDS.into() {
            let limit = Music::MAX_SECONDS;
            return Err(Error::new(format!("it is over the limit of {limit} seconds; shorten it")));
        }
        Ok(Self { events, frames: frame(seconds) })
    }
}

/// The events of a track, up to any damage. A meta event should cancel the running status, but
/// real files count on its lasting.
fn events(mut track: EventIter<'_>) -> impl Iterator<Item = TrackEvent<'_>> {
    std::iter::from_fn(move || {
        let status = track.running_status();
        let event = track.next()?.ok()?;
        *track.running_status_mut() = track.running_status().or(status);
        Some(event)
    })
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the MIDI file is damaged ({cause}); export it again"))
}
