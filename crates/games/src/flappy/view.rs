use std::collections::VecDeque;
use std::sync::LazyLock;

use follet_core::prelude::*;

use super::bird::{Bird, CENTER_X, COLORS, sink};
use super::pipes::{LEAST_SHOWN, PICTURES, PIPE_WIDTH, Pair};
use super::rules::{Flappy, Happening};
use super::scenery::SCENERY;
use super::{GROUND, INFO, WIDTH, hud};
use crate::assets;
use crate::kit::{Frame, GameInfo, Hud, Outcome, Page, Rules, View, theme};

const FLASH_TICKS: u32 = 10;
/// Where the centre of a fallen bird rests.
const RESTING_Y: f32 = GROUND - 11.0;
const NIGHT_SHARE: f32 = 0.4;
/// Nobody may see a gap sooner than anyone else. So beyond the field every pair is the same two
/// stumps, which grow to their length over its first pixels in the field.
pub const GROWING_DISTANCE: f32 = 18.0;
/// Enough for the widest window.
const PAIRS_REMEMBERED: usize = 8;

static SOUNDS: LazyLock<[Sound; 5]> =
    LazyLock::new(|| assets::sounds("flappy", ["wing", "point", "hit", "fall", "swoosh"]));

#[derive(Clone, Debug)]
pub struct FlappyView {
    /// 0 by day and 1 by night.
    time: usize,
    color: usize,
    random: Random,
    feathers: Particles,
    /// How far the scenery moved on the get-ready page.
    head_start: f64,
    ticks_since_point: u32,
    /// The gaps of the pairs that have been passed, the latest first.
    passed: VecDeque<Rect>,
    /// The bird after its hit, and the ticks since.
    fallen: Option<(Bird, u32)>,
}

impl View for FlappyView {
    type Rules = Flappy;
    const INFO: &'static GameInfo = &INFO;

    fn new(_: &Flappy, seed: u64) -> Self {
        let mut random = Random::new(seed.rotate_left(32) ^ 0xf1);
        let (time, color) = (
            usize::from(random.chance(NIGHT_SHARE)),
            random.integer(0..=COLORS as i32 - 1) as usize,
        );
        Self {
            time,
            color,
            random,
            feathers: Particles::default(),
            head_start: 0.0,
            ticks_since_point: u32::MAX,
            passed: VecDeque::new(),
            fallen: None,
        }
    }

    fn react(&mut self, flappy: &Flappy, happening: Happening, tick: &mut Tick) {
        let [wing, point, hit, fall, _] = &*SOUNDS;
        match happening {
            Happening::Flapped => {
                self.shed(flappy.bird.y, 3, vec2(-1.8, 0.8), 0.7);
                tick.play(Cue { pitch: self.random.number(0.94..1.08), ..Cue::new(wing) });
            }
            Happening::Scored => {
                self.ticks_since_point = 0;
                let behind = flappy.pipes.in_view().filter(|pair| pair.gap.center().x < CENTER_X);
                if let Some(pair) = behind.last() {
                    self.passed.push_front(pair.gap);
                    self.passed.truncate(PAIRS_REMEMBERED);
                }
                tick.play(point);
            }
            Happening::Hit => {
                self.shed(flappy.bird.y, 16, vec2(0.0, -1.0), 3.0);
                // It drops from rest, which is sixteen ticks into a glide.
                self.fallen = Some((Bird { glide: 16, ..flappy.bird }, 0));
                tick.play(hit);
                if flappy.bird.y < RESTING_Y - 30.0 {
                    tick.play(fall);
                }
            }
        }
    }

    fn animate(&mut self, flappy: &Flappy, page: Page, tick: &mut Tick) {
        self.feathers.update();
        self.ticks_since_point = self.ticks_since_point.saturating_add(1);
        if page == Page::Start {
            self.head_start += flappy.pipes.speed;
        }
        if let Some((bird, ticks)) = &mut self.fallen {
            *ticks = ticks.saturating_add(1);
            if bird.y < RESTING_Y {
                (bird.y, bird.tilt) =
                    ((bird.y + 1.8 * sink(bird.glide)).min(RESTING_Y), (bird.tilt + 7.0).min(90.0));
                bird.glide += 1;
            }
            if *ticks == Frame::CARD_DELAY {
                tick.play(Cue::new(&SOUNDS[4]));
            }
        }
    }

    fn draw_scene(&self, flappy: &Flappy, screen: &mut Surface, frame: &Frame) {
        let lag = if frame.page == Page::Start { 1.0 - frame.progress } else { frame.lag() };
        let unscrolled = lag * flappy.pipes.speed as f32;
        let distance = self.head_start.round() + flappy.pipes.distance - f64::from(unscrolled);
        let shown = INFO.aim(screen);
        SCENERY[self.time].draw_backdrop(screen, distance);
        for (position, look) in self.pairs(flappy, shown).flat_map(Pair::pipes) {
            screen.blit_with(&PICTURES[self.time], position + vec2(unscrolled, 0.0), look);
        }
        let mut bird = flappy.bird;
        let image = match self.fallen {
            Some((fallen, _)) => {
                bird = fallen;
                Bird::knocked_out(self.color)
            }
            None if frame.page == Page::Start => {
                bird.y += polar((frame.page_ticks % 60) as f32 * 6.0, 5.0).y;
                Bird { glide: frame.page_ticks / 2 % 16, ..bird }.picture(self.color)
            }
            None => {
                bird.y -= lag * sink(bird.glide.saturating_sub(1));
                bird.picture(self.color)
            }
        };
        screen.blit_with(image, vec2(CENTER_X, bird.y), bird.look());
        SCENERY[self.time].draw_ground(screen, shown, distance);
        self.feathers.draw(screen);
        if let Some((_, ticks @ ..FLASH_TICKS)) = self.fallen
            && !frame.is_calm
        {
            screen.fill_rect(
                shown,
                theme::CREAM.faded(0.6 * (1.0 - ticks as f32 / FLASH_TICKS as f32)),
            );
        }
    }

    fn draw_ghost(&self, flappy: &Flappy, ghost: &Flappy, screen: &mut Surface, frame: &Frame) {
        INFO.aim(screen);
        let (bird, color) = (ghost.bird, (self.color + 1) % COLORS);
        // Once it has crashed, the pipes carry it off.
        let behind = (flappy.pipes.distance - ghost.pipes.distance) as f32;
        let (image, shift) = if ghost.status().outcome == Outcome::Lost || behind > 0.0 {
            let unscrolled = frame.lag() * flappy.pipes.speed as f32;
            (Bird::knocked_out(color), vec2((unscrolled - behind).min(0.0), 0.0))
        } else {
            (bird.picture(color), vec2(0.0, -frame.lag() * sink(bird.glide.saturating_sub(1))))
        };
        screen.blit_with(
            image,
            vec2(CENTER_X, bird.y) + shift,
            bird.look().opacity(Frame::GHOST_OPACITY),
        );
    }

    fn draw_hud(&self, flappy: &Flappy, screen: &mut Surface, frame: &Frame, hud: &Hud) {
        hud::draw(screen, flappy, frame, hud, self.ticks_since_point);
    }

    fn draw_hit_boxes(&self, flappy: &Flappy, screen: &mut Surface) {
        INFO.aim(screen);
        self.pairs(flappy, Rect::new(0.0, 0.0, WIDTH, GROUND))
            .flat_map(Pair::footprints)
            .for_each(|pipe| pipe.draw(screen, Color::RED));
        flappy.bird.footprint().draw(screen, Color::BLUE);
    }
}

impl FlappyView {
    /// The pairs in `shown`, as they are drawn.
    fn pairs(&self, flappy: &Flappy, shown: Rect) -> impl Iterator<Item = Pair> {
        let (pipes, passed) = (&flappy.pipes, self.passed.len() as u64);
        let stumps =
            Rect::new(0.0, LEAST_SHOWN as f32, PIPE_WIDTH, GROUND - 2.0 * LEAST_SHOWN as f32);
        let pair = move |number: u64| {
            let x = pipes.x_of(number);
            let remembered =
                flappy.score.checked_sub(number + 1).map(|age| self.passed[age as usize]);
            let gap = remembered.or(pipes.pair(number).map(|pair| pair.gap)).unwrap_or(stumps);
            let grown = |from: f32, to: f32| {
                Ease::Out.tween(from, to, (WIDTH - x) / GROWING_DISTANCE).round()
            };
            let (top, bottom) =
                (grown(stumps.top(), gap.top()), grown(stumps.bottom(), gap.bottom()));
            Pair { gap: Rect::new(x, top, PIPE_WIDTH, bottom - top) }
        };
        let first = flappy.score.saturating_sub(passed);
        (first..).map(pair).take_while(move |pair| pair.gap.left() < shown.right())
    }

    fn shed(&mut self, y: f32, count: u32, drift: Vec2, force: f32) {
        for _ in 0..count {
            self.feathers.add(Particle {
                position: vec2(CENTER_X - 8.0, y + 4.0),
                velocity: drift
                    + polar(self.random.number(0.0..360.0), force * self.random.number(0.3..1.0)),
                gravity: vec2(0.0, 0.04),
                drag: 0.04,
                color: theme::CREAM,
                life: self.random.integer(16..=32) as u32,
                ..Particle::default()
            });
        }
    }
}
