use std::sync::mpsc::Sender;

use kira::backend::Backend;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Tween};

use super::deck::{EmptyDeck, Order, Tune};
use super::effects::{Effects, MAX_VOICES};
use super::loops::{Loops, MAX_LOOPS};
use super::volume::{Ceiling, decibels};
use crate::{Command, Error, Result};

/// Plays sounds and music into a kira back end.
pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    pub(super) effects: Effects,
    loops: Loops,
    music: TrackHandle,
    deck: Sender<Order>,
}

impl<B: Backend<Settings: Default, Error: std::fmt::Debug>> Mixer<B> {
    pub fn new() -> Result<Self> {
        let settings = AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Ceiling::default())),
            ..Default::default()
        };
        let mut manager =
            AudioManager::new(settings).map_err(|cause| Error::new(format!("{cause:?}")))?;
        // A voice that gives way keeps its place while it fades.
        let effects = TrackBuilder::new().sound_capacity(3 * (MAX_VOICES + MAX_LOOPS));
        let track = manager.add_sub_track(effects).map_err(Error::new)?;
        let mut music = manager.add_sub_track(TrackBuilder::new()).map_err(Error::new)?;
        let deck = music.play(EmptyDeck).map_err(Error::new)?;
        Ok(Self {
            manager,
            effects: Effects { track, voices: Vec::new() },
            loops: Loops::default(),
            music,
            deck,
        })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Does those of a frame's commands that are about sound.
    pub fn carry_out(&mut self, commands: &[Command]) {
        let mut cues = Vec::new();
        // Sending fails only when the device is gone.
        let order = |order| drop(self.deck.send(order));
        for command in commands {
            match *command {
                Command::Play(ref cue) => cues.push(cue.clone()),
                Command::Loop(ref cues) => self.loops.follow(cues, &mut self.effects.track),
                Command::SoundVolume(volume) => {
                    self.effects.track.set_volume(decibels(volume), Tween::default())
                }
                Command::PlayMusic(ref music) => order(Order::Play(Tune::new(music))),
                Command::PauseMusic => order(Order::Pause(true)),
                Command::ResumeMusic => order(Order::Pause(false)),
                Command::StopMusic(seconds) => order(Order::Stop { seconds }),
                Command::MusicVolume(volume) => {
                    self.music.set_volume(decibels(volume), Tween::default())
                }
                _ => {}
            }
        }
        self.effects.play(cues);
    }
}
