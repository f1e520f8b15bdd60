use follet::prelude::*;
use follet_arcade::games;
use follet_arcade::kit::{Frame, Page, Play};
use follet_arcade::shell::settings::{Change, Settings};
use follet_arcade::shell::{Arcade, Course, Launch, Saves, Session};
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

pub fn idle(play: &mut impl Play, ticks: u64) {
    (0..ticks).for_each(|_| play.step(&[]));
}

pub fn picture(play: &dyn Play, width: u32, height: u32) -> Surface {
    let mut screen = Surface::new(width, height);
    play.draw(&mut screen, &Frame::bare(Page::Playing));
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
