use std::path::PathBuf;

use super::playing::Playing;
use super::{Field, Viewport};
use crate::geometry::Rect;
use crate::graphics::Clip;
use crate::input::Input;
use crate::input::WindowShape;
use crate::random::Random;
use crate::sound::{Cue, Music};

/// What a game is given in one tick, and where it leaves what it wants done.
#[derive(Clone, Debug)]
pub struct Tick {
    /// What the player is doing.
    pub input: Input,
    /// Random numbers that differ each time a window opens, and are the same again in a replay.
    pub random: Random,
    /// How many ticks came before this one.
    pub number: u64,
    /// The length of a tick in seconds.
    pub seconds: f32,
    /// The files that the player has just dropped on the window, or chosen in a browser.
    pub opened: Vec<PathBuf>,
    /// How the field and the overlay lie in the window.
    pub viewport: Viewport,
    /// Whether the window fills the display.
    pub is_fullscreen: bool,
    /// Whether the window can fill the display. On an iPhone it cannot.
    pub allows_fullscreen: bool,
    /// Whether hit boxes and frame times are shown.
    pub is_debugging: bool,
    pub(super) rate: u32,
    pub(super) commands: Vec<Command>,
    pub(super) playing: Playing,
    /// What has been asked for in this tick, and ends unless it is asked for in the next.
    pub(crate) asked: Asked,
    /// The same for the last whole tick.
    pub(super) standing: Asked,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Asked {
    pub loops: Vec<Cue>,
    pub text_area: Option<Rect>,
    /// The label of each control, and its place on the overlay.
    pub controls: Vec<(String, Rect)>,
    /// The same, but only as much of each as is in view.
    pub shown: Vec<(String, Rect)>,
    /// The part of the overlay within which those scroll.
    pub scrolled_area: Option<Rect>,
}

/// Something that a game asked of the world. The window does it; [`Headless`](super::Headless)
/// only keeps it for a test to read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Play a sound.
    Play(Cue),
    /// Keep these sounds looping, and no others.
    Loop(Vec<Cue>),
    /// Set the volume of all sounds, from 0 to 1.
    SoundVolume(f32),
    /// Start a tune, cross-fading from any other.
    PlayMusic(Music),
    /// Hold the tune where it is.
    PauseMusic,
    /// Go on with a paused tune.
    ResumeMusic,
    /// Fade the tune out over this many seconds.
    StopMusic(f32),
    /// Set the volume of music, from 0 to 1.
    MusicVolume(f32),
    /// Show a line of text for a few seconds.
    Notify(String),
    /// Take down the notices that are up, since they are of something that has gone.
    ClearNotices,
    /// Change the window's title.
    Title(String),
    /// Show or hide the system's pointer over the window.
    ShowPointer(bool),
    /// Enter or leave full screen.
    Fullscreen(bool),
    /// Show or hide hit boxes and frame times.
    Debug(bool),
    /// Save a picture of the field.
    Screenshot,
    /// Make a GIF in the background, and save it.
    SaveClip(Clip),
    /// Give the player a new file.
    Export {
        /// Such as `level.toml`. A number is added to it.
        name: String,
        /// What the file holds.
        bytes: Vec<u8>,
    },
    /// Pass something on to a friend. See [`Tick::share`].
    Share {
        /// The name of the link's parameter.
        name: String,
        /// Its value.
        value: String,
    },
    /// Show the player the folder of their saved files. It needs the `sharing` feature.
    ShowSavedFiles,
    /// Take text for a field at this place on the overlay, or with `None` stop.
    TextArea(Option<Rect>),
    /// Ask the player for files, which come in [`Tick::opened`]. On the desktop they are dropped
    /// on the window.
    ChooseFiles,
    /// Call [`Game::save`](super::Game::save).
    Save,
    /// Close the window.
    Quit,
}

impl Tick {
    /// The first tick of a game on a field of 640×480, with no input yet.
    pub fn new(seed: u64) -> Self {
        let field = Field::new(640, 480);
        Self {
            input: Input::default(),
            random: Random::new(seed),
            number: 0,
            seconds: 1.0 / 60.0,
            opened: Vec::new(),
            viewport: Viewport::new(field.size, field),
            is_fullscreen: false,
            allows_fullscreen: true,
            is_debugging: false,
            rate: 60,
            commands: Vec::new(),
            playing: Playing::default(),
            asked: Asked::default(),
            standing: Asked::default(),
        }
    }

    /// What the game has asked for, oldest first.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Becomes the next tick, once the game has had this one.
    pub(super) fn finish(&mut self) {
        self.number += 1;
        self.opened.clear();
        self.playing.advance(self.seconds);
        let asked = std::mem::take(&mut self.asked);
        if asked.loops != self.standing.loops {
            self.commands.push(Command::Loop(asked.loops.clone()));
        }
        if asked.text_area != self.standing.text_area {
            self.commands.push(Command::TextArea(asked.text_area));
        }
        self.standing = asked;
    }

    /// Takes over all that an inner game asked for in its last tick.
    pub(super) fn follow(&mut self, inner: &Tick) {
        for command in &inner.commands {
            if !matches!(command, Command::Loop(_) | Command::TextArea(_)) {
                self.send(command.clone());
            }
        }
        let Asked { loops, text_area, controls, shown, scrolled_area } = inner.standing.clone();
        self.asked.loops.extend(loops);
        self.asked.controls.extend(controls);
        self.asked.shown.extend(shown);
        self.asked.text_area = self.asked.text_area.or(text_area);
        self.asked.scrolled_area = self.asked.scrolled_area.or(scrolled_area);
    }

    pub(super) fn window(&self) -> WindowShape {
        let Viewport { window, density, insets, .. } = self.viewport;
        WindowShape { size: window, is_fullscreen: self.is_fullscreen, density, insets }
    }

    pub(super) fn set_window(&mut self, shape: WindowShape) {
        (self.viewport.window, self.is_fullscreen) = (shape.size, shape.is_fullscreen);
        (self.viewport.density, self.viewport.insets) = (shape.density, shape.insets);
    }

    /// Plays a [`Sound`](crate::sound::Sound), or a [`Cue`] of one.
    pub fn play(&mut self, sound: impl Into<Cue>) {
        self.send(Command::Play(sound.into()));
    }

    /// Keeps a sound looping through this tick: an engine, rain, a laser. Call it in every tick that
    /// it is to be heard, with the volume, pan and pitch of the moment. It fades out when you stop.
    ///
    /// Several loops of one sound are told apart by their order.
    pub fn loop_sound(&mut self, sound: impl Into<Cue>) {
        self.asked.loops.push(sound.into());
    }

    /// Lets input methods and a phone's keyboard type during this tick, for a field of your own at
    /// this place on the overlay. [`Menus`](crate::ui::Menus) does so for its fields.
    pub fn take_text_at(&mut self, area: Rect) {
        self.asked.text_area = Some(area);
    }

    /// Starts `music`, cross-fading from any other tune. If it is already on, even paused, nothing
    /// changes, so a game can ask in every tick.
    pub fn play_music(&mut self, music: &Music) {
        self.send(Command::PlayMusic(music.clone()));
    }

    /// Holds the tune where it is.
    pub fn pause_music(&mut self) {
        self.send(Command::PauseMusic);
    }

    /// Goes on with a paused tune.
    pub fn resume_music(&mut self) {
        self.send(Command::ResumeMusic);
    }

    /// Fades the tune out. With 0 it stops at once.
    pub fn stop_music(&mut self, fade_seconds: f32) {
        self.send(Command::StopMusic(fade_seconds));
    }

    /// Sets the volume of all sounds, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        self.send(Command::SoundVolume(volume));
    }

    /// Sets the volume of music, from 0 to 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.send(Command::MusicVolume(volume));
    }

    /// Changes the window's title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.send(Command::Title(title.into()));
    }

    /// Enters or leaves full screen.
    pub fn set_fullscreen(&mut self, on: bool) {
        self.send(Command::Fullscreen(on));
    }

    /// Shows or hides the system's pointer over the window.
    pub fn show_pointer(&mut self, on: bool) {
        self.send(Command::ShowPointer(on));
    }

    /// Gives the player a new file in the game's data folder, or in a browser a download. `name`
    /// gets a number, as in `level-001.toml`, and the player is told where the file went.
    pub fn export(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.send(Command::Export { name: name.into(), bytes: bytes.into() });
    }

    /// Lets the player pass `value` on. In a browser that is a link to the page, in which
    /// `Window::parameter(name)` gives the value. On the desktop the value is copied, or without the
    /// `sharing` feature saved as a file. Both must be safe in a URL.
    pub fn share(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.send(Command::Share { name: name.into(), value: value.into() });
    }

    /// Shows `message` over the game for a few seconds.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.send(Command::Notify(message.into()));
    }

    /// Has [`Game::save`](super::Game::save) called after this tick.
    pub fn save(&mut self) {
        self.send(Command::Save);
    }

    /// Has `clip` saved as a GIF while the game goes on. The player is told where it went.
    pub fn save_clip(&mut self, clip: Clip) {
        self.send(Command::SaveClip(clip));
    }

    /// Sets the ticks a second from here on, from 1 to 1000.
    pub fn set_rate(&mut self, rate: u32) {
        self.rate = rate.clamp(1, 1000);
        self.seconds = 1.0 / self.rate as f32;
    }

    /// Closes the window, after one more tick in which [`Input::quitting`] is true.
    pub fn quit(&mut self) {
        self.send(Command::Quit);
    }

    /// Asks for any [`Command`].
    pub fn send(&mut self, command: Command) {
        match command {
            Command::Fullscreen(on) => self.is_fullscreen = on && self.allows_fullscreen,
            Command::Debug(on) => self.is_debugging = on,
            _ => {}
        }
        if self.playing.follow(&command) {
            self.commands.push(command);
        }
    }
}
