//! Health, growth and score, and the start and result pages.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::boss::BITES_NEEDED;
use super::player::{DASH_COOLDOWN, FULL_HEALTH, STAGES, START_SIZE, WINNING_SIZE};
use super::rules::{COMBO_TICKS, Sea};
use super::species::Species;
use super::{INFO, VIEW};
use crate::assets;
use crate::kit::theme::{self, CREAM, GOLD, INK, MIST, ORANGE, RED, SLATE, TEAL, heading, plain};
use crate::kit::{Frame, Outcome, Page, Rules, pages};

pub static DANGER: LazyLock<Surface> = LazyLock::new(|| assets::image("fish/danger"));
static HEARTS: LazyLock<[Surface; 2]> = LazyLock::new(|| assets::frames("fish/heart"));

/// The font's scale. It leaves the screen at least 280 by 210 of its pixels.
pub fn pixel_of(screen: &Surface) -> f32 {
    (2.0 * screen.size().x / VIEW.x + 0.25).floor().max(1.0)
}

pub fn draw(screen: &mut Surface, sea: &Sea, frame: &Frame) {
    let (pixel, middle) = (pixel_of(screen), screen.rect().center().floor());
    let foot = screen.rect().anchor(Anchor::MidBottom) - vec2(0.0, 14.0 * pixel);
    draw_bar(screen, sea, pixel);
    match frame.page {
        Page::Start => {
            theme::draw_title(screen, "FISH", middle - vec2(0.0, 64.0 * pixel), 4.0 * pixel, GOLD);
            draw_legend(screen, middle - vec2(0.0, 6.0 * pixel), pixel);
            let controls = INFO.controls_of(usize::from(sea.is_classic));
            pages::draw_instructions(
                screen,
                &controls,
                frame,
                middle + vec2(0.0, 24.0 * pixel),
                pixel,
            );
            pages::draw_prompt(screen, "swim", frame, foot, pixel);
        }
        Page::Playing => draw_boss_news(screen, sea, foot, pixel),
        Page::Over => {
            let (verdict, color) = if sea.status().outcome == Outcome::Won {
                ("YOU WIN!", GOLD)
            } else {
                ("GAME OVER", ORANGE)
            };
            pages::draw_verdict(
                screen,
                verdict,
                color,
                frame,
                middle - vec2(0.0, 62.0 * pixel),
                3.0 * pixel,
            );
            pages::draw_scores(screen, sea.score, frame, foot - vec2(0.0, 60.0 * pixel), pixel);
            pages::draw_prompt(screen, "swim again", frame, foot, pixel);
        }
    }
}

/// Along the top, leaving its left end to the pause button.
fn draw_bar(screen: &mut Surface, sea: &Sea, pixel: f32) {
    let bar = Rect::new(screen.size().x - 252.0 * pixel, 4.0 * pixel, 248.0 * pixel, 18.0 * pixel);
    let part = |x: f32, y: f32, width: f32, height: f32| Rect {
        position: bar.position + vec2(x, y) * pixel,
        size: vec2(width, height) * pixel,
    };
    theme::draw_plate(screen, bar, pixel);
    for heart in 0..FULL_HEALTH {
        let image = &HEARTS[usize::from(heart >= sea.player.health)];
        let area = part(3.0 + 14.0 * heart as f32, 2.0, 14.0, 14.0);
        screen.blit_with(image, area.position, Look::new().stretch(area.size / image.size()));
    }
    let share = |size: u32| (size - START_SIZE) as f32 / (WINNING_SIZE - START_SIZE) as f32;
    let meter = part(76.0, if sea.is_classic { 6.0 } else { 4.0 }, 116.0, 6.0);
    draw_meter(screen, meter, share(sea.player.size), GOLD);
    for stage in STAGES {
        screen.fill_rect(
            Rect::new(meter.left() + meter.size.x * share(stage), meter.top(), pixel, meter.size.y),
            INK,
        );
    }
    if !sea.is_classic {
        let charge = 1.0 - sea.player.cooldown as f32 / DASH_COOLDOWN as f32;
        draw_meter(
            screen,
            part(76.0, 12.0, 116.0, 2.0),
            charge,
            if charge < 1.0 { MIST } else { TEAL },
        );
    }
    let digits = |color| plain(color, pixel).bold().anchor(Anchor::TopRight);
    screen.draw_text(sea.player.size.to_string(), part(72.0, 3.0, 0.0, 0.0).position, digits(GOLD));
    screen.draw_text(
        format!("{:05}", sea.score),
        part(243.0, 3.0, 0.0, 0.0).position,
        digits(CREAM),
    );

    let time_left = 1.0 - (sea.ticks - sea.last_meal) as f32 / COMBO_TICKS as f32;
    if sea.combo > 1 && time_left > 0.0 {
        screen.draw_text(
            format!("×{}", sea.combo),
            part(243.0, 20.0, 0.0, 0.0).position,
            digits(GOLD).outline(INK),
        );
        draw_meter(screen, part(197.0, 25.0, 26.0, 3.0), time_left, GOLD);
    }
}

fn draw_meter(screen: &mut Surface, area: Rect, share: f32, color: Color) {
    screen.fill_rect(area, SLATE);
    screen.fill_rect(Rect { size: area.size * vec2(share.min(1.0), 1.0), ..area }, color);
}

/// The same fish as food and as a threat, either side of the player.
fn draw_legend(screen: &mut Surface, middle: Vec2, pixel: f32) {
    for (side, label, width, is_threat) in [(-1.0, "Eat", 24.0, false), (1.0, "Avoid", 40.0, true)]
    {
        let card =
            Rect::centered(middle + vec2(side * 66.0 * pixel, 0.0), vec2(60.0, 48.0) * pixel);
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
fn draw_boss_tag(screen: &mut Surface, sea: &Sea, boss: Rect, pixel: f32) {
    let camera = sea.camera.fitted(screen.size());
    let wanted = camera.to_screen(boss.anchor(Anchor::MidBottom)) + vec2(0.0, 10.0 * pixel);
    let room = screen.rect().inflated(vec2(-24.0, -56.0) * pixel);
    let tag = Rect::centered(wanted, vec2(38.0, 19.0) * pixel).clamped(room);
    let way = camera.to_screen(boss.center()) - tag.center();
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

fn draw_boss_news(screen: &mut Surface, sea: &Sea, foot: Vec2, pixel: f32) {
    if let Some(boss) = sea.boss_fish() {
        draw_boss_tag(screen, sea, boss.rect(), pixel);
    }
    let advice = match sea.boss_fish() {
        Some(boss) if boss.is_edible => "Now eat it!".to_owned(),
        Some(_) => format!("Bite its tail!  {} of {BITES_NEEDED}", sea.boss.bites),
        None if sea.boss.is_announced() => {
            let news = if sea.boss.bites == 0 { "THE BOSS IS COMING" } else { "THE BOSS IS BACK" };
            return theme::draw_title(
                screen,
                news,
                foot.with_y(48.0 * pixel),
                (1.5 * pixel).floor(),
                RED,
            );
        }
        None if sea.boss.is_eaten => format!("Grow past {WINNING_SIZE}!"),
        None => return,
    };
    screen.draw_text(&advice, foot, heading(GOLD, pixel).anchor(Anchor::Center));
}
