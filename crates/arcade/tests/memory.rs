//! This is a program of its own, because it counts every allocation.

use std::alloc::System;

use follet::prelude::*;
use follet_arcade::games;
use follet_arcade::kit::Page;
use follet_arcade::shell::{Arcade, Course, Launch, Saves};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const TEN_MINUTES: u64 = 10 * 60 * 60;

fn held_bytes() -> usize {
    HEAP.stats().bytes_allocated - HEAP.stats().bytes_deallocated
}

#[test]
fn memory_stays_flat_over_an_hour_of_play_and_rewinds() {
    for cabinet in games::ALL {
        // Art is loaded at its first use, and a whole game by the bot uses all of it.
        let mut whole_game = (cabinet.new_run)(0, 1);
        whole_game.hand_to_bot(0);
        (0..TEN_MINUTES).for_each(|_| whole_game.step(&[]));

        let folder = tempfile::tempdir().unwrap();
        let saves = Saves::open(Ok(Storage::at(folder.path())));
        let launch = Launch::new(cabinet, 0, Course::Random);
        let mut run = Headless::new(Arcade::new(Some(launch), saves, Random::new(1)));
        // Dino's autopilot makes its hour one long run.
        run.type_text("lyagami");
        let mut random = Random::new(2);
        let mut play_ten_minutes = |_| {
            for _ in 0..TEN_MINUTES / 30 {
                let is_over = run.game().session().unwrap().page() == Page::Over;
                let key = if is_over && random.chance(0.9) { Key::Backspace } else { Key::Space };
                run.point_at(vec2(random.number(0.0..640.0), random.number(0.0..480.0)));
                run.tap(key).ticks(29).take_commands();
            }
            held_bytes()
        };
        let held: Vec<usize> = (0..6).map(&mut play_ten_minutes).collect();
        println!("{} holds {held:?}", cabinet.name);
        assert!(held[5] < held[1] + (1 << 20), "{}: {held:?}", cabinet.name);
    }
}
