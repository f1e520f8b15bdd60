use follet::prelude::*;
use follet_arcade::shell::settings::{Change, Settings};
use follet_arcade::shell::{Arcade, Course, Launch, Saves, Session};
use follet_games as games;
use follet_games::kit::{Bot, Page, Run, View};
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

pub fn choices(run: &Headless<Arcade>) -> Vec<(String, Rect)> {
    run.game().choices(&run.viewport())
}

/// Clicks a choice, `across` of the way along it.
pub fn click_at<'a>(
    run: &'a mut Headless<Arcade>,
    label: &str,
    across: f32,
) -> &'a mut Headless<Arcade> {
    let area = choices(run)
        .iter()
        .find(|choice| choice.0 == label)
        .unwrap_or_else(|| panic!("no {label}"))
        .1;
    let point = run.viewport().to_field(area.position + area.size * vec2(across, 0.5));
    run.click(point)
}

pub fn click<'a>(run: &'a mut Headless<Arcade>, label: &str) -> &'a mut Headless<Arcade> {
    click_at(run, label, 0.9)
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
