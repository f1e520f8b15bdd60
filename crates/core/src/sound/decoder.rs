//! WAV, FLAC, OGG and MP3, a block at a time, so that streaming needs no thread.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::sound::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error as Cause;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;

use super::stream::{Source, Stream};
use crate::error::{Error, Result};

const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=192_000;
const HEADER_BYTES: usize = 2 << 20;
/// After this many silent or damaged packets in a row, the rest of a file is given up.
const MAX_BAD_PACKETS: usize = 64;

/// A recording, still as compressed as its file.
pub struct Encoded {
    bytes: Arc<[u8]>,
    pub sample_rate: u32,
    pub frames: u64,
}

impl Encoded {
    /// Checks that `bytes` can be played, and measures them without decoding.
    pub fn new(bytes: &[u8], max_seconds: f32) -> Result<Self> {
        if has_odd_wav_channels(bytes) {
            return Err(odd_channels());
        }
        let bytes = Arc::from(bytes);
        let mut decoder = Decoder::open(&bytes)?;
        let sample_rate = decoder.sample_rate;
        // The stated length is missing from some files and too long in those cut short, while
        // the packets of an MP3 include its padding.
        let mut frames = 0u64;
        while let Some(packet) = decoder.next_packet() {
            frames = frames.saturating_add(packet.dur.get()).min(decoder.stated_frames);
            if frames as f64 > f64::from(max_seconds) * f64::from(sample_rate) {
                return Err(Error::new(format!(
                    "it is over the limit of {max_seconds} seconds; shorten it"
                )));
            }
        }
        let encoded = Self { bytes, sample_rate, frames };
        match encoded.stream(false).next() {
            Some(_) => Ok(encoded),
            None => Err(Error::new("the recording is empty or damaged; export it again")),
        }
    }

    pub fn stream(&self, loops: bool) -> Stream {
        let decoder = Decoder::open(&self.bytes).ok();
        Stream::new(Playback { decoder, again: loops.then(|| self.bytes.clone()) })
    }
}

struct Playback {
    decoder: Option<Decoder>,
    again: Option<Arc<[u8]>>,
}

impl Source for Playback {
    fn refill(&mut self, out: &mut Vec<Frame>) {
        self.decoder.iter_mut().for_each(|decoder| decoder.read(out));
        if out.is_empty() {
            // Unlike seeking, opening afresh finds the very first sample in every format.
            self.decoder = self.again.as_ref().and_then(|bytes| Decoder::open(bytes).ok());
            self.decoder.iter_mut().for_each(|decoder| decoder.read(out));
        }
    }
}

struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    sample_rate: u32,
    stated_frames: u64,
    /// A packet's levels in each channel.
    levels: Vec<Vec<f32>>,
}

impl Decoder {
    fn open(bytes: &Arc<[u8]>) -> Result<Self> {
        // If it can seek, symphonia guesses the length of an MP3 that states none, and ends there.
        let file = ReadOnlySource::new(Cursor::new(bytes.clone()));
        let file = MediaSourceStream::new(Box::new(file), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Hint::new(), file, Default::default(), Default::default())
            .map_err(explain)?;
        let no_sound = || explain(Cause::Unsupported("no sound track"));
        let track = reader.default_track(TrackType::Audio).ok_or_else(no_sound)?;
        let Some(CodecParameters::Audio(format)) = &track.codec_params else {
            return Err(no_sound());
        };
        let sample_rate = format.sample_rate.unwrap_or(0);
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(Error::new(format!(
                "it has {sample_rate} samples a second; export it with {} to {}",
                SAMPLE_RATES.start(),
                SAMPLE_RATES.end()
            )));
        }
        if format.channels.as_ref().is_none_or(|channels| !(1..=2).contains(&channels.count())) {
            return Err(odd_channels());
        }
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(format, &Default::default())
            .map_err(explain)?;
        let stated_frames = track.num_frames.unwrap_or(u64::MAX);
        Ok(Self { track: track.id, reader, codec, sample_rate, stated_frames, levels: Vec::new() })
    }

    fn next_packet(&mut self) -> Option<Packet> {
        std::iter::from_fn(|| self.reader.next_packet().ok()?)
            .find(|packet| packet.track_id == self.track)
    }

    fn read(&mut self, out: &mut Vec<Frame>) {
        // Files of floats can hold any number.
        let within_range = |level: f32| if level.is_nan() { 0.0 } else { level.clamp(-1.0, 1.0) };
        for _ in 0..MAX_BAD_PACKETS {
            let Some(packet) = self.next_packet() else { return };
            if let Ok(decoded) = self.codec.decode(&packet)
                && decoded.frames() > 0
            {
                decoded.copy_to_vecs_planar(&mut self.levels);
                let sides = self.levels[0].iter().zip(&self.levels[decoded.num_planes() - 1]);
                out.extend(
                    sides
                        .map(|(&left, &right)| Frame::new(within_range(left), within_range(right))),
                );
                return;
            }
        }
    }
}

/// symphonia overflows on a WAV header with many channels, or with two meant for "all speakers".
fn has_odd_wav_channels(bytes: &[u8]) -> bool {
    const BLOCK: usize = 512;
    let start = &bytes[..bytes.len().min(HEADER_BYTES)];
    // A search that does not stop early runs on whole vectors, and rules out nearly every block.
    let has_mark = |&block: &usize| {
        let bytes = &start[block..start.len().min(block + BLOCK + 1)];
        bytes.iter().zip(&bytes[1..]).fold(false, |has, (&a, &b)| has | (a == b'f') & (b == b'm'))
    };
    let blocks = (0..start.len()).step_by(BLOCK).filter(has_mark);
    blocks.flat_map(|block| block..start.len().min(block + BLOCK)).any(|at| match &start[at..] {
        [b'f', b'm', b't', b' ', _, 0, 0, 0, format @ ..] => match format {
            [0xFE, 0xFF, 2, 0, rest @ ..] => rest.get(16..20) == Some(&[0, 0, 0, 0x80]),
            [_, _, low, high, ..] => u16::from_le_bytes([*low, *high]) > 2,
            _ => false,
        },
        _ => false,
    })
}

fn odd_channels() -> Error {
    Error::new("it is neither plain mono nor plain stereo; export it as one of those")
}

fn explain(cause: Cause) -> Error {
    Error::new(match cause {
        Cause::Unsupported(_) => {
            "this is not a recording that follet reads; save it as FLAC, 16-bit WAV, OGG Vorbis or MP3"
                .into()
        }
        cause => format!("the recording is damaged ({cause}); export it again"),
    })
}
