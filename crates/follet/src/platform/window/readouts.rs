//! What the window itself writes over a game: notices and frame times.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use crate::{Anchor, Color, Game, Headless, Rect, Surface, TextStyle, vec2};

const PANEL: Color = Color::rgba(16, 14, 28, 225);
const MAX_NOTICES: usize = 3;
const FRAMES_KEPT: usize = 120;

#[derive(Default)]
pub struct Notices(VecDeque<(String, Instant)>);

impl Notices {
    pub fn add(&mut self, message: String) {
        // Longer messages need longer to read.
        let until =
            Instant::now() + Duration::from_millis(2000 + 50 * message.len().min(200) as u64);
        self.0.retain(|(shown, _)| *shown != message);
        self.0.push_front((message, until));
        self.0.truncate(MAX_NOTICES);
    }

    /// Drops those whose time is up, and says whether there were any.
    pub fn expire(&mut self, now: Instant) -> bool {
        let before = self.0.len();
        self.0.retain(|(_, until)| *until > now);
        self.0.len() < before
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Draws them over the frame that `run` has just drawn, where they hide least of it.
    pub fn draw(&self, run: &mut Headless<impl Game>) {
        let viewport = run.viewport();
        let unit = viewport.text_scale();
        let style = TextStyle::new(Color::WHITE).size(12.0 * unit).anchor(Anchor::Center);
        let style = style.wrap(viewport.safe_area().size.x - 12.0 * unit);
        for (message, _) in self.0.iter().rev() {
            let panel = run.free_place(style.measure(message) + vec2(8.0, 2.0) * unit);
            let overlay = run.layers.overlay(&viewport);
            overlay.fill_rect(panel, PANEL);
            overlay.draw_text(message, panel.center(), &style);
        }
    }
}

/// Recent frames, each with the time since the one before and the time spent updating and drawing.
#[derive(Default)]
pub struct FrameTimes(VecDeque<(Duration, Duration)>);

impl FrameTimes {
    pub fn add(&mut self, interval: Duration, work: Duration) {
        self.0.push_front((interval, work));
        self.0.truncate(FRAMES_KEPT);
    }

    pub fn draw(&self, overlay: &mut Surface, presenter: &str) {
        let count = self.0.len().max(1) as f32;
        let interval = self.0.iter().map(|frame| frame.0.as_secs_f32()).sum::<f32>() / count;
        let work = self.0.iter().map(|frame| frame.1.as_secs_f32()).sum::<f32>() / count;
        let summary =
            format!("{:.0} fps  {:.1} ms  {presenter}", 1.0 / interval.max(1e-3), work * 1000.0);
        let width = TextStyle::new(Color::WHITE).measure(&summary).x.max(FRAMES_KEPT as f32);
        let panel = Rect::new(2.0, overlay.size().y - 44.0, width + 8.0, 42.0);
        overlay.fill_rect(panel, PANEL);
        overlay.draw_text(&summary, panel.position + vec2(4.0, 1.0), Color::WHITE);
        for (age, (interval, work)) in self.0.iter().enumerate() {
            let foot = vec2(panel.left() + 3.0 + (FRAMES_KEPT - age) as f32, panel.bottom() - 3.0);
            for (time, color) in [(interval, Color::GRAY), (work, Color::LIME)] {
                let height = (time.as_secs_f32() * 750.0).clamp(1.0, 25.0);
                overlay
                    .fill_rect(Rect::anchored(Anchor::BottomLeft, foot, vec2(1.0, height)), color);
            }
        }
    }
}
