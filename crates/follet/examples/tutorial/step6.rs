//! The tutorial's last step: going back in time.

use follet::prelude::*;

const GROUND: f32 = 200.0;
const JUMP_SPEED: f32 = 13.0;
const GRAVITY: f32 = 0.7;
const SPEED: f32 = 6.0;
const REWIND: Action = Action::new("rewind", &[Key::Backspace, Key::PadWest]);

#[derive(Clone)]
struct Runner {
    running: Animation,
    ticks: u64,
    rect: Rect,
    fall_speed: f32,
}

impl Runner {
    fn new(assets: &Assets) -> follet::Result<Self> {
        let running = Animation::new(assets.image("runner.png")?.frames(3, 1), 5);
        let rect = Rect::anchored(Anchor::BottomLeft, vec2(60.0, GROUND), running.frame(0).size());
        Ok(Self { running, ticks: 0, rect, fall_speed: 0.0 })
    }
}

impl Sprite for Runner {
    fn image(&self) -> &Surface {
        self.running.frame(self.ticks)
    }

    fn rect(&self) -> Rect {
        self.rect
    }

    fn update(&mut self, tick: &mut Tick) {
        self.fall_speed += GRAVITY;
        self.rect.position.y += self.fall_speed;
        if self.rect.bottom() >= GROUND {
            self.rect.set_bottom(GROUND);
            self.fall_speed = 0.0;
            self.ticks += 1;
            if tick.input.held(Key::Space) {
                self.fall_speed = -JUMP_SPEED;
            }
        }
    }
}

#[derive(Clone)]
struct Cactus {
    image: Surface,
    x: f32,
}

impl Sprite for Cactus {
    fn image(&self) -> &Surface {
        &self.image
    }

    fn rect(&self) -> Rect {
        Rect::anchored(Anchor::BottomLeft, vec2(self.x, GROUND), self.image.size())
    }

    fn update(&mut self, _tick: &mut Tick) {
        self.x -= SPEED;
    }

    fn is_alive(&self) -> bool {
        self.rect().right() > 0.0
    }
}

#[derive(Clone)]
struct Desert {
    runner: Runner,
    cactus: Surface,
    cacti: Group<Cactus>,
    next_cactus: Timer,
    crash: Sound,
    score: u32,
    best: u32,
    is_over: bool,
}

impl Desert {
    fn new(best: u32) -> follet::Result<Self> {
        let assets = Assets::new();
        Ok(Self {
            runner: Runner::new(&assets)?,
            cactus: assets.image("cactus.png")?,
            cacti: Group::new(),
            next_cactus: Timer::after(30),
            crash: Sound::synthesize("crash", &[Tone::new(Wave::Noise, 2000.0, 0.3)]),
            score: 0,
            best,
            is_over: false,
        })
    }
}

impl Game for Desert {
    fn update(&mut self, tick: &mut Tick) {
        if self.is_over {
            if tick.input.pressed(Key::Enter) {
                self.cacti.clear();
                self.score = 0;
                self.is_over = false;
            }
            return;
        }
        self.runner.update(tick);
        self.cacti.update(tick);
        if self.next_cactus.tick() {
            self.cacti.add(Cactus { image: self.cactus.clone(), x: 640.0 });
            self.next_cactus = Timer::after(tick.random.integer(50..=110));
        }
        self.score += 1;
        if self.cacti.touches(&self.runner, Collide::Mask) {
            self.is_over = true;
            tick.play(&self.crash);
            self.best = self.best.max(self.score);
            tick.save();
        }
    }

    fn draw(&self, screen: &mut Surface) {
        screen.fill(Color::SKYBLUE);
        screen.fill_rect(Rect::new(0.0, GROUND, 640.0, 40.0), Color::hex(0xe8c07a));
        self.cacti.draw(screen);
        self.runner.draw(screen);
        let style = TextStyle::new(Color::WHITE).size(24.0).bold().outline(Color::NAVY);
        let scores = format!("Score {}   Best {}", self.score, self.best);
        screen.draw_text(scores, vec2(10.0, 6.0), &style);
        if self.is_over {
            let center = screen.rect().center();
            screen.draw_text("GAME OVER\nPress Enter", center, style.anchor(Anchor::Center));
        }
    }

    fn save(&mut self) -> follet::Result<()> {
        best_file()?.update(|best| *best = self.best.max(*best))?;
        Ok(())
    }
}

fn best_file() -> follet::Result<SaveFile<u32>> {
    Ok(Storage::of("runner")?.file("best.json", 1))
}

fn main() -> follet::Result<()> {
    let best = best_file()?.load()?;
    Window::new("Runner", 640, 240).run(TimeTravel::new(Desert::new(best)?).rewind_on(REWIND))
}

#[test]
fn a_crash_can_be_taken_back() -> follet::Result<()> {
    let mut run = Headless::new(TimeTravel::new(Desert::new(0)?).rewind_on(REWIND));
    assert!(run.ticks(150).game().game().is_over);
    assert!(!run.hold(REWIND).ticks(60).game().game().is_over);
    Ok(())
}
