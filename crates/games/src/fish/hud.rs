//! Health, growth and score, and the start and result pages.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::boss::BITES_NEEDED;
use super::player::{DASH_COOLDOWN, FULL_HEALTH, STAGES, START_SIZE, WINNING_SIZE};
use super::rules::{COMBO_TICKS, Sea};
use super::species::Species;
use super::{INFO, VIEW};
use crate::assets;
use crate::kit::pages::{self, Verdict};
use crate::kit::theme::{self, CREAM, GOLD, INK, MIST, ORANGE, RED, SLATE, TEAL, heading, plain};
use crate::kit::{Frame, Hud, Outcome, Page, Rules};

pub static DANGER: LazyLock<Surface> = LazyLock::new(|| assets::image("fish/danger"));
static HEARTS: LazyLock<[Surface; 2]> = LazyLock::new(|| assets::frames("fish/heart"));

/// In pixels of the font.
const WIDEST_BAR: f32 = 170.0;
const LEGEND_HEIGHT: f32 = 48.0;

pub fn draw(screen: &mut Surface, sea: &Sea, frame: &Frame, hud: &Hud) {
    if let Some(bar) = hud.bar {
        draw_bar(screen, sea, bar, hud.pixel);
    }
    match frame.page {
        Page::Start => {
            let mut room =
                pages::draw_start(screen, &INFO, usize::from(sea.is_classic), frame, hud);
            if room.height() >= LEGEND_HEIGHT {
                draw_legend(screen, room.take_bottom(LEGEND_HEIGHT + 2.0), hud.pixel);
            }
        }
        Page::Playing => draw_boss_news(screen, sea, hud),
        Page::Over => {
            let has_won = sea.status().outcome == Outcome::Won;
            let (title, color) = if has_won { ("YOU WIN!", GOLD) } else { ("GAME OVER", ORANGE) };
            let verdict = Verdict { title, color, score: sea.score, medal: None };
            pages::draw_result(screen, &INFO, verdict, frame, hud);
        }
    }
}

/// Health, the multiplier and the score, over the size and the meters of growth and dash.
fn draw_bar(screen: &mut Surface, sea: &Sea, room: Rect, pixel: f32) {
    let width = (room.size.x / pixel).floor().min(WIDEST_BAR);
    let size = vec2(width * pixel, room.size.y);
    let bar = Rect::anchored(Anchor::TopRight, room.anchor(Anchor::TopRight), size);
    let part = |x: f32, y: f32, width: f32, height: f32| Rect {
        position: bar.position + vec2(x, y) * pixel,
        size: vec2(width, height) * pixel,
    };
    theme::draw_plate(screen, bar, pixel);
    for heart in 0..FULL_HEALTH {
        let image = &HEARTS[usize::from(heart >= sea.player.health)];
        let area = part(3.0 + 13.0 * heart as f32, 1.0, 13.0, 13.0);
        screen.blit_with(image, area.position, Look::new().stretch(area.size / image.size()));
    }
    let share = |size: u32| (size - START_SIZE) as f32 / (WINNING_SIZE - START_SIZE) as f32;
    let meter = part(28.0, if sea.is_classic { 17.0 } else { 15.0 }, width - 32.0, 5.0);
    draw_meter(screen, meter, share(sea.player.size), GOLD);
    for stage in STAGES {
        let x = meter.left() + meter.size.x * share(stage);
        screen.fill_rect(Rect::new(x, meter.top(), pixel, meter.size.y), INK);
    }
    if !sea.is_classic {
        let charge = 1.0 - sea.player.cooldown as f32 / DASH_COOLDOWN as f32;
        let color = if charge < 1.0 { MIST } else { TEAL };
        draw_meter(screen, part(28.0, 22.0, width - 32.0, 2.0), charge, color);
    }
    let mut write = |text: String, right: f32, top: f32, color| {
        let style = plain(color, pixel).bold().anchor(Anchor::TopRight);
        screen.draw_text(text, bar.position + vec2(right, top) * pixel, style);
    };
    write(sea.player.size.to_string(), 24.0, 13.0, GOLD);
    write(format!("{:05}", sea.score), width - 4.0, 1.0, CREAM);
    let time_left = 1.0 - (sea.ticks - sea.last_meal) as f32 / COMBO_TICKS as f32;
    if sea.combo > 1 && time_left > 0.0 {
        write(format!("×{}", sea.combo), 60.0, 1.0, GOLD);
        draw_meter(screen, part(63.0, 6.0, 18.0, 3.0), time_left, GOLD);
    }
}

fn draw_meter(screen: &mut Surface, area: Rect, share: f32, color: Color) {
    screen.fill_rect(area, SLATE);
    screen.fill_rect(Rect { size: area.size * vec2(share.min(1.0), 1.0), ..area }, color);
}

/// The same fish as food and as a threat, either side of the player.
fn draw_legend(screen: &mut Surface, room: Rect, pixel: f32) {
    let (middle, apart) =
        (room.center().floor(), (room.size.x / pixel / 2.0 - 30.0).min(66.0).floor());
    for (side, label, width, is_threat) in [(-1.0, "Eat", 24.0, false), (1.0, "Avoid", 40.0, true)]
    {
        let card = Rect::centered(
            middle + vec2(side * apart * pixel, 0.0),
            vec2(56.0, LEGEND_HEIGHT) * pixel,
        );
        theme::draw_panel(screen, card, pixel);
        let (image, place) = (
            Species::Clownfish.sheet().frame(0.0, is_threat),
            card.center() - vec2(0.0, 5.0 * pixel),
        );
        screen.blit_with(
            &super::backdrop::GLOW,
            place,
            Look::centered().scale(0.8 * pixel).tint(if is_threat { RED } else { TEAL }.faded(0.7)),
        );
        screen.blit_with(image, place, Look::centered().scale(width * pixel / image.size().x));
        if is_threat {
            screen.blit_with(
                &DANGER,
                place + vec2(17.0, -11.0) * pixel,
                Look::centered().scale(0.25 * pixel),
            );
        }
        screen.draw_text(
            label,
            card.anchor(Anchor::MidBottom) - vec2(0.0, 2.0 * pixel),
            plain(CREAM, pixel).bold().anchor(Anchor::MidBottom),
        );
    }
}

/// A name and the bites still needed, under the boss or, while it is out of view, pointing at it.
fn draw_boss_tag(screen: &mut Surface, sea: &Sea, boss: Rect, hud: &Hud) {
    let (pixel, place) = (hud.pixel, |point| hud.place(sea.camera.to_screen(point), VIEW));
    let wanted = place(boss.anchor(Anchor::MidBottom)) + vec2(0.0, 10.0 * pixel);
    let free = hud.page.inflated(vec2(-24.0, -56.0) * pixel);
    let room = free.intersection(hud.course).unwrap_or(free);
    let tag = Rect::centered(wanted, vec2(38.0, 19.0) * pixel).clamped(room);
    let way = place(boss.center()) - tag.center();
    if !room.contains(tag.center() + way) {
        let way = way.normalize_or(Vec2::Y) * pixel;
        let base = tag.center() + way * vec2(23.0, 14.0);
        screen.fill_polygon(
            &[base + way * 8.0, base + way.perp() * 5.0, base - way.perp() * 5.0],
            GOLD,
        );
    }
    theme::draw_plate(screen, tag, pixel);
    screen.draw_text(
        "BOSS",
        tag.anchor(Anchor::MidTop),
        plain(GOLD, pixel).bold().anchor(Anchor::MidTop),
    );
    let meter =
        Rect { position: tag.position + vec2(3.0, 13.0) * pixel, size: vec2(32.0, 3.0) * pixel };
    draw_meter(screen, meter, 1.0 - sea.boss.bites as f32 / BITES_NEEDED as f32, RED);
}

fn draw_boss_news(screen: &mut Surface, sea: &Sea, hud: &Hud) {
    if let Some(boss) = sea.boss_fish() {
        draw_boss_tag(screen, sea, boss.rect(), hud);
    }
    let (pixel, top) = (hud.pixel, hud.page.anchor(Anchor::MidTop) + vec2(0.0, 14.0 * hud.pixel));
    let advice = match sea.boss_fish() {
        Some(boss) if boss.is_edible => "Now eat it!".to_owned(),
        Some(_) => format!("Bite its tail!  {} of {BITES_NEEDED}", sea.boss.bites),
        None if sea.boss.is_announced() => {
            let news = if sea.boss.bites == 0 { "THE BOSS IS COMING" } else { "THE BOSS IS BACK" };
            let scale = if hud.page.size.x >= 300.0 * pixel { 2.0 } else { 1.0 };
            return theme::draw_title(screen, news, top, scale * pixel, RED);
        }
        None if sea.boss.is_eaten => format!("Grow past {WINNING_SIZE}!"),
        None => return,
    };
    screen.draw_text(&advice, top, heading(GOLD, pixel).anchor(Anchor::Center));
}
