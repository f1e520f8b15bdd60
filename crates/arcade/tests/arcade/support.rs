use follet::prelude::*;
use follet_arcade::shell::records::Record;
use follet_arcade::shell::settings::{Change, Settings};
use follet_arcade::shell::{Arcade, Course, Launch, Saves, Session};
use follet_games as games;
use follet_games::kit::{Bot, Frame, Page, Run, View};
use tempfile::TempDir;

pub fn down(key: Key) -> [Event; 1] {
    [Event::KeyDown(key)]
}

pub fn up(key: Key) -> [Event; 1] {
    [Event::KeyUp(key)]
}

pub fn tap(key: Key) -> [Event; 2] {
    [Event::KeyDown(key), Event::KeyUp(key)]
}

/// A run with its tick, which a test can reach into.
#[derive(Clone)]
pub struct Played<G>(pub Moment<G>);

pub type DinoRun = Played<games::dino::DinoRun>;
pub type FlappyRun = Played<games::flappy::FlappyRun>;
pub type FishRun<B = games::fish::bot::FishBot> = Played<games::fish::FishRun<B>>;

impl<V: View, B: Bot<Rules = V::Rules>> Played<Run<V, B>> {
    pub fn new(mode: usize, seed: u64) -> Self {
        Self(Moment::new(Run::new(mode, seed), seed))
    }

    pub fn step(&mut self, events: &[Event]) {
        self.0.step(events);
    }

    /// How often the last tick played this sound.
    pub fn times_played(&self, name: &str) -> usize {
        let is_it =
            |command: &&Command| matches!(command, Command::Play(cue) if cue.sound.name() == name);
        self.0.tick.commands().iter().filter(is_it).count()
    }
}

impl<G> std::ops::Deref for Played<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.0.game
    }
}

impl<G> std::ops::DerefMut for Played<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.0.game
    }
}

pub fn idle(run: &mut Played<impl Game>, ticks: u64) {
    (0..ticks).for_each(|_| run.0.step(&[]));
}

pub fn picture(run: &Played<impl Game>, width: u32, height: u32) -> Surface {
    let mut screen = Surface::new(width, height);
    run.0.game.draw(&mut screen);
    screen
}

pub fn points(area: Rect) -> impl Iterator<Item = Vec2> {
    let (min, max) =
        (area.position.floor().as_ivec2(), (area.position + area.size).floor().as_ivec2());
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y).as_vec2()))
}

pub fn launch(game: &str) -> Launch {
    Launch::new(games::named(game).unwrap(), 0, Course::Seed(1))
}

/// The arcade at a game, or with `None` at the menu.
pub fn arcade(launch: impl Into<Option<Launch>>, folder: &TempDir) -> Headless<Arcade> {
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    Headless::with_size(Arcade::new(launch.into(), saves, Random::new(1)), 1000, 512)
}

/// Runs ticks until the result page opens.
pub fn play_out(run: &mut Headless<Arcade>) {
    for _ in 0..100_000 {
        if run.ticks(1).game().session().unwrap().page() == Page::Over {
            return;
        }
    }
    panic!("the run never ended");
}

/// Saves if the game asked to, as the window does, and returns the notices that the player got.
pub fn settle(run: &mut Headless<Arcade>) -> Vec<String> {
    let mut notices = Vec::new();
    for _ in 0..2 {
        for command in run.take_commands() {
            match command {
                Command::Save => {
                    notices.extend(run.game_mut().save().err().map(|error| error.to_string()))
                }
                Command::Export { name, bytes } => {
                    let (stem, extension) = name.rsplit_once('.').unwrap();
                    let storage = run.game().saves.storage().as_ref().unwrap();
                    notices
                        .push(storage.add(stem, extension, &bytes).unwrap().display().to_string());
                }
                Command::Notify(notice) => notices.push(notice),
                _ => {}
            }
        }
        run.ticks(1);
    }
    notices
}

/// The labels of the controls that are up.
pub fn labels(run: &mut Headless<Arcade>) -> Vec<String> {
    run.ticks(2).controls().iter().map(|control| control.0.clone()).collect()
}

/// Clicks a control, `across` of the way along it.
pub fn click_at<'a>(
    run: &'a mut Headless<Arcade>,
    label: &str,
    across: f32,
) -> &'a mut Headless<Arcade> {
    let area = run.ticks(1).control(label).unwrap();
    let point = run.viewport().to_field(area.position + area.size * vec2(across, 0.5));
    run.click(point)
}

pub fn click<'a>(run: &'a mut Headless<Arcade>, label: &str) -> &'a mut Headless<Arcade> {
    click_at(run, label, 0.9)
}

/// A finger goes down at a point of the overlay, with what a window sends beside that.
pub fn touch(run: &mut Headless<Arcade>, finger: u8, point: Vec2) -> &mut Headless<Arcade> {
    let point = run.viewport().to_field(point);
    run.send(Event::FingerDown(finger, point)).click(point)
}

pub fn touch_control<'a>(run: &'a mut Headless<Arcade>, label: &str) -> &'a mut Headless<Arcade> {
    let area = run.ticks(1).control(label).unwrap();
    touch(run, 0, area.center()).send(Event::FingerUp(0)).ticks(1)
}

/// From a run that is under way.
pub fn leave_for_menu(run: &mut Headless<Arcade>) -> &mut Headless<Arcade> {
    click(click(run.tap(Key::Escape), "Menu"), "Yes, to the menu")
}

/// By this tick a result page takes presses.
pub const READY: u64 = Frame::RESTART_DELAY as u64 + 1;

pub fn record(score: u64, seed: u64) -> Record {
    Record {
        score,
        date: String::new(),
        seed,
        rules: games::dino::INFO.rules_version,
        replay: None,
    }
}

pub fn best(run: &Headless<Arcade>, launch: Launch) -> u64 {
    launch.best(run.game().saves.records())
}

pub fn session(run: &Headless<Arcade>) -> &Session {
    run.game().session().unwrap()
}

/// The arcade with some settings changed.
pub fn arcade_with(game: &str, folder: &TempDir, changes: &[Change]) -> Headless<Arcade> {
    let apply = |settings: &mut Settings| changes.iter().for_each(|&change| settings.apply(change));
    Settings::file(&Storage::at(folder.path())).update(apply).unwrap();
    arcade(launch(game), folder)
}
