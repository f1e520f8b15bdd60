//! A kira back end for PulseAudio and PipeWire, which needs no C library.
//!
//! It speaks the protocol on a thread of its own rather than through `pulseaudio::Client`, which
//! clears a megabyte at every read and does not report a lost server.

use std::io::{BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Weak};

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};

use super::speaker::Device;
use crate::{Error, Result};
use follet_core::sound::SAMPLE_RATE;

const LATENCY_MILLISECONDS: u32 = 40;
const CHANNELS: u8 = 2;
const FRAME_BYTES: u32 = CHANNELS as u32 * size_of::<f32>() as u32;

pub struct PulseBackend {
    socket: PathBuf,
    /// The thread holds a weak twin, and ends once this is dropped.
    alive: Arc<()>,
    failure: Option<Receiver<Error>>,
}

impl Backend for PulseBackend {
    type Settings = ();
    type Error = Error;

    fn setup((): (), _: usize) -> Result<(Self, u32)> {
        let socket = pulseaudio::socket_path_from_env()
            .ok_or_else(|| Error::new("no PulseAudio or PipeWire server is running"))?;
        Ok((Self { socket, alive: Arc::default(), failure: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<()> {
        let socket = UnixStream::connect(&self.socket)
            .map_err(|cause| Error::new(cause).at(self.socket.display()))?;
        let (report, failure) = channel();
        self.failure = Some(failure);
        let alive = Arc::downgrade(&self.alive);
        let feed = move || {
            if let Err(cause) =
                Server::greet(socket).and_then(|server| server.feed(renderer, &alive))
            {
                report
                    .send(Error::new(format!(
                        "the sound server is gone or refuses to play ({cause})"
                    )))
                    .ok();
            }
        };
        std::thread::Builder::new().name("sound".into()).spawn(feed).map(drop).map_err(Error::new)
    }
}

impl Device for PulseBackend {
    fn failure(&mut self) -> Option<Error> {
        match self.failure.as_ref()?.try_recv() {
            Ok(error) => Some(error),
            Err(TryRecvError::Disconnected) => {
                Some(Error::new("the sound server closed the stream"))
            }
            Err(TryRecvError::Empty) => None,
        }
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn greet(socket: UnixStream) -> Result<Self, ProtocolError> {
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| std::fs::read(path).ok())
            .unwrap_or_default();
        let auth = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        let reply: protocol::AuthReply = server.ask(Command::Auth(auth))?;
        server.version = server.version.min(reply.version);
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"follet");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(props))?;
        Ok(server)
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Answers each of the server's requests with that many bytes of the mix.
    fn feed(mut self, mut renderer: Renderer, alive: &Weak<()>) -> Result<(), ProtocolError> {
        let stream: protocol::CreatePlaybackStreamReply =
            self.ask(Command::CreatePlaybackStream(stream_settings()))?;
        let mut wanted = stream.requested_bytes;
        let (mut samples, mut message) = (Vec::new(), Vec::new());
        while alive.strong_count() > 0 {
            if wanted >= FRAME_BYTES {
                samples.resize((wanted / FRAME_BYTES) as usize * usize::from(CHANNELS), 0.0);
                wanted %= FRAME_BYTES;
                renderer.on_start_processing();
                renderer.process(&mut samples, CHANNELS.into());
                message.clear();
                protocol::write_memblock(
                    &mut message,
                    stream.channel,
                    bytemuck::cast_slice(&samples),
                    0,
                )?;
                self.socket.get_mut().write_all(&message)?;
            }
            // Reading each message whole keeps our place when one is of a kind that we cannot parse.
            message.resize(protocol::read_descriptor(&mut self.socket)?.length as usize, 0);
            std::io::Read::read_exact(&mut self.socket, &mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => wanted += request.length,
                Ok((_, Command::PlaybackStreamKilled(_))) => break,
                _ => {}
            }
        }
        Ok(())
    }
}

fn stream_settings() -> protocol::PlaybackStreamParams {
    let format = if cfg!(target_endian = "little") {
        protocol::SampleFormat::Float32Le
    } else {
        protocol::SampleFormat::Float32Be
    };
    let target_length = SAMPLE_RATE / 1000 * LATENCY_MILLISECONDS * FRAME_BYTES;
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Game sound");
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: CHANNELS, sample_rate: SAMPLE_RATE },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr { target_length, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    }
}
