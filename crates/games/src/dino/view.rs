use std::sync::LazyLock;

use follet_core::prelude::*;

use super::announcer::Announcer;
use super::rules::{Dino, Happening};
use super::runner::{LEFT, Pose};
use super::scenery::Scenery;
use super::sprites::SPRITES;
use super::{GROUND, HEIGHT, INFO, WIDTH, hud};
use crate::assets;
use crate::kit::theme::{self, heading};
use crate::kit::{Frame, GameInfo, Hud, Outcome, Page, Rules, View};

/// Three blinks in 1.2 s, which stays under three flashes a second.
const BLINK_TICKS: u32 = 24;
const MILESTONE_TICKS: u32 = 3 * BLINK_TICKS;
const CAPTION_TICKS: u32 = 50;
const FEET: Vec2 = vec2(LEFT + 24.0, GROUND);

struct Sounds {
    jump: Sound,
    land: Sound,
    chime: Sound,
    bonus: Sound,
    streak_lost: Sound,
    code: Sound,
    hit: Sound,
}

static SOUNDS: LazyLock<Sounds> = LazyLock::new(|| {
    let names = ["jump", "land", "chime", "bonus", "streak-lost", "code", "hit"];
    let [jump, land, chime, bonus, streak_lost, code, hit] = assets::sounds("dino", names);
    Sounds { jump, land, chime, bonus, streak_lost, code, hit }
});

#[derive(Clone, Debug)]
pub struct DinoView {
    scenery: Scenery,
    announcer: Announcer,
    dust: Particles,
    random: Random,
    /// For how many ticks the score has been blinking.
    milestone: Option<u32>,
    /// Words that rise from the dinosaur, and their age.
    caption: Option<(String, u32)>,
}

impl View for DinoView {
    type Rules = Dino;
    const INFO: &'static GameInfo = &INFO;

    fn new(_: &Dino, seed: u64) -> Self {
        let mut random = Random::new(seed.rotate_left(32) ^ 0xd1);
        Self {
            scenery: Scenery::new(&mut random),
            announcer: Announcer::default(),
            dust: Particles::default(),
            random,
            milestone: None,
            caption: None,
        }
    }

    fn react(&mut self, dino: &Dino, happening: Happening, tick: &mut Tick) {
        tick.play(match happening {
            Happening::Jumped => {
                self.raise_dust(5, 1.5, dino.speed());
                Cue::new(&SOUNDS.jump)
            }
            Happening::Landed => {
                self.raise_dust(14, 3.5, dino.speed());
                Cue::new(&SOUNDS.land)
            }
            Happening::Milestone(_) => {
                self.milestone = Some(self.milestone.unwrap_or(0) % BLINK_TICKS);
                Cue::new(&SOUNDS.chime)
            }
            Happening::Bonus(points) => {
                self.caption = Some((format!("+{points}"), 0));
                Cue {
                    pitch: 1.0 + 0.06 * dino.multiplier().min(12) as f32,
                    ..Cue::new(&SOUNDS.bonus)
                }
            }
            Happening::StreakLost => {
                self.caption = Some(("Streak lost".into(), 0));
                Cue::new(&SOUNDS.streak_lost)
            }
            Happening::Code(word) => {
                self.caption = Some((word.into(), 0));
                Cue::new(&SOUNDS.code)
            }
            Happening::Hit => {
                self.scatter_stars(dino.runner.rect().anchor(Anchor::MidRight));
                self.milestone = None;
                Cue::new(&SOUNDS.hit)
            }
        });
    }

    fn animate(&mut self, dino: &Dino, page: Page, _: &mut Tick) {
        self.scenery.update(dino.half_days());
        self.announcer.update(dino);
        self.dust.update();
        if page == Page::Playing
            && dino.runner.pose != Pose::Jumping
            && dino.ticks.is_multiple_of(6)
        {
            self.raise_dust(1, 0.6, dino.speed());
        }
        self.milestone = self.milestone.map(|age| age + 1).filter(|age| *age < MILESTONE_TICKS);
        self.caption = self
            .caption
            .take()
            .map(|(text, age)| (text, age + 1))
            .filter(|(_, age)| *age < CAPTION_TICKS);
    }

    fn announcement(&self) -> Option<Cue> {
        self.announcer.call()
    }

    fn draw_scene(&self, dino: &Dino, screen: &mut Surface, frame: &Frame) {
        let (lag, shown) = (frame.lag(), INFO.aim(screen));
        self.scenery.draw(screen, shown, dino.distance - f64::from(lag * dino.speed()));
        draw_shadow(screen, dino.runner.rect().inflated(vec2(-10.0, 0.0)));
        for obstacle in dino.obstacles_in_view() {
            let area = obstacle.rect().moved(vec2(lag * obstacle.kind.speed(dino.speed()), 0.0));
            draw_shadow(screen, area);
            screen.blit(obstacle.image(), area.position);
        }
        let image = match (frame.page, dino.runner.pose) {
            (Page::Start, _) if frame.page_ticks % 160 > 150 => &SPRITES.blinking,
            (Page::Start, _) => &SPRITES.standing,
            (Page::Over, Pose::Ducking) => &SPRITES.dead_ducking,
            (Page::Over, _) => &SPRITES.dead,
            _ => dino.runner.image(),
        };
        let position = dino.runner.rect().position + vec2(0.0, lag * dino.runner.last_rise());
        screen.blit_with(
            image,
            position,
            Look::new().opacity(if dino.is_invulnerable { 0.6 } else { 1.0 }),
        );
        self.dust.draw(screen);
    }

    fn draw_ghost(&self, dino: &Dino, ghost: &Dino, screen: &mut Surface, frame: &Frame) {
        INFO.aim(screen);
        // Once it has crashed, the ground carries it off.
        let behind = (dino.distance - ghost.distance) as f32;
        let (image, shift) = if ghost.status().outcome == Outcome::Lost || behind > 0.0 {
            (&SPRITES.dead, vec2((frame.lag() * dino.speed() - behind).min(0.0), 0.0))
        } else {
            (ghost.runner.image(), vec2(0.0, frame.lag() * ghost.runner.last_rise()))
        };
        let look = Look::new().anchor(Anchor::BottomLeft).opacity(Frame::GHOST_OPACITY);
        screen.blit_with(image, ghost.runner.rect().anchor(Anchor::BottomLeft) + shift, look);
    }

    fn draw_hud(&self, dino: &Dino, screen: &mut Surface, frame: &Frame, hud: &Hud) {
        if let (Some((text, age)), Page::Playing) = (&self.caption, frame.page) {
            let place = hud.place(vec2(LEFT, 230.0 - *age as f32 / 2.0), vec2(WIDTH, HEIGHT));
            let place = place.with_x(place.x.max(hud.page.left()));
            screen.draw_text(
                text,
                place,
                heading(theme::GOLD, hud.pixel).anchor(Anchor::BottomLeft),
            );
        }
        // Bonuses can pass hundreds in quick succession, so the score never stops or goes out.
        let is_lit = |age| frame.is_calm || age % BLINK_TICKS < BLINK_TICKS / 2;
        let color = if self.milestone.is_some_and(is_lit) { theme::ORANGE } else { theme::CREAM };
        hud::draw(screen, dino, frame, hud, color);
    }

    fn draw_hit_boxes(&self, dino: &Dino, screen: &mut Surface) {
        INFO.aim(screen);
        dino.runner.footprint().draw(screen, Color::BLUE);
        dino.obstacles_in_view().for_each(|obstacle| obstacle.footprint().draw(screen, Color::RED));
    }
}

impl DinoView {
    fn raise_dust(&mut self, count: u32, force: f32, ground_speed: f32) {
        let color = Color::hex(0xfff0d0).mix(Color::hex(0x9a94c4), self.scenery.darkness);
        for _ in 0..count {
            let spread = self.random.number(-1.0..1.0);
            self.dust.add(Particle {
                position: FEET + vec2(14.0 * spread, -2.0),
                velocity: vec2(
                    force * spread - ground_speed * 0.3,
                    -self.random.number(0.3..0.9) * force.min(2.0),
                ),
                drag: 0.07,
                size: self.random.number(3.0..5.0 + force),
                color,
                life: self.random.integer(14..=26) as u32,
                ..Particle::default()
            });
        }
    }

    fn scatter_stars(&mut self, position: Vec2) {
        for index in 0..14 {
            let velocity = Vec2::from_angle(index as f32 * 0.45) * self.random.number(2.0..5.5);
            let color = if index % 2 == 0 { theme::GOLD } else { theme::CREAM };
            self.dust.add(Particle {
                position,
                velocity,
                gravity: vec2(0.0, 0.12),
                drag: 0.06,
                size: 6.0,
                color,
                ..Particle::default()
            });
        }
    }
}

/// A patch on the ground, smaller the higher its owner is, which helps to judge heights.
fn draw_shadow(screen: &mut Surface, owner: Rect) {
    let width = owner.size.x * (1.0 - (GROUND - owner.bottom()) / 220.0);
    screen.fill_notched_rect(
        Rect::centered(vec2(owner.center().x, GROUND + 1.0), vec2(width, 6.0)),
        2.0,
        theme::INK.faded(0.22),
    );
}
