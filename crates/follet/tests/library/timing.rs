use std::time::Duration;

use follet::prelude::*;

use crate::support::*;

/// A falling ball that Space kicks: any tick gained, lost or reordered changes where it ends.
fn ball() -> Headless<Probe<Vec<(f32, f32)>>> {
    let mut run = probe(|path: &mut Vec<(f32, f32)>, tick| {
        let (height, speed) = path.last().copied().unwrap_or_default();
        path.push((height + speed, if tick.input.held(Key::Space) { 5.0 } else { speed - 0.3 }));
    });
    run.script("7 down Space\n9 up Space\n301 down Space\n301 up Space".parse().unwrap());
    run
}

/// Lets exactly ten seconds pass in frames of the given lengths.
fn after_ten_seconds(mut frame: impl FnMut() -> Duration) -> Vec<(f32, f32)> {
    let (mut run, mut left) = (ball(), Duration::from_secs(10));
    while !left.is_zero() {
        let frame = frame().min(left);
        run.wait(frame);
        left -= frame;
    }
    run.game().state.clone()
}

#[test]
fn every_display_rate_gives_the_same_state() {
    let wanted = ball().ticks(600).game().state.clone();
    for rate in [30, 60, 144, 240] {
        assert_eq!(after_ten_seconds(|| Duration::from_secs(1) / rate), wanted, "{rate} Hz");
    }
    let mut random = Random::new(1);
    assert_eq!(after_ten_seconds(|| Duration::from_secs_f32(random.number(0.0005..0.09))), wanted);
}

#[test]
fn a_tap_between_two_ticks_counts_exactly_once() {
    for rate in [20, 60, 240] {
        let mut run = probe(|counts: &mut [u32; 3], tick| {
            let seen = [
                tick.input.pressed(Key::Space),
                tick.input.held(Key::Space),
                tick.input.released(Key::Space),
            ];
            counts.iter_mut().zip(seen).for_each(|(count, seen)| *count += u32::from(seen));
        });
        let frame = Duration::from_secs(1) / rate;
        run.wait(frame).hold(Key::Space).wait(Duration::ZERO).release(Key::Space);
        for _ in 0..50 {
            run.wait(frame);
        }
        assert_eq!(run.game().state, [1, 1, 1], "{rate} Hz");
    }
}

#[test]
fn a_stall_causes_no_burst() {
    let mut run = ball();
    assert_eq!(run.wait(Duration::from_secs(10)).tick_count(), 1);
    assert_eq!(run.wait(Duration::from_millis(17)).tick_count(), 2);
}

#[test]
fn a_game_may_choose_its_tick_rate() {
    let mut run = probe(|seconds: &mut f32, tick| *seconds += tick.seconds);
    run.set_tick_rate(8);
    for _ in 0..100 {
        run.wait(Duration::from_millis(10));
    }
    assert_eq!((run.tick_count(), run.game().state), (8, 1.0));
}

#[test]
fn random_numbers_and_hashes_never_change() {
    // Recordings depend on both, so an update of a dependency must not move them.
    let mut random = Random::new(1);
    let numbers = [(); 4].map(|()| random.integer(0..=999_999));
    assert_eq!(
        (numbers, state_hash(&(random, 1.5f32, "a"))),
        ([201_767, 491_164, 792_469, 69_037], 17_022_880_628_529_451_325)
    );
}

#[test]
fn jitter_gives_no_frame_a_tick_too_many_or_too_few() {
    for (hertz, frames_a_tick) in [(59.94, 1), (60.0, 1), (60.05, 1), (119.88, 2)] {
        let (mut run, mut random) = (ball(), Random::new(1));
        let (mut last, mut ticks) = (0.0, Vec::new());
        for frame in 1..=100 * 60 * frames_a_tick {
            let now = frame as f64 / hertz + f64::from(random.number(-0.001..0.001));
            ticks.push(run.wait(Duration::from_secs_f64(now - last)).tick_count());
            last = now;
        }
        let spans = ticks.windows(frames_a_tick + 1).skip(120);
        let uneven = spans.filter(|span| span[frames_a_tick] - span[0] != 1).count();
        let unavoidable = (6000.0 - 60.0 * last).abs() as usize * frames_a_tick;
        assert!(uneven <= unavoidable + 2, "{uneven} at {hertz} Hz");
        assert!((run.tick_count() as f64 - 60.0 * last).abs() < 2.0);
    }
}
