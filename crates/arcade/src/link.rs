//! What a link such as `?game=flappy&seed=7` opens.

use follet::prelude::*;
use follet::{Error, Result};

use crate::balls::lab::SceneList;
use crate::balls::scene::{self, BUILT_IN, Scene};
use crate::shell::{Arcade, Course, Launch, Saves};
use follet_games as games;
use follet_games::kit::{SharedRun, replay};

enum Target {
    Menu,
    Game(Launch),
    Lab(SceneList),
    Run(SharedRun),
}

/// A link that makes no sense opens the menu, with a notice of why.
pub fn open(
    parameter: impl Fn(&str) -> Option<String>,
    mut saves: Saves,
    random: Random,
) -> Arcade {
    let target = match (parameter(replay::PARAMETER), parameter(scene::PARAMETER)) {
        (Some(code), _) => SharedRun::open(&code).map(Target::Run),
        (None, Some(code)) => Scene::from_code(&code).map(SceneList::of).map(Target::Lab),
        (None, None) => read(&|name| Some(parameter(name)?.trim().chars().take(40).collect())),
    };
    match target {
        Ok(Target::Run(run)) => Arcade::with_offer(run, saves, random),
        Ok(Target::Menu) => Arcade::new(None, saves, random),
        Ok(Target::Game(launch)) => Arcade::new(Some(launch), saves, random),
        Ok(Target::Lab(scenes)) => Arcade::at_lab(scenes, saves, random),
        Err(error) => {
            saves.add_notice(error.at("This link does not work").to_string());
            Arcade::new(None, saves, random)
        }
    }
}

fn read(parameter: &dyn Fn(&str) -> Option<String>) -> Result<Target> {
    let Some(name) = parameter("game").map(|name| name.to_lowercase()) else {
        let stray =
            ["mode", "seed", "daily", "scene"].into_iter().find(|name| parameter(name).is_some());
        return stray
            .map_or(Ok(Target::Menu), |name| Err(Error::new(format!("{name} needs a game"))));
    };
    if name == "balls" {
        let name = parameter("scene").unwrap_or("billiards".into());
        let scene = Scene::built_in_index(name.as_ref());
        return scene
            .map(SceneList::at)
            .map(Target::Lab)
            .ok_or_else(|| Error::unknown("scene", &name, BUILT_IN));
    }
    let known = games::ALL.iter().map(|info| info.name).chain(["balls"]);
    let info = games::named(&name).ok_or_else(|| Error::unknown("game", &name, known))?;
    let course = match (parameter("seed"), parameter("daily")) {
        (Some(_), Some(_)) => return Err(Error::new("give seed or daily, not both")),
        (Some(seed), None) => Course::Seed(
            seed.parse()
                .map_err(|_| Error::new(format!("the seed {seed:?} is not a whole number")))?,
        ),
        (None, Some(_)) => Course::today(),
        (None, None) => Course::Random,
    };
    Ok(Target::Game(Launch::new(info, info.mode(parameter("mode").as_deref())?, course)))
}
