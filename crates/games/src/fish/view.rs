use std::sync::LazyLock;

use follet_core::prelude::*;

use super::backdrop::{Backdrop, GLOW};
use super::behaviour::{Fish, Mood};
use super::rules::{Happening, Sea};
use super::species::Species;
use super::swimmer::Swimmer;
use super::{VIEW, boss, hud, murk};
use crate::assets;
use crate::kit::theme::{CREAM, GOLD, RED, heading};
use crate::kit::{Frame, GameInfo, Hud, Outcome, Page, Rules, View};

const SHAKE_TICKS: u32 = 18;
const CAPTION_TICKS: u32 = 45;
/// Under three blinks a second.
const BLINK_TICKS: u32 = 22;

static BUBBLE: LazyLock<Surface> = LazyLock::new(|| assets::image("fish/bubble"));
static SOUNDS: LazyLock<[Sound; 10]> = LazyLock::new(|| {
    assets::sounds(
        "fish",
        ["dash", "gulp", "grow", "hurt", "bump", "warning", "boss", "bite", "win", "lose"],
    )
});

/// The music gathers pace from this size on.
const STIRRING_SIZE: u32 = 80;
static TUNES: [LazyLock<Music>; 3] = [
    LazyLock::new(|| assets::music("fish/shallows")),
    LazyLock::new(|| assets::music("fish/open-sea")),
    LazyLock::new(|| assets::music("fish/boss")),
];

/// Words that rise from a place in the world.
#[derive(Clone, Debug)]
struct Caption {
    text: String,
    at: Vec2,
    age: u32,
}

#[derive(Clone, Debug)]
pub struct SeaView {
    backdrop: Backdrop,
    random: Random,
    bubbles: Particles,
    sparks: Particles,
    captions: Vec<Caption>,
    shake: u32,
}

impl View for SeaView {
    type Rules = Sea;
    const INFO: &'static GameInfo = &super::INFO;

    fn new(_: &Sea, seed: u64) -> Self {
        let (bubbles, sparks, captions) = Default::default();
        let seed = seed.rotate_left(32) ^ 0x5ea;
        Self {
            backdrop: Backdrop::new(seed),
            random: Random::new(seed),
            bubbles,
            sparks,
            captions,
            shake: 0,
        }
    }

    fn react(&mut self, sea: &Sea, happening: Happening, tick: &mut Tick) {
        let [dash, gulp, grow, hurt, bump, warning, boss, bite, win, lose] =
            SOUNDS.each_ref().map(Cue::new);
        let player = sea.player.body.position;
        if let Happening::Ate { at, points } | Happening::BitBoss { at, points } = happening {
            self.captions.push(Caption { text: format!("+{points}"), at, age: 0 });
            self.blow_bubbles(sea, at, 6);
            self.throw_sparks(sea, at, 6, 2.5, CREAM);
        }
        tick.play(match happening {
            Happening::Dashed => dash,
            Happening::Ate { .. } => Cue { pitch: 0.85 + 0.12 * sea.combo as f32, ..gulp },
            Happening::Grew => {
                self.throw_sparks(sea, player, 40, 7.0, GOLD);
                grow
            }
            Happening::Hurt => {
                self.shake = SHAKE_TICKS;
                self.throw_sparks(sea, player, 20, 5.0, RED);
                hurt
            }
            Happening::Pushed => bump,
            Happening::Warned => warning,
            Happening::BossAnnounced => boss,
            Happening::BitBoss { at, .. } => {
                self.shake = SHAKE_TICKS;
                self.throw_sparks(sea, at, 30, 6.0, GOLD);
                bite
            }
            Happening::Ended if sea.status().outcome == Outcome::Won => win,
            Happening::Ended => lose,
        });
    }

    fn animate(&mut self, sea: &Sea, page: Page, _: &mut Tick) {
        self.backdrop.update(sea.boss.is_announced() || sea.boss_fish().is_some());
        self.bubbles.update();
        self.sparks.update();
        self.shake = self.shake.saturating_sub(1);
        self.captions.retain_mut(|caption| {
            caption.age += 1;
            caption.age < CAPTION_TICKS
        });
        let body = &sea.player.body;
        if page == Page::Playing {
            self.backdrop.shift(sea.drift, sea.camera.zoom);
        }
        if (page == Page::Playing && sea.player.is_dashing()) || self.random.chance(0.03) {
            self.blow_bubbles(sea, body.position - Vec2::X * body.heading * body.size.x * 0.3, 1);
        }
        if sea.status().outcome == Outcome::Won && self.random.chance(0.04) {
            let place = vec2(self.random.fraction(), self.random.fraction()) * VIEW;
            self.throw_sparks(sea, sea.camera.to_world(place), 24, 5.0, GOLD);
        }
    }

    fn tune(&self, sea: &Sea) -> Option<&'static Music> {
        let is_fighting = sea.player.size >= boss::FROM_SIZE && !sea.boss.is_eaten;
        Some(&TUNES[if is_fighting { 2 } else { usize::from(sea.player.size >= STIRRING_SIZE) }])
    }

    fn draw_scene(&self, sea: &Sea, screen: &mut Surface, frame: &Frame) {
        let (lag, zoom) = (frame.lag(), sea.camera.zoom);
        let shake = if frame.is_calm { 0.0 } else { self.shake as f32 };
        let shake = polar(shake * 137.0, shake * 0.4) / zoom;
        let shift = shake - sea.drift * lag;
        let camera = Camera { center: sea.camera.center + shift, ..camera_for(screen, sea) };
        let mut backdrop = self.backdrop.clone();
        backdrop.shift(shift, zoom);
        backdrop.draw(screen, zoom);
        murk::draw(screen);

        let lagging = |body: &Swimmer| Camera {
            center: camera.center + body.velocity * lag / zoom,
            ..camera
        };
        let mut shoal: Vec<&Fish> = sea.fish.iter().collect();
        shoal.sort_by_key(|fish| (!fish.is_edible, fish.species == Species::Boss));
        for fish in shoal {
            let clarity = murk::clarity(fish.rect(), &sea.camera);
            if clarity == 0.0 {
                continue;
            }
            if fish.is_edible {
                draw_faded(screen, fish, &lagging(&fish.body), clarity);
            } else {
                draw_threat(screen, fish, &lagging(&fish.body), clarity);
            }
        }
        draw_player(screen, sea, frame, &lagging(&sea.player.body));
        self.bubbles.draw_as(screen, &BUBBLE, &camera);
        self.sparks.draw_as(screen, &GLOW, &camera);
    }

    fn draw_ghost(&self, sea: &Sea, ghost: &Sea, screen: &mut Surface, frame: &Frame) {
        if ghost.ticks == sea.ticks {
            let mut camera = camera_for(screen, sea);
            camera.center +=
                (ghost.player.body.velocity / ghost.camera.zoom - sea.drift) * frame.lag();
            let clarity = murk::clarity(ghost.player.rect(), &sea.camera);
            draw_faded(screen, &ghost.player, &camera, Frame::GHOST_OPACITY * clarity);
        }
    }

    fn draw_hud(&self, sea: &Sea, screen: &mut Surface, frame: &Frame, hud: &Hud) {
        for Caption { text, at, age } in
            self.captions.iter().filter(|_| frame.page == Page::Playing)
        {
            let rise = Ease::Out.tween(10.0, 26.0, *age as f32 / CAPTION_TICKS as f32) * hud.pixel;
            let place = hud.place(sea.camera.to_screen(*at), VIEW) - vec2(0.0, rise);
            screen.draw_text(text, place, heading(GOLD, hud.pixel).anchor(Anchor::Center));
        }
        hud::draw(screen, sea, frame, hud);
    }

    fn draw_hit_boxes(&self, sea: &Sea, screen: &mut Surface) {
        let camera = camera_for(screen, sea);
        let on_screen = |sprite: &dyn Sprite| {
            Footprint::new(
                sprite.image(),
                camera.to_screen(sprite.rect().center()),
                sprite.look().scale(camera.zoom),
            )
        };
        for fish in sea.in_view() {
            on_screen(fish).draw(screen, if fish.is_edible { Color::LIME } else { Color::YELLOW });
            if !fish.is_edible {
                let part = if sea.hurts_all_over(fish) { camera.view() } else { fish.body.head() };
                on_screen(fish)
                    .within(Rect {
                        position: camera.to_screen(part.position),
                        size: part.size * camera.zoom,
                    })
                    .draw(screen, Color::RED);
            }
        }
        on_screen(&sea.player).draw(screen, Color::WHITE);
    }
}

impl SeaView {
    fn blow_bubbles(&mut self, sea: &Sea, position: Vec2, count: u32) {
        for _ in 0..count {
            self.bubbles.add(Particle {
                position,
                velocity: polar(self.random.number(0.0..360.0), self.random.number(0.3..1.8))
                    / sea.camera.zoom,
                gravity: vec2(0.0, -0.06) / sea.camera.zoom,
                drag: 0.05,
                size: self.random.number(5.0..13.0) / sea.camera.zoom,
                life: self.random.integer(30..=70) as u32,
                ..Particle::default()
            });
        }
    }

    fn throw_sparks(&mut self, sea: &Sea, position: Vec2, count: u32, force: f32, color: Color) {
        let zoom = sea.camera.zoom;
        let spark = Particle {
            position,
            drag: 0.06,
            size: 18.0 / zoom,
            color,
            life: 36,
            ..Particle::default()
        };
        self.sparks.burst(spark, count, force / zoom, &mut self.random);
    }
}

fn camera_for(screen: &Surface, sea: &Sea) -> Camera {
    Camera { zoom: sea.camera.zoom * murk::scale_of(screen), size: screen.size(), ..sea.camera }
}

fn draw_faded(screen: &mut Surface, fish: &impl Sprite, camera: &Camera, opacity: f32) {
    let look = fish.look().scale(camera.zoom).opacity(opacity);
    screen.blit_with(fish.image(), camera.to_screen(fish.rect().center()), look);
}

fn draw_halo(screen: &mut Surface, body: &Swimmer, camera: &Camera, size: f32, color: Color) {
    let look = Look::centered().stretch(body.size * size * camera.zoom / GLOW.size()).tint(color);
    screen.blit_with(&GLOW, camera.to_screen(body.position), look);
}

/// A dangerous fish has bared teeth, a red halo and a sign. All three grow when it is about to hunt.
fn draw_threat(screen: &mut Surface, fish: &Fish, camera: &Camera, clarity: f32) {
    let is_roused = matches!(fish.mood, Mood::Warning | Mood::Hunting);
    draw_halo(
        screen,
        &fish.body,
        camera,
        if is_roused { 2.6 } else { 1.8 },
        RED.faded(clarity * if is_roused { 1.0 } else { 0.6 }),
    );
    let scale = murk::scale_of(screen);
    if fish.mood == Mood::Warning {
        // A streak along the way that it will lunge.
        let length = Ease::Out.tween(0.0, 380.0, fish.mood_ticks as f32 / 20.0) * scale;
        let size = vec2(length, 2.0 * fish.body.size.y * camera.zoom);
        let look = Look::new()
            .anchor(Anchor::MidLeft)
            .stretch(size / GLOW.size())
            .rotate(angle_of(fish.aim));
        screen.blit_with(&GLOW, camera.to_screen(fish.body.position), look.tint(RED.faded(0.8)));
    }
    draw_faded(screen, fish, camera, clarity);

    let size = match fish.mood {
        Mood::Warning => Ease::Overshoot.tween(16.0, 36.0, fish.mood_ticks as f32 / 10.0),
        _ if fish.species == Species::Boss => 22.0,
        _ => 16.0,
    };
    let wobble =
        if fish.mood == Mood::Warning { polar(fish.mood_ticks as f32 * 30.0, 12.0).y } else { 0.0 };
    let above = fish.body.position + fish.body.size * vec2(0.25 * fish.body.heading, -0.5);
    let look = Look::new()
        .anchor(Anchor::MidBottom)
        .scale(size * scale / hud::DANGER.size().x)
        .rotate(wobble)
        .opacity(clarity);
    screen.blit_with(&hud::DANGER, camera.to_screen(above), look);
}

fn draw_player(screen: &mut Surface, sea: &Sea, frame: &Frame, camera: &Camera) {
    let player = &sea.player;
    let mut look = player.look().scale(camera.zoom);
    let mut position = camera.to_screen(player.body.position);
    if sea.status().outcome == Outcome::Lost {
        // It floats belly up.
        look = look.flip(false, true);
        position.y -=
            Ease::Out.tween(0.0, 60.0 * murk::scale_of(screen), frame.page_ticks as f32 / 240.0);
    } else {
        draw_halo(screen, &player.body, camera, 2.4, CREAM.faded(0.45));
        let is_faint = if frame.is_calm {
            player.shield > 0
        } else {
            player.shield % BLINK_TICKS > BLINK_TICKS / 2
        };
        look = look.opacity(if is_faint && frame.page == Page::Playing { 0.45 } else { 1.0 });
    }
    screen.blit_with(player.image(), position, look);
}
