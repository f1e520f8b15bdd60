use super::{Command, Tick};
use crate::sound::Music;

/// Which tune a game has on and how loud it all is, as its commands and its ticks tell.
#[derive(Clone, Debug, Default)]
pub(super) struct Playing {
    pub music: Option<Music>,
    pub is_paused: bool,
    seconds: f64,
    sound_volume: Option<f32>,
    music_volume: Option<f32>,
}

impl Playing {
    /// Takes note of a command. False if it is about music and changes nothing.
    pub fn follow(&mut self, command: &Command) -> bool {
        let is_on = self.music.is_some();
        match command {
            Command::PlayMusic(music) if self.music.as_ref() == Some(music) => return false,
            Command::PlayMusic(music) => self.start(Some(music.clone())),
            Command::PauseMusic if is_on && !self.is_paused => self.is_paused = true,
            Command::ResumeMusic if self.is_paused => self.is_paused = false,
            Command::StopMusic(_) if is_on => self.start(None),
            Command::SoundVolume(volume) => self.sound_volume = Some(*volume),
            Command::MusicVolume(volume) => self.music_volume = Some(*volume),
            Command::PauseMusic | Command::ResumeMusic | Command::StopMusic(_) => return false,
            _ => {}
        }
        true
    }

    fn start(&mut self, music: Option<Music>) {
        (self.music, self.is_paused, self.seconds) = (music, false, 0.0);
    }

    pub fn has_tune_of(&self, other: &Self) -> bool {
        (&self.music, self.is_paused) == (&other.music, other.is_paused)
    }

    pub fn take_tune_of(&mut self, other: &Self) {
        (self.music, self.is_paused, self.seconds) =
            (other.music.clone(), other.is_paused, other.seconds);
    }

    /// Has `tick` undo all that differs in a `later` moment. What is alike in both is left alone,
    /// since an outer game may have set it.
    pub fn restore(&self, later: &Self, tick: &mut Tick) {
        if self.music != later.music {
            match &self.music {
                Some(music) => tick.play_music(music),
                None => tick.stop_music(0.0),
            }
        }
        if self.is_paused {
            tick.pause_music();
        } else if later.is_paused {
            tick.resume_music();
        }
        if self.sound_volume != later.sound_volume {
            tick.set_volume(self.sound_volume.unwrap_or(1.0));
        }
        if self.music_volume != later.music_volume {
            tick.set_music_volume(self.music_volume.unwrap_or(1.0));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if !self.is_paused {
            self.seconds += f64::from(seconds);
            self.music.take_if(|music| !music.loops() && self.seconds >= music.seconds().into());
        }
    }
}
