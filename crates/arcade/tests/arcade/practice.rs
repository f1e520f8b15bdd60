//! Rewinding, and the slow-motion review.

use follet::prelude::*;
use follet_arcade::shell::{Arcade, Course, Launch};
use follet_games as games;
use follet_games::kit::rescue::{Advice, advise};
use follet_games::kit::{GameInfo, Mark, Page, Play, PlayMoment};
use tempfile::tempdir;

use crate::support::*;

const COUNTDOWN: u64 = 72;

/// Presses keys that depend only on the tick of the run, until it is lost. Returns its hash.
fn blunder_on(run: &mut Headless<Arcade>) -> u64 {
    while session(run).page() == Page::Playing {
        match session(run).play().ticks() % 31 {
            30 => run.tap(Key::Space),
            _ => run.ticks(1),
        };
    }
    session(run).play().hash()
}

#[test]
fn rewinding_goes_back_three_seconds_or_more_and_the_same_input_ends_the_same_way() {
    for info in games::ALL {
        let folder = tempdir().unwrap();
        let mut run = arcade(launch(info.name), &folder);
        let hash = blunder_on(run.tap(Key::Space));
        let end = session(&run).play().ticks();
        for wait in [READY, 89, 90, 500] {
            run.ticks(wait).tap(Key::Backspace).ticks(COUNTDOWN);
            let back = end - session(&run).play().ticks();
            assert!(
                if info.name == "flappy" { (180..=360).contains(&back) } else { back == 180 },
                "{} {back}",
                info.name
            );
            assert_eq!(blunder_on(&mut run), hash);
        }
    }
}

#[test]
fn a_rewound_run_is_marked_and_leaves_the_record_of_its_first_life() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.tap(Key::Space));
    let first = session(&run).play().status().score;
    play_out(
        click(run.ticks(READY), "Rewind")
            .ticks(COUNTDOWN + 163)
            .hold(Key::Space)
            .ticks(20)
            .release(Key::Space),
    );
    assert!(session(&run).play().status().score > first);
    assert_eq!(
        (session(&run).mark(), session(&run).frame(1.0).best),
        (Some(Mark::Practice), first)
    );
    assert_eq!(session(run.ticks(READY).tap(Key::Space)).mark(), None);
    settle(&mut run);
    let stored = arcade(None, &folder);
    assert!(
        matches!(stored.game().saves.records().table("dino", "classic"), [only] if only.score == first)
    );
}

#[test]
fn the_review_runs_slowly_steps_by_hand_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut run = arcade(launch("dino"), &folder);
    play_out(run.tap(Key::Space));
    let hash = session(&run).play().hash();
    let shown = |run: &Headless<Arcade>| session(run).review().unwrap().tick_shown();
    let first = shown(run.ticks(READY).tap(Key::Tab));
    assert_eq!(shown(run.ticks(40)), first + 10);
    assert_eq!(shown(run.tap(Key::ArrowLeft).ticks(40)), first + 9);
    assert_eq!(session(&run).review().unwrap().advice().unwrap().rescue.action.name(), "Jump");
    assert!(session(run.tap(Key::Escape)).review().is_none() && run.game().panel().is_none());
    assert_eq!((session(&run).page(), session(&run).play().hash()), (Page::Over, hash));
}

/// A run that a very unsteady bot lost, as a person's input, and the advice on it.
fn lost_run(
    info: &'static GameInfo,
    mode: usize,
    seed: u64,
) -> (Recording, Box<dyn Play>, Option<Advice>) {
    let mut bot = info.start(mode, seed);
    bot.game.hand_to_bot(11);
    let (mut input, mut timeline) =
        (Recording::default(), Timeline::new(info.start(mode, seed), 120));
    let forgets_to_duck = seed % 4 == 1;
    while !timeline.now().game.is_over() {
        bot.step(&[]);
        let mut events = if bot.game.is_over() {
            Vec::new()
        } else {
            bot.game.bot_input().unwrap().events().to_vec()
        };
        events.retain(|event| {
            !forgets_to_duck || *event != Event::ActionDown(games::dino::runner::DUCK.id())
        });
        events.iter().for_each(|&event| input.add(timeline.now().game.ticks(), event));
        timeline.step(events);
    }
    let advice = advise(&Vec::from_iter(timeline.moments(120)), info.rescues);
    (input, timeline.now().game.clone(), advice)
}

/// Whether any flaps at least 7 ticks apart reach `goal`.
fn can_fly_on(run: &PlayMoment, last_flap: u64, goal: u64) -> bool {
    let play = &run.game;
    let may_flap = play.ticks() >= last_flap + 7;
    let tries = |flaps: bool| {
        let mut next = run.clone();
        next.step(&tap(Key::Space)[..if flaps { 2 } else { 0 }]);
        can_fly_on(&next, if flaps { play.ticks() } else { last_flap }, goal)
    };
    !play.is_over() && (play.ticks() >= goal || tries(false) || (may_flap && tries(true)))
}

#[test]
fn each_press_in_the_marked_span_gets_past_and_those_just_outside_do_not() {
    for info in [&games::dino::INFO, &games::flappy::INFO] {
        let mut advised = Vec::new();
        for (mode, seed) in (0..40).map(|seed| (seed as usize % 2, seed)) {
            let (input, crash, advice) = lost_run(info, mode, seed);
            let Some(Advice { hands_off, rescue, span }) = advice else { continue };
            let goal = crash.ticks() + crash.ticks_to_clear();
            // The whole run again from its first tick, with only the end changed.
            let gets_past = |press: Option<u64>| {
                let cut = press.map_or(hands_off, |press| press.min(hands_off));
                let mut play = info.start(mode, seed);
                play.game.hide();
                for tick in 0..if info.name == "dino" { goal } else { crash.ticks() } {
                    let mut events: Vec<_> = input.events_at(tick).filter(|_| tick < cut).collect();
                    events.extend(play.tick.input.releases().filter(|_| tick == cut));
                    events.extend(
                        down(rescue.action.usual_keys()[0]).iter().filter(|_| Some(tick) == press),
                    );
                    events.extend(
                        up(rescue.action.usual_keys()[0]).iter().filter(|_| {
                            press.is_some_and(|press| tick == press + rescue.held_ticks)
                        }),
                    );
                    play.step(&events);
                }
                can_fly_on(&play, press.unwrap_or(0), goal)
            };
            let about = format!("{} {seed}: {span:?}", info.name);
            let Some(span) = span else {
                assert!(gets_past(None), "{about}");
                continue;
            };
            assert!(span.clone().all(|press| gets_past(Some(press))), "{about}");
            assert!(
                !gets_past(Some(span.start() - 1)) && !gets_past(Some(span.end() + 1)),
                "{about}"
            );
            advised.push(rescue.action.name());
        }
        println!("{}: a span in {} of 40 runs", info.name, advised.len());
        assert!(
            advised.len() >= 20
                && info.rescues.iter().all(|rescue| advised.contains(&rescue.action.name()))
        );
    }
}

#[test]
fn a_rewind_hands_back_a_bird_that_a_person_can_save() {
    for seed in 0..30 {
        let (folder, mode) = (tempdir().unwrap(), seed as usize % 2);
        let (input, ..) = lost_run(&games::flappy::INFO, mode, seed);
        let mut run =
            arcade(Launch { mode, course: Course::Seed(seed), ..launch("flappy") }, &folder);
        run.tap(Key::Enter);
        while session(&run).page() == Page::Playing {
            input.events_at(session(&run).play().ticks()).for_each(|event| _ = run.send(event));
            run.ticks(1);
        }
        let mut bird = session(run.ticks(READY).tap(Key::Backspace)).now().clone();
        // A third of a second to react.
        (0..20).for_each(|_| bird.step(&[]));
        assert!(can_fly_on(&bird, 0, bird.game.ticks() + 60), "seed {seed}");
    }
}
