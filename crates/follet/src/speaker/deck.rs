//! The one kira sound that plays all music. It pulls samples as the device needs them, so it
//! needs no thread of its own.

use std::convert::Infallible;
use std::sync::mpsc::{self, Receiver, Sender};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use follet_core::sound::{Music, Stream};

const CROSS_FADE_SECONDS: f32 = 0.8;
/// The shortest fade, since a sudden change clicks.
const QUICK_SECONDS: f32 = 0.02;
/// The tune that is on, and those that are still fading out.
const MAX_TUNES: usize = 4;

pub enum Order {
    Play(Tune),
    Pause(bool),
    Stop { seconds: f32 },
}

/// Becomes the deck when played, and gives back the means to send it orders.
pub struct EmptyDeck;

impl SoundData for EmptyDeck {
    type Error = Infallible;
    type Handle = Sender<Order>;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Sender<Order>), Infallible> {
        let (sender, orders) = mpsc::channel();
        Ok((Box::new(Deck { orders, tunes: Vec::with_capacity(MAX_TUNES) }), sender))
    }
}

struct Deck {
    orders: Receiver<Order>,
    tunes: Vec<Tune>,
}

impl Deck {
    fn carry_out(&mut self, order: Order) {
        match order {
            Order::Play(mut tune) => {
                self.carry_out(Order::Stop { seconds: CROSS_FADE_SECONDS });
                if !self.tunes.is_empty() {
                    tune.presence = Fader { level: 0.0, speed: 1.0 / CROSS_FADE_SECONDS };
                }
                self.tunes.sort_by(|a, b| b.presence.level.total_cmp(&a.presence.level));
                self.tunes.truncate(MAX_TUNES - 1);
                self.tunes.push(tune);
            }
            Order::Pause(is_paused) => {
                let speed = if is_paused { -1.0 } else { 1.0 } / QUICK_SECONDS;
                self.tunes.iter_mut().for_each(|tune| tune.motion.speed = speed);
            }
            Order::Stop { seconds } => {
                let speed = -1.0 / seconds.max(QUICK_SECONDS);
                for tune in &mut self.tunes {
                    tune.presence.speed = tune.presence.speed.min(speed);
                }
                self.tunes.retain(|tune| !tune.is_over());
            }
        }
    }
}

impl Sound for Deck {
    fn on_start_processing(&mut self) {
        while let Ok(order) = self.orders.try_recv() {
            self.carry_out(order);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        self.tunes.iter_mut().for_each(|tune| tune.add_to(out, dt));
        self.tunes.retain(|tune| !tune.is_over());
    }

    fn finished(&self) -> bool {
        false
    }
}

/// A piece of music being played, at the rate of the device.
pub struct Tune {
    stream: Stream,
    sample_rate: f64,
    recent: [Frame; 4],
    between: f64,
    has_ended: bool,
    /// Falls to stop it.
    presence: Fader,
    /// Falls to pause it.
    motion: Fader,
}

impl Tune {
    pub fn new(music: &Music) -> Self {
        Self {
            stream: music.stream(),
            sample_rate: music.sample_rate().into(),
            recent: [Frame::ZERO; 4],
            between: 0.0,
            has_ended: false,
            presence: Fader { level: 1.0, speed: 0.0 },
            motion: Fader { level: 1.0, speed: 0.0 },
        }
    }

    fn is_over(&self) -> bool {
        self.has_ended
            || self.presence.is_down()
            || self.motion.is_down() && self.presence.speed < 0.0
    }

    fn add_to(&mut self, out: &mut [Frame], dt: f64) {
        for frame in out {
            if self.motion.is_down() {
                return;
            }
            self.between += self.sample_rate * dt;
            while self.between >= 1.0 {
                self.between -= 1.0;
                let next = self.stream.next().map(|frame| Frame::new(frame.left, frame.right));
                self.has_ended |= next.is_none();
                let [_, b, c, d] = self.recent;
                self.recent = [b, c, d, next.unwrap_or(Frame::ZERO)];
            }
            let [a, b, c, d] = self.recent;
            let gain = self.presence.advance(dt) * self.motion.advance(dt);
            *frame += kira::interpolate_frame(a, b, c, d, self.between as f32) * gain;
        }
    }
}

struct Fader {
    // In an `f32`, the steps of a long fade would be rounded away.
    level: f64,
    speed: f32,
}

impl Fader {
    fn advance(&mut self, dt: f64) -> f32 {
        self.level = (self.level + f64::from(self.speed) * dt).clamp(0.0, 1.0);
        self.level as f32
    }

    fn is_down(&self) -> bool {
        self.level == 0.0 && self.speed < 0.0
    }
}
