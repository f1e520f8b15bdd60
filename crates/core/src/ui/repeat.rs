use crate::input::{Event, Key};
use crate::run::Tick;

const DELAY_SECONDS: f32 = 0.4;
const INTERVAL_SECONDS: f32 = 0.05;

/// Repeats the last key pressed while it is held. It counts ticks, so it replays.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat(Option<(Key, f32)>);

impl Repeat {
    /// This tick's events, with one more press if a repeat is due.
    pub fn events(&mut self, tick: &Tick) -> Vec<Event> {
        let mut events = tick.input.events().to_vec();
        if let Some(key) = tick.input.any_key() {
            self.0 = Some((key, DELAY_SECONDS));
        } else if let Some((key, wait)) = self.0.take()
            && tick.input.held(key)
        {
            let is_due = wait <= tick.seconds;
            self.0 = Some((key, if is_due { INTERVAL_SECONDS } else { wait - tick.seconds }));
            if is_due
                && !matches!(
                    key,
                    Key::Enter
                        | Key::NumpadEnter
                        | Key::Space
                        | Key::Escape
                        | Key::PadSouth
                        | Key::PadEast
                )
            {
                events.push(Event::KeyDown(key));
            }
        }
        events
    }
}
