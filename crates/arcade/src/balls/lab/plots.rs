//! The plots of energy, momentum and speeds.

use follet::prelude::*;
use follet_games::kit::theme::{CREAM, GOLD, INK, LINE, MIST, NIGHT, ORANGE, SLATE, TEAL, plain};

use super::bench::Bench;
use super::layout::{Layout, shortened, take_top};
use super::readings::{self, PLOT_TICKS};
use crate::balls::csv::Reading;
use crate::balls::experiment::TICK_SECONDS;
use crate::balls::scene::Scene;
use crate::balls::units::{Quantity, figure, round_up, tidy};
use crate::balls::view::{self, BLUE};

/// These are in pixels of the font.
const BAR_WIDTH: f32 = 5.0;
const LEAST_HEIGHT: f32 = 66.0;
const LEGEND_WIDTH: f32 = 70.0;
const DASH: f32 = 3.0;

pub fn names(scene: &Scene) -> &'static [&'static str] {
    &["Energy", "Momentum", "Speeds"][..if scene.aids.histogram { 3 } else { 2 }]
}

/// The place of each plot that fits, and before them a chooser if not all do.
pub fn places(layout: &Layout, count: usize) -> (Option<Rect>, Vec<Rect>) {
    let Some((_, mut room)) = layout.panel else { return (None, Vec::new()) };
    let fitting = |room: Rect| (room.size.y / layout.unit / LEAST_HEIGHT) as usize;
    let chooser = (fitting(room) < count).then(|| take_top(&mut room, layout.control_height, 0.0));
    let shown = fitting(room).clamp(1, count);
    let height = (room.size.y / shown as f32).floor();
    (chooser, (0..shown).map(|_| take_top(&mut room, height, 0.0)).collect())
}

/// `first` is the index of the first plot, if not all fit.
pub fn draw(overlay: &mut Surface, layout: &Layout, bench: &Bench, first: usize) {
    let count = names(bench.scene()).len();
    let (chooser, areas) = places(layout, count);
    for (place, area) in areas.into_iter().enumerate() {
        overlay.fill_rect(area, INK);
        let area = area.inflated(vec2(-6.0, -2.0) * layout.unit);
        let mut plot = Plot { overlay, area, unit: layout.unit };
        match (place + if chooser.is_some() { first } else { 0 }) % count {
            0 => plot.energy(bench),
            1 => plot.momentum(bench),
            _ => plot.speeds(bench),
        }
    }
}

struct Plot<'a> {
    overlay: &'a mut Surface,
    area: Rect,
    unit: f32,
}

impl Plot<'_> {
    fn energy(&mut self, bench: &Bench) {
        let title = format!("Energy, {}", bench.scene().units.of(Quantity::Energy));
        let legend = [("KE", ORANGE), ("PE", BLUE), ("E", CREAM)];
        self.curves(&title, bench, legend, |reading| reading.energy);
    }

    fn momentum(&mut self, bench: &Bench) {
        let title = format!("Momentum, {}", bench.scene().units.of(Quantity::Momentum));
        let parts =
            |reading: &Reading| reading.momentum.map(|part| tidy(part, reading.gross_momentum));
        self.curves(&title, bench, [("x", TEAL), ("y", GOLD)], parts);
    }

    fn speeds(&mut self, bench: &Bench) {
        let (now, units, bar) = (&bench.now, bench.scene().units, BAR_WIDTH * self.unit);
        let typical = now.typical_speed().max(units.pixels_each(now.world.size).recip());
        let notch = round_up(typical / 4.0);
        let fastest = (2.8 * typical / notch).ceil() * notch;
        let ground = self.frame(
            "Speeds, % of balls",
            0.0,
            ["0".into(), units.write(fastest, Quantity::Speed)],
        );
        let bins = (ground.size.x / bar).max(1.0) as usize;
        let bin_speeds = fastest / bins as f64;
        let theory = readings::maxwell_boltzmann(now);
        let expected = |x: u32| theory(f64::from(x as f32 / bar) * bin_speeds) * bin_speeds;
        let curve: Vec<f64> = (0..bins as u32 * bar as u32).map(expected).collect();
        let peak = curve.iter().copied().fold(0.0, f64::max);
        let top = if peak > 0.0 { (135.0 * peak).ceil().min(100.0) / 100.0 } else { 1.0 };
        let height = |share: f64| (share / top).min(1.0) as f32 * ground.size.y;
        for (bin, share) in readings::speed_shares(now, fastest, bins).into_iter().enumerate() {
            let foot = vec2(ground.left() + bar * bin as f32, ground.bottom());
            let size = vec2(bar - self.unit, height(share).round());
            let color = view::heat((bin as f64 + 0.5) * bin_speeds / typical);
            self.overlay
                .fill_rect(Rect::anchored(Anchor::BottomLeft, foot, size), color.mix(NIGHT, 0.2));
        }
        let point =
            |(x, &share)| vec2(ground.left() + x as f32, ground.bottom() - 0.5 - height(share));
        self.overlay.draw_polyline(
            &Vec::from_iter(curve.iter().enumerate().map(point)),
            self.unit,
            CREAM,
        );
        self.inset(ground, Anchor::TopLeft, &figure(100.0 * top), MIST);
        self.inset(ground, Anchor::TopRight, "– theory", CREAM);
    }

    /// Draws the title, the ground and the ends of the axis under it. Returns the ground.
    fn frame(&mut self, title: &str, legend_width: f32, ends: [String; 2]) -> Rect {
        let (area, line) = (self.area, LINE * self.unit);
        self.overlay.draw_text(title, area.position, plain(CREAM, self.unit).bold());
        let ground = Rect::new(
            area.left(),
            area.top() + line,
            area.size.x - legend_width * self.unit,
            area.size.y - 2.0 * line,
        );
        self.overlay.fill_rect(ground, NIGHT);
        for (end, (corner, anchor)) in ends
            .iter()
            .zip([(Anchor::BottomLeft, Anchor::TopLeft), (Anchor::BottomRight, Anchor::TopRight)])
        {
            self.overlay.draw_text(
                end,
                ground.anchor(corner),
                plain(MIST, self.unit).anchor(anchor),
            );
        }
        ground
    }

    fn inset(&mut self, ground: Rect, corner: Anchor, text: &str, color: Color) {
        let place = ground.inflated(vec2(-4.0 * self.unit, 0.0)).anchor(corner);
        self.overlay.draw_text(text, place, plain(color, self.unit).outline(NIGHT).anchor(corner));
    }

    /// Plots values against time, with the latest of each beside its name.
    fn curves<const N: usize>(
        &mut self,
        title: &str,
        bench: &Bench,
        legend: [(&str, Color); N],
        values: impl Fn(&Reading) -> [f64; N],
    ) {
        let (recent, unit) = (bench.readings.recent(), self.unit);
        let (Some(first), Some(last)) = (recent.first(), recent.last()) else { return };
        // A lesson is over in a second or two, and must not be a sliver of its plot.
        let span =
            round_up((last.seconds - first.seconds).max(2.0)).min(PLOT_TICKS as f64 * TICK_SECONDS);
        let second = |seconds: f64| figure((10.0 * seconds).round() / 10.0);
        let ground = self.frame(
            title,
            LEGEND_WIDTH,
            [second(first.seconds), second(first.seconds + span) + " s"],
        );
        let all = || recent.iter().flat_map(|reading| values(reading));
        let rounded = |size: f64| if size > 0.0 { round_up(size) } else { 0.0 };
        let (low, high) =
            (-rounded(-all().fold(0.0, f64::min)), rounded(all().fold(0.0, f64::max)));
        let (low, high) = if high > low { (low, high) } else { (-1.0, 1.0) };
        let y = |value: f64| {
            ground.bottom()
                - unit
                - ((value - low) / (high - low)) as f32 * (ground.size.y - 2.0 * unit)
        };
        self.overlay.fill_rect(Rect::new(ground.left(), y(0.0).floor(), ground.size.x, 1.0), SLATE);
        for (index, (name, color)) in legend.into_iter().enumerate() {
            let point = |reading: &&Reading| {
                let along = ((reading.seconds - first.seconds) / span) as f32;
                vec2(ground.left() + along * (ground.size.x - 1.0), y(values(reading)[index]))
            };
            self.stroke(index, &Vec::from_iter(recent.iter().map(point)), color);
            let pen = ground.anchor(Anchor::TopRight) + vec2(2.0, LINE * index as f32) * unit;
            self.stroke(index, &[0.0, 8.0].map(|x| pen + vec2(x, 6.5) * unit), color);
            let (style, room) = (plain(color, unit), vec2(LEGEND_WIDTH - 9.0, LINE) * unit);
            let text = format!("{name} {}", figure(values(last)[index]));
            self.overlay.draw_text(
                shortened(&text, &style, room),
                pen + vec2(10.0 * unit, 0.0),
                style,
            );
        }
        self.inset(ground, Anchor::TopLeft, &figure(high), MIST);
        self.inset(ground, Anchor::BottomLeft, &figure(low), MIST);
    }

    /// Each curve has a stroke of its own, so that colour is not needed to tell them apart.
    fn stroke(&mut self, index: usize, points: &[Vec2], color: Color) {
        match index {
            0 => self.overlay.draw_polyline(points, 2.0 * self.unit, color),
            1 => dashes(points, DASH * self.unit)
                .iter()
                .for_each(|dash| self.overlay.draw_polyline(dash, self.unit, color)),
            _ => self.overlay.draw_polyline(points, self.unit, color),
        }
    }
}

/// Cuts a line by its own length, so that a steep part has as many dashes as a flat one.
fn dashes(points: &[Vec2], length: f32) -> Vec<Vec<Vec2>> {
    let (mut pieces, mut left) = (vec![Vec::from_iter(points.first().copied())], length);
    for pair in points.windows(2) {
        let mut from = pair[0];
        while from.distance(pair[1]) > left {
            from = from.move_towards(pair[1], left);
            pieces.last_mut().into_iter().for_each(|piece| piece.push(from));
            pieces.push(vec![from]);
            left = length;
        }
        left -= from.distance(pair[1]);
        pieces.last_mut().into_iter().for_each(|piece| piece.push(pair[1]));
    }
    pieces.into_iter().step_by(2).collect()
}

#[test]
fn a_cliff_has_dashes_too() {
    let cliff = dashes(&[Vec2::ZERO, vec2(4.0, 0.0), vec2(4.0, 30.0)], 3.0);
    assert_eq!(cliff.iter().filter(|dash| dash[0].x == 4.0).count(), 5);
}
