//! The plots of energy, momentum and speeds. Mass is in the scene's own unit, written m.

use std::ops::Range;

use follet::prelude::*;

use super::readings::{self, PLOT_TICKS, Reading, Readings};
use crate::balls::experiment::{Experiment, TICK_SECONDS};
use crate::balls::view::{self, BLUE};
use follet_games::kit::theme::{CREAM, GOLD, LINE, MIST, NIGHT, ORANGE, SLATE, TEAL, plain};

const BAR_WIDTH: f32 = 5.0;

/// The least of 1, 2 and 5 times a power of ten that is not below `value`.
pub fn round_up(value: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(value).floor());
    [1.0, 2.0, 5.0]
        .map(|step| step * power)
        .into_iter()
        .find(|&nice| nice >= value)
        .unwrap_or(10.0 * power)
}

/// A number in about three figures.
pub fn brief(value: f64) -> String {
    let (scaled, suffix) = match value.abs() {
        0.0 => return "0".into(),
        ..1e-3 | 1e12.. => return format!("{value:.1e}"),
        1e9.. => (value / 1e9, "G"),
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&step| scaled.abs() < step).count();
    let digits = format!("{scaled:.decimals$}");
    let digits =
        if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
    format!("{digits}{suffix}")
}

pub fn draw_energy(overlay: &mut Surface, area: Rect, readings: &Readings) {
    let legend = [("kin", ORANGE), ("pot", BLUE), ("total", CREAM)];
    let plot = draw_frame(overlay, area, "Energy", "m·px²/s²");
    draw_curves(overlay, plot, readings, legend, |reading| reading.energy, 2..3);
}

pub fn draw_momentum(overlay: &mut Surface, area: Rect, readings: &Readings) {
    let legend = [("x", TEAL), ("y", GOLD)];
    let plot = draw_frame(overlay, area, "Momentum", "m·px/s");
    // Rounding leaves crumbs where momenta cancel.
    let tidy = |part: f64| if part.abs() < 1e-3 { 0.0 } else { part };
    draw_curves(overlay, plot, readings, legend, |reading| reading.momentum.map(tidy), 0..2);
}

pub fn draw_speeds(overlay: &mut Surface, area: Rect, now: &Experiment) {
    let plot = draw_frame(overlay, area, "Speeds", &format!("{} balls", now.skins.len()));
    let typical = now.typical_speed().max(1.0);
    let notch = round_up(typical / 4.0);
    let fastest = (2.8 * typical / notch).ceil() * notch;
    let bins = (plot.size.x / BAR_WIDTH).max(1.0) as usize;
    let bin_speeds = fastest / bins as f64;
    let theory = readings::maxwell_boltzmann(now);
    let expected = |x: u32| theory(f64::from(x as f32 / BAR_WIDTH) * bin_speeds) * bin_speeds;
    let curve: Vec<f64> = (0..bins as u32 * BAR_WIDTH as u32).map(expected).collect();
    let peak = curve.iter().copied().fold(0.0, f64::max);
    let top = if peak > 0.0 { 1.35 * peak } else { 1.0 };
    let height = |share: f64| (share / top).min(1.0) as f32 * plot.size.y;

    for (bin, share) in readings::speed_shares(now, fastest, bins).into_iter().enumerate() {
        let foot = vec2(plot.left() + BAR_WIDTH * bin as f32, plot.bottom());
        let size = vec2(BAR_WIDTH - 1.0, height(share).round());
        let color = view::heat((bin as f64 + 0.5) * bin_speeds / typical);
        overlay.fill_rect(Rect::anchored(Anchor::BottomLeft, foot, size), color.mix(NIGHT, 0.2));
    }
    let point = |(x, &share)| vec2(plot.left() + x as f32, plot.bottom() - 0.5 - height(share));
    overlay.draw_polyline(&Vec::from_iter(curve.iter().enumerate().map(point)), 1.0, CREAM);
    draw_inset(overlay, plot, Anchor::TopRight, "– theory", CREAM);
    overlay.draw_text("0", plot.anchor(Anchor::BottomLeft), MIST);
    draw_axis_end(overlay, plot, &format!("{} px/s", brief(fastest)));
}

/// Draws the heading and the ground of a plot, and returns the ground.
fn draw_frame(overlay: &mut Surface, area: Rect, title: &str, unit: &str) -> Rect {
    overlay.draw_text(title, area.position, plain(CREAM, 1.0).bold());
    let style = plain(MIST, 1.0).anchor(Anchor::TopRight);
    overlay.draw_text(unit, area.anchor(Anchor::TopRight), style);
    let plot =
        Rect::new(area.left(), area.top() + LINE + 1.0, area.size.x, area.size.y - 2.0 * LINE);
    overlay.fill_rect(plot, NIGHT);
    plot
}

fn draw_inset(overlay: &mut Surface, plot: Rect, corner: Anchor, text: &str, color: Color) {
    let place = plot.inflated(vec2(-4.0, 0.0)).anchor(corner);
    overlay.draw_text(text, place, plain(color, 1.0).outline(NIGHT).anchor(corner));
}

fn draw_axis_end(overlay: &mut Surface, plot: Rect, label: &str) {
    let style = plain(MIST, 1.0).anchor(Anchor::TopRight);
    overlay.draw_text(label, plot.anchor(Anchor::BottomRight), style);
}

/// Plots values against time, and spells out the latest of the `quoted` ones.
fn draw_curves<const N: usize>(
    overlay: &mut Surface,
    plot: Rect,
    readings: &Readings,
    legend: [(&str, Color); N],
    values: impl Fn(&Reading) -> [f64; N],
    quoted: Range<usize>,
) {
    let recent = readings.recent();
    let all = || recent.iter().flat_map(|reading| values(reading));
    let (low, high) = (all().fold(0.0, f64::min), all().fold(0.0, f64::max));
    let (low, high) = if high > low { (low, high) } else { (-1.0, 1.0) };
    // The top line is left to the labels.
    let room = plot.size.y - LINE - 4.0;
    let y = |value: f64| {
        (plot.bottom() - 2.0 - ((value - low) / (high - low)) as f32 * room).round() + 0.5
    };
    overlay.fill_rect(Rect::new(plot.left(), y(0.0) - 0.5, plot.size.x, 1.0), SLATE);
    let start = recent.first().map_or(0, |first| first.tick);
    let mut pen = plot.anchor(Anchor::BottomLeft);
    for (index, (name, color)) in legend.into_iter().enumerate() {
        let point = |reading: &&Reading| {
            let along = (reading.tick - start) as f32 / PLOT_TICKS as f32;
            vec2(plot.left() + along * (plot.size.x - 1.0), y(values(reading)[index]))
        };
        // Each has a stroke of its own, so that colour is not needed to tell them apart.
        let stroke = |overlay: &mut Surface, points: &[Vec2]| match index {
            0 => overlay.draw_polyline(points, 2.0, color),
            1 => draw_dashes(overlay, points, color),
            _ => overlay.draw_polyline(points, 1.0, color),
        };
        stroke(overlay, &Vec::from_iter(recent.iter().map(point)));
        stroke(overlay, &Vec::from_iter((0..7).map(|x| pen + vec2(x as f32, 6.5))));
        pen.x = overlay.draw_text(name, pen + vec2(9.0, 0.0), color).right()
            + if plot.size.x > 130.0 { 7.0 } else { 3.0 };
    }
    let latest = recent.last().map_or([0.0; N], |last| values(last));
    let latest = latest.map(brief)[quoted].join(", ");
    let peak = format!("max {}", brief(all().fold(0.0, f64::max)));
    draw_inset(overlay, plot, Anchor::TopRight, &latest, CREAM);
    if plain(MIST, 1.0).measure(&format!("{peak}   {latest}")).x < plot.size.x {
        draw_inset(overlay, plot, Anchor::TopLeft, &peak, MIST);
    }
    let span = format!("{:.0} s", PLOT_TICKS as f64 * TICK_SECONDS);
    if pen.x + plain(MIST, 1.0).measure(&span).x <= plot.right() {
        draw_axis_end(overlay, plot, &span);
    }
}

fn draw_dashes(overlay: &mut Surface, points: &[Vec2], color: Color) {
    let column = |point: &Vec2| ((point.x - points[0].x) / 2.5) as u32;
    for dash in points.chunk_by(|a, b| column(a) == column(b)) {
        if column(&dash[0]).is_multiple_of(2) {
            overlay.draw_polyline(dash, 1.0, color);
        }
    }
}
