use follet::prelude::*;
use follet_arcade::games;
use follet_arcade::kit::{Frame, Page, Play};
use follet_arcade::shell::{Arcade, Launch, Saves};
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
    Launch { seed: Some(1), ..Launch::new(games::named(game).unwrap(), 0) }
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
