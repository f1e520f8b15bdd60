//! How the dinosaur moves, collides and scores.

use follet::prelude::*;
use follet_games::dino::GROUND;
use follet_games::dino::obstacle::{Kind, Obstacle};
use follet_games::dino::rules::Happening;
use follet_games::dino::runner::{Pose, Runner};
use follet_games::kit::Play;

use crate::support::*;

/// The height and pose after each tick of this typed recording.
fn path(script: &str, ticks: u64) -> Vec<(f32, Pose)> {
    let (script, mut run): (Recording, _) = (script.parse().unwrap(), DinoRun::new(0, 1));
    let step = |tick| {
        run.step(&script.events_at(tick).collect::<Vec<_>>());
        (GROUND - run.status().player.bottom(), run.rules.runner.pose)
    };
    (0..ticks).map(step).collect()
}

fn apex(path: &[(f32, Pose)]) -> f32 {
    path.iter().map(|step| step.0).fold(0.0, f32::max)
}

fn type_word(run: &mut DinoRun, word: &str) {
    word.chars().for_each(|letter| run.step(&[Event::Text(letter)]));
}

#[test]
fn a_held_jump_peaks_at_105_and_repeats_every_30_ticks() {
    let path = path("0 down Space", 90);
    assert_eq!((path[0].0, apex(&path)), (14.0, 105.0));
    assert_eq!(path[..60], path[30..]);
    assert_ne!(path[..60], path[29..89]);
}

#[test]
fn a_key_released_early_jumps_lower_but_at_least_80() {
    for release in 0..8 {
        let apex = apex(&path(&format!("0 down ArrowUp\n{release} up ArrowUp"), 40));
        assert!((80.0..105.0).contains(&apex), "{apex} when released at {release}");
    }
    assert_eq!(apex(&path("0 down MouseLeft\n0 up MouseLeft", 40)), 105.0);
}

#[test]
fn a_press_up_to_7_ticks_before_landing_is_kept() {
    let landing = 29;
    for early in 0..=9 {
        let at = landing - early;
        let path =
            path(&format!("0 down MouseLeft\n0 up MouseLeft\n{at} down Space\n{at} up Space"), 40);
        assert_eq!(path[35].1 == Pose::Jumping, early <= 7, "{early} ticks early");
    }
}

#[test]
fn poses_change_on_the_tick_of_the_key_and_keep_the_feet_in_place() {
    let mut run = DinoRun::new(0, 1);
    run.step(&down(Key::ArrowDown));
    assert_eq!(run.status().player, Rect::new(50.0, 362.0, 70.0, 38.0));
    run.step(&up(Key::ArrowDown));
    assert_eq!(run.status().player, Rect::new(50.0, 342.0, 52.0, 58.0));
}

#[test]
fn a_duck_in_the_air_is_a_fast_fall_and_no_teleport() {
    for at in 1..28 {
        let path = path(&format!("0 down Space\n{at} down ArrowDown"), 40);
        assert!(
            path.windows(2).all(|pair| (pair[0].0 - pair[1].0).abs() <= 15.0),
            "ducked at {at}"
        );
        assert_eq!(path[(at + 9).min(29)], (0.0, Pose::Ducking));
    }
}

#[test]
fn it_lands_where_it_took_off_and_sounds_only_jumps_that_happen() {
    let (mut run, mut random, mut jumps) = (DinoRun::new(0, 1), Random::new(1), 0);
    run.rules.is_invulnerable = true;
    for _ in 0..20_000 {
        let key = *random.pick(&[Key::Space, Key::ArrowUp, Key::ArrowDown]).unwrap();
        let events = [&down(key)[..], &up(key), &tap(key), &up(key), &[], &[], &[], &[]];
        let was_grounded = run.rules.runner.pose != Pose::Jumping;
        run.step(random.pick(&events).unwrap());
        let (feet, is_grounded) =
            (run.status().player.bottom(), run.rules.runner.pose != Pose::Jumping);
        assert!(if is_grounded { feet == GROUND } else { feet <= GROUND });
        let sounded = run.times_played("dino/jump.toml");
        assert_eq!(sounded, usize::from(was_grounded && feet < GROUND));
        jumps += sounded;
    }
    assert!(jumps > 500);
}

/// Whether a run at this tick's speed survives these obstacles with `events` at the start.
fn survives(obstacles: &[Obstacle], tick: u64, events: &[Event]) -> bool {
    let mut run = DinoRun::new(0, 1);
    run.rules.is_invulnerable = true;
    idle(&mut run, tick);
    run.rules.is_invulnerable = false;
    for step in 0..150 {
        run.rules.obstacles.retain(|obstacle| obstacle.age > 1000);
        obstacles.iter().filter(|_| step == 0).for_each(|obstacle| {
            run.rules.obstacles.add(Obstacle { age: 2000 + obstacle.age, ..*obstacle })
        });
        run.step(if step == 0 { events } else { &[] });
    }
    !run.is_over()
}

#[test]
fn each_height_of_pterodactyl_needs_its_own_move_at_every_speed_and_wingbeat() {
    for (tick, phase) in
        [0, 2000, 6000, 15_000].into_iter().flat_map(|tick| (0..24).map(move |phase| (tick, phase)))
    {
        let bird =
            |kind| [Obstacle { age: phase, ..Obstacle::new(kind, 300.0 + 7.0 * phase as f32) }];
        let outcomes = Kind::PTERODACTYLS.map(|kind| {
            [&[][..], &down(Key::ArrowDown)].map(|events| survives(&bird(kind), tick, events))
        });
        assert_eq!(
            outcomes,
            [[false, false], [false, true], [true, true]],
            "tick {tick}, phase {phase}"
        );
    }
}

#[test]
fn a_second_pterodactyl_does_not_pass_through() {
    let (harmless, second) = (
        Obstacle::new(Kind::HighPterodactyl, 200.0),
        Obstacle::new(Kind::MiddlePterodactyl, 270.0),
    );
    assert!(
        survives(std::slice::from_ref(&harmless), 0, &[]) && !survives(&[harmless, second], 0, &[])
    );
}

#[test]
fn it_dies_exactly_when_drawn_pixels_touch() {
    let drawn = |sprite: &dyn Fn(&mut Surface)| {
        let mut screen = Surface::new(200, 400);
        sprite(&mut screen);
        screen
    };
    let (mut random, mut hits, mut near_misses) = (Random::new(1), 0, 0);
    for _ in 0..400 {
        let mut runner = Runner::default();
        runner.pose = *random.pick(&[Pose::Running, Pose::Ducking, Pose::Jumping]).unwrap();
        runner.height = if runner.pose == Pose::Jumping { random.number(0.0..105.0) } else { 0.0 };
        let kind = *random.pick(&[&Kind::CACTI[..], &Kind::PTERODACTYLS].concat()).unwrap();
        let obstacle = Obstacle {
            age: random.integer(0..=11) as u64,
            ..Obstacle::new(kind, random.number(-10.0..120.0))
        };
        let (ours, theirs) =
            (drawn(&|screen| runner.draw(screen)), drawn(&|screen| obstacle.draw(screen)));
        let touch =
            points(runner.rect()).any(|point| ours.pixel(point).a > 0 && theirs.pixel(point).a > 0);
        assert_eq!(runner.footprint().touches(&obstacle.footprint()), touch);
        hits += u32::from(touch);
        near_misses += u32::from(!touch && runner.rect().overlaps(obstacle.rect()));
    }
    assert!(hits > 50 && near_misses > 20, "{hits} hits, {near_misses} near misses");
}

#[test]
fn the_view_draws_each_obstacle_where_it_collides() {
    for kind in Kind::CACTI.into_iter().chain(Kind::PTERODACTYLS) {
        let (mut run, obstacle) = (DinoRun::new(0, 1), Obstacle::new(kind, 400.7));
        run.rules.obstacles.add(obstacle.clone());
        let (screen, corner) = (picture(&run, 1000, 500), obstacle.footprint().rect().position);
        let solid = points(obstacle.image().rect())
            .filter(|&point| obstacle.image().mask().get(point.as_ivec2()));
        assert!(
            solid
                .into_iter()
                .all(|point| screen.pixel(corner + point) == obstacle.image().pixel(point))
        );
    }
}

#[test]
fn the_ground_never_shows_a_gap() {
    let mut run = DinoRun::new(0, 1);
    let row = |run: &DinoRun| picture(run, 1000, 500).crop(Rect::new(200.0, 420.0, 800.0, 80.0));
    let mut before = row(&run);
    for _ in 0..30 {
        run.rules.distance += 97.0;
        let now = row(&run);
        assert_eq!(now.mask().count(), 800 * 80);
        assert_eq!(
            now.crop(Rect::new(0.0, 0.0, 703.0, 80.0)),
            before.crop(Rect::new(97.0, 0.0, 703.0, 80.0))
        );
        before = now;
    }
}

#[test]
fn each_hundred_points_chime_once() {
    let mut run = DinoRun::new(0, 1);
    run.hand_to_bot(0);
    let mut chimes = Vec::new();
    for _ in 0..1600 {
        run.step(&[]);
        if run.times_played("dino/chime.toml") > 0 {
            chimes.push(run.status().score);
        }
    }
    assert_eq!(chimes, [100, 200, 300]);
}

#[test]
fn a_streak_multiplies_the_bonus_until_a_jump_over_nothing() {
    let mut run = DinoRun::new(1, 3);
    type_word(&mut run, "lyagami");
    let mut bonuses = 0;
    while run.rules.streak < 16 {
        let streak = run.rules.streak;
        run.step(&[]);
        if let Some(Happening::Bonus(points)) =
            run.happened.iter().find(|happening| matches!(happening, Happening::Bonus(_)))
        {
            assert_eq!(*points, 10 * (1 + streak / 5));
            bonuses += points;
        }
    }
    assert!(bonuses > 100 && run.status().score == run.ticks() / 2 + bonuses);
    type_word(&mut run, "lyagami");
    idle(&mut run, 20);
    run.rules.obstacles.retain(|_| false);
    run.step(&tap(Key::Space));
    idle(&mut run, 30);
    assert_eq!(run.rules.multiplier(), 1);
}

#[test]
fn the_six_codes_work_and_mark_the_run() {
    let after = |words: &str, mode, ticks| {
        let mut run = DinoRun::new(mode, 1);
        type_word(&mut run, words);
        idle(&mut run, ticks);
        assert!(run.status().mark.is_some(), "{words}");
        run
    };
    assert!(!after("xxGodMode", 0, 2000).is_over() && after("godmodegodmode", 0, 2000).is_over());
    assert!(!after("lyagami", 0, 2000).is_over() && after("lyagamilyagami", 0, 2000).is_over());
    assert_eq!(
        [after("daymode", 0, 0), after("daymodedaymode", 0, 0)].map(|run| run.rules.half_days()),
        [1, 0]
    );
    assert_eq!(
        [after("speedup", 0, 0), after(&"speedup".repeat(4), 1, 0)].map(|run| run.rules.speed()),
        [11.5, 10.0]
    );
    assert_eq!(after("iamrich", 0, 0).status().score, 10_001);
    assert_eq!(after("hiscore", 0, 0).status().pretended_best, Some(99_999));
}
