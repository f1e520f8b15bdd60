//! The colours, lettering and panels that make the games one family.

use follet_core::prelude::*;

use super::{Control, Keymap};

pub const INK: Color = Color::hex(0x2b1f33);
pub const NIGHT: Color = Color::hex(0x17121f);
pub const SLATE: Color = Color::hex(0x584a6b);
pub const MIST: Color = Color::hex(0xb5a8c4);
pub const CREAM: Color = Color::hex(0xfff4dc);
pub const GOLD: Color = Color::hex(0xffc845);
pub const ORANGE: Color = Color::hex(0xf2803a);
pub const TEAL: Color = Color::hex(0x3fd0bf);
pub const RED: Color = Color::hex(0xf0475c);

/// The height of a line of the font at a scale of 1.
pub const LINE: f32 = 12.0;

/// Small print, for panels.
pub fn plain(color: Color, scale: f32) -> TextStyle {
    TextStyle::new(color).size(LINE * scale)
}

/// Heavy outlined lettering, legible over any scene.
pub fn heading(color: Color, scale: f32) -> TextStyle {
    plain(color, scale).bold().outline(INK)
}

/// A heading with depth, centred on `center`.
pub fn draw_title(screen: &mut Surface, text: &str, center: Vec2, scale: f32, color: Color) {
    let style = |color| heading(color, scale).anchor(Anchor::Center);
    screen.draw_text(text, center + vec2(0.0, scale), style(INK));
    let area = screen.draw_text(text, center, style(color));
    screen.set_clip(Some(Rect { size: vec2(area.size.x, 7.0 * scale), ..area }));
    screen.draw_text(text, center, style(color.mix(CREAM, 0.4)));
    screen.set_clip(None);
}

/// A dark strip that keeps a readout legible over any scene.
pub fn draw_plate(screen: &mut Surface, area: Rect, pixel: f32) {
    screen.fill_notched_rect(area, pixel, INK.faded(0.85));
}

/// A dark card with a rim.
pub fn draw_panel(screen: &mut Surface, area: Rect, pixel: f32) {
    screen.fill_notched_rect(
        area.inflated(Vec2::splat(2.0 * pixel)).moved(vec2(0.0, pixel)),
        pixel,
        NIGHT,
    );
    screen.fill_notched_rect(area, pixel, SLATE);
    screen.fill_notched_rect(area.inflated(Vec2::splat(-2.0 * pixel)), pixel, INK);
}

/// The height of one line of [`draw_controls`] at a scale of 1.
pub const CONTROL_HEIGHT: f32 = 16.0;

/// What is said after a control's keys. A brief line leaves that out, unless it has no keys.
fn gesture(control: &Control, keys: &Keymap, is_brief: bool) -> Option<String> {
    control.gesture(keys.device).filter(|_| !is_brief || keys.device == Device::Touch)
}

/// How far [`draw_controls`] reaches to the left and to the right at a scale of 1.
pub fn controls_extent(controls: &[Control], keys: &Keymap, is_brief: bool) -> (f32, f32) {
    let action = |control: &Control| plain(CREAM, 1.0).bold().measure(control.label).x + 5.0;
    let ways = |control: &Control| {
        let caps: f32 =
            keys.shown_for(control, is_brief).iter().map(|key| key_width(&key.label()) + 3.0).sum();
        caps + gesture(control, keys, is_brief)
            .map_or(0.0, |way| plain(MIST, 1.0).measure(&way).x + 1.0)
    };
    (controls.iter().map(action).fold(0.0, f32::max), controls.iter().map(ways).fold(0.0, f32::max))
}

/// Draws a line for each control: its action ends left of `top`, and its keys start right of it.
pub fn draw_controls(
    screen: &mut Surface,
    controls: &[Control],
    keys: &Keymap,
    is_brief: bool,
    top: Vec2,
    scale: f32,
) {
    for (index, control) in controls.iter().enumerate() {
        let mut pen = top + vec2(0.0, index as f32 * CONTROL_HEIGHT * scale);
        screen.draw_text(
            control.label,
            pen - vec2(5.0 * scale, 0.0),
            plain(CREAM, scale).bold().anchor(Anchor::TopRight),
        );
        for key in keys.shown_for(control, is_brief) {
            pen.x += draw_key(screen, &key.label(), pen, scale) + 3.0 * scale;
        }
        if let Some(way) = gesture(control, keys, is_brief) {
            screen.draw_text(&way, pen + vec2(scale, 0.0), plain(MIST, scale));
        }
    }
}

fn key_width(label: &str) -> f32 {
    (plain(INK, 1.0).measure(label).x + 6.0).max(13.0)
}

/// Draws a key cap and returns its width.
fn draw_key(screen: &mut Surface, label: &str, corner: Vec2, scale: f32) -> f32 {
    let style = plain(INK, scale).anchor(Anchor::MidTop);
    let width = key_width(label) * scale;
    let cap = Rect::new(corner.x, corner.y + scale, width, LINE * scale);
    screen.fill_notched_rect(cap.moved(vec2(0.0, scale)), scale, MIST);
    screen.fill_notched_rect(Rect { size: cap.size - vec2(0.0, scale), ..cap }, scale, CREAM);
    screen.draw_text(label, vec2(cap.center().x, corner.y), style);
    width
}
