use follet::prelude::*;
use follet_games::fish::VIEW;
use follet_games::fish::behaviour::{FLEE_SPEED, Fish, Mood, WARNING_TICKS};
use follet_games::fish::bot::FishBot;
use follet_games::fish::population::{KIND_TICKS, near_area};
use follet_games::fish::rules::{Happening, Sea};
use follet_games::fish::species::{Habit, Species};
use follet_games::kit::{Bot, Outcome, Play};

use crate::support::*;

/// How far the player moves on screen in `ticks` of an empty sea.
fn swim(run: &mut FishRun, events: &[Event], ticks: u32) -> Vec2 {
    let start = run.rules.player.body.position;
    for tick in 0..ticks {
        run.rules.fish.retain(|_| false);
        run.step(if tick == 0 { events } else { &[] });
    }
    ((run.rules.player.body.position - start) * run.rules.camera.zoom).round()
}

/// A sea whose only fish hangs still, facing right, at `offset` from the player.
fn meeting(mode: usize, size: u32, species: Species, side: f32, offset: Vec2) -> FishRun {
    let mut run: FishRun = FishRun::new(mode, 1);
    run.rules.player.resize(size);
    run.rules.fish =
        [Fish::new(species, side, run.rules.player.body.position + offset, Vec2::ZERO)]
            .into_iter()
            .collect();
    run.rules.restock(1);
    run
}

#[test]
fn a_held_key_swims_210_a_second_in_every_direction_with_no_further_event() {
    assert_eq!(swim(&mut FishRun::new(0, 1), &down(Key::KeyA), 60), vec2(-210.0, 0.0));
    let diagonal =
        swim(&mut FishRun::new(0, 1), &[down(Key::ArrowDown), down(Key::KeyD)].concat(), 60);
    assert_eq!(diagonal, Vec2::splat(148.0));

    let mut grown = FishRun::new(0, 1);
    grown.rules.player.resize(140);
    swim(&mut grown, &[], 600);
    assert_eq!(swim(&mut grown, &down(Key::ArrowUp), 60), vec2(0.0, -210.0));
}

#[test]
fn releasing_one_key_leaves_the_others_held() {
    let mut run = FishRun::new(0, 1);
    swim(&mut run, &[down(Key::ArrowUp), down(Key::ArrowLeft), down(Key::KeyA)].concat(), 1);
    assert_eq!(swim(&mut run, &[up(Key::ArrowUp), up(Key::KeyA)].concat(), 60), vec2(-210.0, 0.0));
}

#[test]
fn it_follows_the_pointer_until_a_key_is_used() {
    let mut run = FishRun::new(0, 1);
    assert_eq!(swim(&mut run, &[Event::PointerMoved(VIEW / 2.0 + 30.0)], 60), Vec2::splat(30.0));
    assert_eq!(swim(&mut run, &[Event::PointerMoved(vec2(600.0, 270.0))], 60), vec2(210.0, 0.0));
    swim(&mut run, &tap(Key::KeyW), 1);
    assert_eq!(swim(&mut run, &[], 60), Vec2::ZERO);
}

#[test]
fn the_dash_has_a_cool_down_and_classic_has_none() {
    let mut run = FishRun::new(0, 1);
    assert!(swim(&mut run, &tap(Key::Space), 30).x > 100.0);
    assert_eq!(swim(&mut run, &tap(Key::Space), 160), Vec2::ZERO);
    assert!(swim(&mut run, &tap(Key::Space), 30).x > 100.0);
    assert_eq!(swim(&mut FishRun::new(1, 1), &tap(Key::Space), 30), Vec2::ZERO);
}

#[test]
fn a_meal_adds_the_fifth_root_of_its_area_and_the_cue_agrees_with_the_outcome() {
    for (side, size, health) in [(15.5, 27, 3), (15.6, 28, 3), (24.99, 28, 3), (25.01, 25, 2)] {
        let mut run = meeting(0, 25, Species::Puffer, side, Vec2::ZERO);
        let bares_teeth =
            std::ptr::eq(run.rules.fish[0].image(), Species::Puffer.sheet().frame(0.0, true));
        run.step(&[]);
        assert_eq!(
            (run.rules.player.size, run.rules.player.health, bares_teeth),
            (size, health, health < 3),
            "side {side}"
        );
    }
}

#[test]
fn quick_meals_multiply_the_score() {
    let mut run = meeting(0, 100, Species::Puffer, 16.0, Vec2::ZERO);
    let (snack, mut scores) = (run.rules.fish[0].clone(), Vec::new());
    for wait in [1, 1, 1, 200] {
        swim(&mut run, &[], wait);
        run.rules.fish.add(snack.clone());
        run.step(&[]);
        scores.push(run.status().score);
    }
    assert_eq!(scores, [30, 90, 180, 210]);
}

#[test]
fn a_head_hurts_once_in_two_seconds_and_a_tail_only_pushes_except_in_classic() {
    let outcome = |mode, x| {
        let mut run = meeting(mode, 25, Species::Puffer, 60.0, vec2(x, 0.0));
        run.step(&[]);
        (run.rules.player.health, run.rules.player.push != Vec2::ZERO)
    };
    assert_eq!(
        [outcome(0, -30.0), outcome(0, 30.0), outcome(1, 30.0)],
        [(2, true), (3, true), (2, true)]
    );

    let mut run = meeting(0, 25, Species::Puffer, 60.0, Vec2::ZERO);
    let mut puffer = run.rules.fish[0].clone();
    while !run.is_over() {
        puffer.body.position = run.rules.player.body.position - vec2(20.0, 0.0);
        run.rules.fish = [puffer.clone()].into_iter().collect();
        run.step(&[]);
    }
    assert_eq!((run.ticks(), run.status().outcome), (241, Outcome::Lost));
}

#[test]
fn fish_collide_within_a_pixel_of_their_picture_at_every_zoom() {
    let mut random = Random::new(1);
    for (species, zoom) in Species::COMMON
        .into_iter()
        .chain([Species::Boss])
        .flat_map(|species| [(species, 1.0), (species, 0.3)])
    {
        let mut fish = Fish::new(
            species,
            60.0 / zoom,
            vec2(100.3, 100.6) / zoom,
            polar(random.number(0.0..360.0), 3.0),
        );
        (0..random.integer(5..=12)).for_each(|_| fish.body.swim(100.0));
        let camera = Camera { center: Vec2::splat(100.0 / zoom), zoom, size: Vec2::splat(200.0) };
        let (mut drawn, mut mask) = (Surface::new(200, 200), Surface::new(700, 700));
        fish.draw_through(&mut drawn, &camera);
        fish.footprint().draw(&mut mask, Color::RED);

        let collides = |point: Vec2| {
            points(Rect::centered(camera.to_world(point + 0.5), Vec2::splat(3.0 / zoom)))
                .any(|point| mask.pixel(point).a > 0)
        };
        let shows = |point: Vec2| {
            points(Rect::centered(camera.to_screen(point + 0.5), Vec2::splat(3.0)))
                .any(|point| drawn.pixel(point).a > 0)
        };
        assert!(drawn.mask().count() > 800);
        assert!(
            points(drawn.rect()).filter(|&point| drawn.pixel(point).a > 127).all(collides),
            "{species:?} at {zoom}"
        );
        assert!(
            points(fish.footprint().rect()).filter(|&point| mask.pixel(point).a > 0).all(shows),
            "{species:?} at {zoom}"
        );
    }
}

#[test]
fn only_bites_at_its_tail_make_the_boss_edible_and_eating_it_wins() {
    for (mode, size) in [(0, 150), (0, 400), (1, 301)] {
        let mut run = meeting(mode, size, Species::Boss, 1.0, Vec2::ZERO);
        for bites in 0..=4 {
            let side = run.rules.boss.side(size);
            let mut boss = Fish::new(
                Species::Boss,
                side,
                run.rules.player.body.position + vec2(0.7 * side, 0.0),
                Vec2::ZERO,
            );
            boss.mood = Mood::Resting;
            run.rules.fish = [boss].into_iter().collect();
            run.rules.restock(1);
            assert_eq!((run.rules.boss.bites, run.rules.fish[0].is_edible), (bites, bites == 4));
            run.step(&[]);
        }
        assert!(run.rules.boss.is_eaten && run.rules.player.health == 3);
        assert_eq!(run.status().outcome, if size > 300 { Outcome::Won } else { Outcome::Playing });
    }
}

fn near(sea: &Sea, is_edible: bool) -> usize {
    sea.fish
        .iter()
        .filter(|fish| fish.is_edible == is_edible && near_area(&sea.camera).overlaps(fish.rect()))
        .count()
}

#[test]
fn every_start_has_food_in_view_no_danger_close_and_fish_of_the_stated_sizes() {
    for (mode, seed) in [0, 1].into_iter().flat_map(|mode| (0..100).map(move |seed| (mode, seed))) {
        let sea = <FishRun>::new(mode, seed).rules.clone();
        assert!(sea.in_view().filter(|fish| fish.is_edible).count() >= 2, "seed {seed}");
        for fish in sea.fish.iter() {
            assert!((0.999..=3.001).contains(&(fish.body.size.x / fish.species.nature().sides.x)));
            assert!((89.9..=270.1).contains(&(fish.cruise.length() * 60.0)));
            assert!(fish.is_edible || fish.body.position.distance(VIEW / 2.0) > 200.0);
        }
    }
}

#[test]
fn however_far_it_swims_the_player_stays_in_view_among_food_and_danger() {
    let ways = [&[Key::ArrowLeft][..], &[Key::ArrowRight, Key::ArrowDown], &[Key::ArrowUp]];
    for (mode, (keys, size)) in [0, 1, 0].into_iter().zip(ways.into_iter().zip([25, 120, 300])) {
        let mut run: FishRun = FishRun::new(mode, 1);
        run.rules.player.resize(size);

        run.step(&keys.iter().map(|&key| Event::KeyDown(key)).collect::<Vec<_>>());
        // Long enough for the world to be moved back to the origin.
        for _ in 0..20_000 {
            run.rules.player.health = 3;
            run.rules.player.resize(size);
            let before: Vec<Vec2> = run
                .rules
                .fish
                .iter()
                .map(|fish| run.rules.camera.to_screen(fish.body.position))
                .collect();
            run.step(&[]);
            let (sea, view) = (&run.rules, run.rules.camera.view());
            assert!(
                (sea.camera.to_screen(sea.player.body.position) - VIEW / 2.0).abs().max_element()
                    < 70.1
            );
            assert!(near(sea, true) >= 2 && near(sea, false) >= 1 && sea.fish.len() < 150);
            assert!(
                sea.fish.iter().all(|fish| view.inflated(2.0 * view.size).overlaps(fish.rect()))
            );
            let swam_in = |fish: &Fish| {
                before
                    .iter()
                    .any(|place| place.distance(sea.camera.to_screen(fish.body.position)) < 19.0)
            };
            assert!(sea.in_view().all(swam_in));
        }
        assert!(!run.is_over());
    }
}

#[test]
fn schools_flee_slowly_hunts_follow_a_warning_and_classic_fish_keep_their_course() {
    let (mut run, mut hunts): (FishRun, _) = (FishRun::new(0, 2), 0);
    run.hand_to_bot(0);
    for _ in 0..5000 {
        let was_warning = run
            .rules
            .in_view()
            .any(|fish| fish.mood == Mood::Warning && fish.mood_ticks + 1 == WARNING_TICKS);
        run.step(&[]);
        for fish in run.rules.in_view() {
            assert!(
                fish.species.nature().habit != Habit::Schools
                    || fish.body.velocity.length() <= FLEE_SPEED + 1e-4
            );
            assert!(fish.body.velocity.x * fish.body.heading > -0.21);
            if fish.mood == Mood::Hunting && fish.mood_ticks == 0 {
                assert!(was_warning && run.ticks() > KIND_TICKS);
                hunts += 1;
            }
        }
    }
    assert!(hunts > 3);

    let mut classic: FishRun = FishRun::new(1, 2);
    idle(&mut classic, 300);
    assert!(
        classic
            .rules
            .fish
            .iter()
            .all(|fish| fish.body.velocity == fish.cruise && fish.cruise.abs().min_element() > 0.5)
    );
}

/// For the first seeds: how each run ended, and the tick and size of each hurt.
fn played_by<B: Bot<Rules = Sea>>(seeds: u64) -> (Vec<Outcome>, Vec<(u64, u32)>) {
    let mut hurts = Vec::new();
    let play = |seed| {
        let mut run = FishRun::<B>::new(0, seed);
        run.hand_to_bot(0);
        while !run.is_over() && run.ticks() < 36_000 {
            run.step(&[]);
            hurts.extend(
                run.happened
                    .contains(&Happening::Hurt)
                    .then_some((run.ticks(), run.rules.player.size)),
            );
        }
        run.status().outcome
    };
    ((1..=seeds).map(play).collect(), hurts)
}

#[test]
fn a_careful_player_mostly_wins_has_a_kind_start_and_still_gets_hurt_when_big() {
    let (outcomes, hurts) = played_by::<FishBot>(10);
    assert!(outcomes.iter().filter(|&&outcome| outcome == Outcome::Won).count() >= 7);
    assert!(
        hurts.iter().all(|(tick, _)| *tick > KIND_TICKS)
            && hurts.iter().any(|(_, size)| *size > 150),
        "{hurts:?}"
    );
}

#[test]
fn a_player_who_never_dodges_mostly_loses() {
    let (outcomes, _) = played_by::<FishBot<false>>(20);
    assert!(outcomes.iter().filter(|&&outcome| outcome == Outcome::Lost).count() >= 18);
}

#[test]
fn the_middle_game_is_a_feast_on_what_was_a_danger_at_the_start() {
    let (mut food, mut threats, mut puffers) = (0, 0, 0);
    for seed in 1..=5 {
        let mut run: FishRun = FishRun::new(0, seed);
        run.hand_to_bot(0);
        while !run.is_over() && run.rules.player.size < 150 {
            run.step(&[]);
            for fish in run.rules.in_view().filter(|_| run.rules.player.size >= 90) {
                *if fish.is_edible { &mut food } else { &mut threats } += 1;
                puffers += usize::from(fish.species == Species::Puffer);
                assert!(fish.is_edible || fish.species != Species::Puffer);
            }
        }
    }
    assert!(threats > 0 && 2 * food > 3 * threats && puffers > 0, "{food} {threats} {puffers}");
}

#[test]
fn the_music_builds_to_the_boss() {
    let tunes = [25, 100, 150]
        .map(|size| meeting(0, size, Species::Guppy, 9.0, VIEW).tune().unwrap().name());
    assert_eq!(tunes, ["fish/shallows.mid", "fish/open-sea.mid", "fish/boss.mid"]);
}
