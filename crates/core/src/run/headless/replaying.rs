//! Recording a run's input, and playing it again.

use super::Headless;
use crate::files::warnings;
use crate::graphics::Surface;
use crate::input::{Device, Event, Input, Recording};
use crate::run::{Game, state_hash};

/// A recording ends at this many events: several hours of moving the pointer.
const MOST_RECORDED_EVENTS: usize = 1_000_000;

impl<G: Game> Headless<G> {
    /// Takes the seed of `recording`, and has its events and changes of window happen when their ticks come.
    pub fn script(&mut self, recording: Recording) -> &mut Self {
        if let Some(seed) = recording.seed {
            self.set_seed(seed);
        }
        if let Some(device) = recording.device {
            self.tick.input.device = device;
        }
        self.fault = None;
        self.script = recording;
        self
    }

    /// Plays `recording` to its end.
    pub fn replay(&mut self, recording: Recording) -> &mut Self {
        let ticks = recording.length().saturating_sub(self.tick.number);
        self.script(recording).ticks(ticks)
    }

    /// Gives `recording` the controls until it ends, and then hands them to the player.
    #[doc(hidden)]
    pub fn watch(&mut self, recording: Recording) {
        self.script(recording.without_end());
        self.spectator = Some(Input::default());
    }

    /// Whether a recording that is [watched](Self::watch) has yet to end.
    #[doc(hidden)]
    pub fn is_watching(&self) -> bool {
        self.spectator.is_some() && self.tick.number < self.script.length()
    }

    /// Keeps the player's input from a watched recording, and at its end brings the game up to date.
    pub(super) fn hand_over(&mut self) {
        let Some(mut spectator) = self.spectator.take() else { return };
        if self.tick.number < self.script.length() {
            spectator.advance(self.waiting.extract_if(.., |event| *event != Event::Quit));
            self.spectator = Some(spectator);
        } else {
            self.waiting.splice(..0, self.tick.input.changes_to(&spectator));
        }
    }

    /// Keeps the seed and all the input. Call it before the first tick.
    pub fn record(&mut self) -> &mut Self {
        self.recorded = Some(Recording::default());
        self
    }

    /// What [`record`](Self::record) has kept so far.
    pub fn recording(&self) -> Option<&Recording> {
        self.recorded.as_ref()
    }

    /// That recording with a hash of the present frame, which a replay checks at its end.
    pub fn finished_recording(&self) -> Option<Recording> {
        let mut recording = self.recorded.clone()?;
        // After a panic, drawing could panic again.
        if recording.ticks == Some(self.tick.number) && !std::thread::panicking() {
            recording.picture = Some(self.picture_hash());
        }
        Some(recording)
    }

    /// Why the last replay did not end as its recording did, if that is so.
    pub fn replay_fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    pub(super) fn record_tick(&mut self, device_before: Device) {
        let (tick, Some(recorded)) = (&self.tick, &mut self.recorded) else { return };
        if recorded.event_count() >= MOST_RECORDED_EVENTS {
            recorded.missing.get_or_insert_with(|| "all that came after a million events".into());
            return;
        }
        for &event in tick.input.events() {
            recorded.add(tick.number, event);
        }
        if recorded.window_at(tick.number) != Some(tick.window()) {
            recorded.windows.insert(tick.number, tick.window());
        }
        if !tick.opened.is_empty() {
            recorded.missing = Some("the files that were dropped on the window".into());
        }
        recorded.device.get_or_insert(device_before);
        (recorded.seed, recorded.ticks) = (Some(self.seed), Some(tick.number + 1));
    }

    pub(super) fn check_replay(&mut self) {
        let is_astray = self.script.picture.is_some_and(|picture| picture != self.picture_hash());
        self.fault = match &self.script.missing {
            Some(missing) => Some(format!("The replay is not exact: the recording lacks {missing}")),
            None if is_astray => Some("The replay ended on another picture than the recording: the game, or something that it reads, has changed".into()),
            None => None,
        };
        if let Some(fault) = &self.fault {
            warnings::log(&format!("warning: {fault}"));
            self.tick.notify(fault);
        }
    }

    /// Drawn afresh, so that it does not depend on the window or on earlier frames.
    fn picture_hash(&self) -> u64 {
        let size = self.tick.viewport.field.size;
        let mut picture = Surface::new(size.x, size.y);
        self.game.draw(&mut picture);
        state_hash(&picture.pixels())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Vec2;
    use crate::input::Key;
    use crate::run::Tick;

    struct Blank;

    impl Game for Blank {
        fn update(&mut self, _: &mut Tick) {}
        fn draw(&self, _: &mut Surface) {}
    }

    #[test]
    fn a_watched_recording_hands_over_only_what_the_player_holds() {
        let mut run = Headless::new(Blank);
        run.watch("ticks 5\n0 down KeyA\n1 stick 1 0\n2 touch 0 9 9\n7 down KeyB".parse().unwrap());
        run.hold(Key::KeyD).ticks(5);
        assert!(run.tick.input.held_keys().eq([Key::KeyA]));
        let input = &run.ticks(5).tick.input;
        assert!(input.held_keys().eq([Key::KeyD]));
        assert!(input.stick() == Vec2::ZERO && input.fingers().is_empty());
    }
}
