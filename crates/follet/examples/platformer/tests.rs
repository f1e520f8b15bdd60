use std::collections::BTreeMap;

use super::*;

const STEP_TICKS: u64 = 10;

/// The events of each step of a way to the flag. It tries the futures that are furthest right first.
fn plan(level: &Level) -> Vec<[Event; 2]> {
    let event = |action: Action, is_down| {
        if is_down { Event::ActionDown(action.id()) } else { Event::ActionUp(action.id()) }
    };
    let (mut open, mut seen) = (BTreeMap::new(), BTreeSet::new());
    open.insert((0, 0), (Moment::new(level.clone(), 0), Vec::new()));
    while let Some((_, (moment, steps))) = open.pop_last() {
        for (runs, jumps) in [(false, false), (false, true), (true, true), (true, false)] {
            let (mut next, events) = (moment.clone(), [event(RIGHT, runs), event(JUMP, jumps)]);
            (0..STEP_TICKS).for_each(|_| next.step(&events));
            let steps = [&steps[..], &[events]].concat();
            if next.game.is_won {
                return steps;
            }
            let Mover { rect, velocity, .. } = next.game.heroes[0].body;
            let spot = (rect.position / 6.0).as_ivec2();
            if seen.insert((spot.x, spot.y, velocity.y as i32, jumps, steps.len() % 36)) {
                open.insert((spot.x, seen.len()), (next, steps));
            }
        }
    }
    panic!("the level cannot be won");
}

#[test]
fn a_bot_wins_and_its_game_and_name_are_saved() -> follet::Result<()> {
    let folder = tempfile::tempdir().unwrap();
    for button in ["New game", "Continue"] {
        let mut run = Headless::with_size(Platformer::new(Storage::at(folder.path()))?, 640, 360);
        let place = run.control(button)?.center();
        run.click(run.viewport().to_field(place));
        for [right, jump] in plan(run.game().play.game()) {
            run.send(right).send(jump).ticks(STEP_TICKS);
        }
        if button == "Continue" {
            run.ticks(3).type_text("Bot").choose("Done")?;
            assert_eq!(run.controls()[0].0, "Bot");
        }
        run.ticks(1).game_mut().save()?;
    }
    assert_eq!(Platformer::new(Storage::at(folder.path()))?.saved.best.first().unwrap().1, "Bot");
    Ok(())
}

#[test]
fn a_rewind_takes_back_a_second_players_run() -> follet::Result<()> {
    let mut run = Headless::with_size(Platformer::new(Storage::at("unused"))?, 640, 360);
    run.choose("Two players")?.check_window("examples/pictures/platformer_title.png")?;
    let start = run.choose("New game")?.game().play.game().heroes[1].body;
    run.hold(Key::KeyD).ticks(50).tap(Key::KeyW).check_frame("examples/pictures/platformer.png")?;
    assert_eq!(run.hold(Key::Backspace).ticks(51).game().play.game().heroes[1].body, start);
    Ok(())
}

#[test]
fn a_hero_who_stands_at_a_checkpoint_is_left_alone() -> follet::Result<()> {
    let art = Art::load(&Assets::folder("assets/platformer"))?;
    for (index, map) in art.levels.iter().enumerate() {
        for place in map.objects("checkpoint") {
            let mut run = Headless::new(Level::new(&art, index, 1, 500));
            run.game_mut().heroes[0] = hero::Hero::new(0, place.rect.position);
            assert_eq!(run.ticks(600).game().score, 500);
        }
    }
    Ok(())
}
