//! Long play. This is a program of its own, because it counts every allocation.

use std::alloc::System;
use std::sync::{Mutex, PoisonError};

use follet::prelude::*;
use follet_arcade::shell::{Arcade, Course, Launch, Saves};
use follet_games as games;
use follet_games::kit::Page;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// One test at a time, so that each counts only its own memory.
static TURN: Mutex<()> = Mutex::new(());

const TEN_MINUTES: u64 = 10 * 60 * 60;

fn held_bytes() -> usize {
    HEAP.stats().bytes_allocated - HEAP.stats().bytes_deallocated
}

#[test]
fn memory_stays_flat_over_an_hour_of_play_and_rewinds() {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    for info in games::ALL {
        // Art is loaded at its first use, and a whole game by the bot uses all of it.
        let mut whole_game = info.start(0, 1);
        whole_game.game.hand_to_bot(0);
        (0..TEN_MINUTES).for_each(|_| whole_game.step(&[]));

        let folder = tempfile::tempdir().unwrap();
        let saves = Saves::open(Ok(Storage::at(folder.path())));
        let launch = Launch::new(info, 0, Course::Random);
        let mut run = Headless::new(Arcade::new(Some(launch), saves, Random::new(1)));
        // Dino's autopilot makes its hour one long run.
        run.type_text("lyagami");
        let mut random = Random::new(2);
        // The least, since a long run has a longer past than a short one.
        let mut play_ten_minutes = |_| {
            let mut least = usize::MAX;
            for _ in 0..TEN_MINUTES / 30 {
                let is_over = run.game().session().unwrap().page() == Page::Over;
                let key = if is_over && random.chance(0.9) { Key::Backspace } else { Key::Space };
                run.point_at(vec2(random.number(0.0..640.0), random.number(0.0..480.0)));
                run.tap(key).ticks(29).take_commands();
                least = least.min(held_bytes());
            }
            least
        };
        let held: Vec<usize> = (0..6).map(&mut play_ten_minutes).collect();
        println!("{} holds {held:?}", info.name);
        assert!(held[5] < held[1] + (1 << 20), "{}: {held:?}", info.name);
    }
}

#[test]
fn a_hopeless_crowd_of_balls_takes_bounded_memory() {
    use follet::physics::{Ball, World, dvec2, polar};

    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let (before, mut world) = (held_bytes(), World::new(dvec2(800.0, 600.0)));
    world.balls.extend((0..20_000).map(|index| {
        let way = polar(f64::from(index) * 0.018, 1.0);
        Ball { velocity: way * 48.0, ..Ball::new(way * 40.0 + 300.0, 10.0) }
    }));
    world.step(1.0 / 60.0);
    let taken = held_bytes() - before;
    assert!(world.reached_budget() && taken < 80 << 20, "{taken}");
}

/// Does anything that a player could, and now and then something that a menu offers.
fn monkey_around(run: &mut Headless<Arcade>, random: &mut Random) {
    const LIKELY: [Key; 9] = {
        use Key::*;
        [Space, Enter, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Backspace, Tab, KeyE]
    };
    const TYPED: [&str; 9] =
        ["0", "-1", "2,5", "1e99", "1e-99", "nan", "99999999999999999999", "<b>", "fAAAAZ"];
    let overlay = run.viewport().overlay_size();
    let spot = vec2(random.number(-0.1..1.1), random.number(-0.1..1.1)) * overlay;
    let spot = run.viewport().to_field(spot);
    let key =
        *random.pick(if random.clone().chance(0.6) { &LIKELY[..] } else { Key::ALL }).unwrap();
    let button = *random.pick(&[Button::Left, Button::Left, Button::Right]).unwrap();
    let finger = random.integer(0..=2) as u8;
    match random.integer(0..=299) {
        0..20 => run.hold(key).release(key),
        20..26 => run.hold(key),
        26..44 => run.release(key),
        44..60 => run.point_at(spot),
        60..66 => run.send(Event::ButtonDown(button)),
        66..74 => run.send(Event::ButtonUp(button)),
        74..77 => run.send(Event::Text(*random.pick(&['a', 'é', '7', 'ش', '字']).unwrap())),
        77 => run.send(Event::FingerDown(finger, spot)),
        78 => run.send(Event::FingerMoved(finger, spot)),
        79..84 => run.send(Event::FingerUp(finger)),
        84 => run.send(Event::Stick(vec2(random.number(-1.0..1.0), random.number(-1.0..1.0)))),
        85 => run.send(Event::Wheel(random.number(-9.0..9.0))),
        86 if random.chance(0.3) => run.send(Event::FocusLost),
        87 => run.tap(Key::Escape),
        88 if random.chance(0.2) => {
            run.type_text(random.pick(&games::dino::rules::CODE_WORDS).unwrap())
        }
        89 => {
            let [width, height] =
                [(); 2].map(|()| *random.pick(&[0, 1, 2, 37, 240, 400, 512, 1000, 1500]).unwrap());
            run.resize(width, height)
        }
        90..96 => match random.pick(run.controls()) {
            Some((_, area)) => run.click(run.viewport().to_field(area.center())),
            None => run,
        },
        96..99 => run.type_text(random.pick(&TYPED).unwrap()),
        _ => run,
    };
    for command in run.ticks(1).take_commands() {
        if command == Command::Save {
            run.game_mut().save().unwrap();
        }
    }
    if random.chance(0.03) {
        run.window_frame();
    }
}

/// The least memory held in each tenth of the ticks, which is that with no lab or long run open.
fn let_the_monkey_play(ticks: u64) -> Vec<usize> {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::open(Ok(Storage::at(folder.path())));
    let (mut run, mut random) =
        (Headless::new(Arcade::new(None, saves, Random::new(1))), Random::new(ticks));
    let mut visited = std::collections::BTreeSet::new();
    let mut least_held = vec![usize::MAX; 10];
    while run.tick_count() < ticks {
        let tenth = (10 * run.tick_count() / ticks) as usize;
        monkey_around(&mut run, &mut random);
        least_held[tenth] = least_held[tenth].min(held_bytes());
        visited.extend(run.game().session().map(|session| session.info().name));
        visited.extend(run.game().lab().map(|_| "balls"));
    }
    assert_eq!(Vec::from_iter(visited), ["balls", "dino", "fish", "flappy"]);
    println!("the monkey holds {least_held:?}");
    least_held
}

#[test]
fn a_monkey_breaks_nothing() {
    let_the_monkey_play(40_000);
}

#[test]
#[ignore = "long"]
fn memory_stays_flat_under_a_million_ticks_of_monkey() {
    let held = let_the_monkey_play(1_000_000);
    assert!(held[9] < held[4] + (2 << 20), "{held:?}");
}
