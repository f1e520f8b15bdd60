//! The course is fair, varied and cannot be beaten blind.

use follet::prelude::*;
use follet_games::dino::course::ARRIVAL_X;
use follet_games::dino::obstacle::Kind;
use follet_games::kit::Play;

use crate::support::*;

#[test]
fn a_player_three_ticks_off_goes_on_past_top_speed() {
    for (mode, seed) in [0, 1].into_iter().flat_map(|mode| (0..8).map(move |seed| (mode, seed))) {
        let mut run = DinoRun::new(mode, seed);
        run.hand_to_bot(3);
        idle(&mut run, 20_000);
        assert_eq!((run.ticks(), run.rules.speed()), (20_000, [20.0, 10.0][mode]), "seed {seed}");
    }
}

#[test]
fn a_fixed_rhythm_loses_early() {
    for (mode, period) in
        [0, 1].into_iter().flat_map(|mode| (20..=130).map(move |period| (mode, period)))
    {
        let mut run = DinoRun::new(mode, period);
        for tick in 0..2500 {
            let click = [Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)];
            run.step(if tick % period == 0 { &click } else { &[] });
        }
        assert!(run.is_over(), "a jump every {period} ticks");
    }
}

#[test]
fn obstacles_enter_and_leave_only_out_of_sight() {
    for mode in [0, 1] {
        let mut run = DinoRun::new(mode, 5);
        run.rules.is_invulnerable = true;
        for _ in 0..20_000 {
            let before = run.rules.obstacles.clone();
            run.step(&[]);
            let staying: Vec<_> =
                before.iter().filter(|obstacle| obstacle.rect().right() > 0.0).collect();
            let (kept, new) = run.rules.obstacles.split_at(staying.len());
            assert!(
                kept.iter()
                    .zip(staying)
                    .all(|(now, then)| now.kind == then.kind && now.age == then.age + 1)
            );
            assert!(new.iter().all(|obstacle| obstacle.x >= 1000.0));
        }
    }
}

/// The tick at which each obstacle reaches the dinosaur.
fn arrivals(mode: usize, seed: u64) -> Vec<(u64, Kind)> {
    let (mut run, mut arrivals) = (DinoRun::new(mode, seed), Vec::new());
    run.rules.is_invulnerable = true;
    for tick in 1..=40_000 {
        run.step(&[]);
        let speed = run.rules.speed();
        let arriving = run
            .rules
            .obstacles
            .iter()
            .filter(|o| (0.0..o.kind.speed(speed)).contains(&(ARRIVAL_X + 1.0 - o.x)));
        arrivals.extend(arriving.map(|obstacle| (tick, obstacle.kind)));
    }
    arrivals
}

fn flying_share(arrivals: &[(u64, Kind)]) -> f32 {
    arrivals.iter().filter(|(_, kind)| kind.flies()).count() as f32 / arrivals.len() as f32
}

#[test]
fn classic_keeps_its_spacing_and_mix() {
    let arrivals = arrivals(0, 1);
    // The cacti of a row come within a few ticks of each other.
    let rows: Vec<_> = arrivals.chunk_by(|one, next| next.0 - one.0 < 10).collect();
    for pair in rows.windows(2) {
        let least = (100.0 - 0.5 * (pair[0][0].0 / 100) as f32).max(40.0);
        let gap = pair[1][0].0 - pair[0][pair[0].len() - 1].0;
        assert!((least..=least * 1.3 + 2.0).contains(&(gap as f32)), "{pair:?}");
    }
    assert!((0.07..0.13).contains(&flying_share(&Vec::from_iter(rows.iter().map(|row| row[0])))));
    assert!(
        Kind::CACTI
            .iter()
            .chain(&Kind::PTERODACTYLS)
            .all(|kind| arrivals.iter().any(|arrival| arrival.1 == *kind))
    );
}

#[test]
fn streak_has_doubles_from_1500_points_and_half_its_obstacles_fly() {
    let arrivals = arrivals(1, 1);
    let doubles: Vec<u64> = arrivals
        .windows(2)
        .filter(|pair| pair[1].0 - pair[0].0 < 40)
        .map(|pair| pair[0].0)
        .collect();
    let spawns = arrivals.iter().filter(|arrival| arrival.0 >= 3000).count() - doubles.len();
    assert!(doubles[0] >= 3000 && (0.24..0.36).contains(&(doubles.len() as f32 / spawns as f32)));
    assert!((0.43..0.57).contains(&flying_share(&arrivals)));
}

#[test]
fn the_view_has_no_part_in_the_outcome() {
    let [watched, unwatched] = [true, false].map(|is_watched| {
        let mut run = DinoRun::new(1, 9);
        run.hand_to_bot(3);
        if !is_watched {
            run.hide();
        }
        for _ in 0..2000 {
            run.step(&[]);
        }
        run.hash()
    });
    assert_eq!(watched, unwatched);
}

#[test]
fn an_unsteady_player_has_a_kind_start_and_a_hard_fifth_minute() {
    for mode in [0, 1] {
        let lasted = |seed| {
            let mut run = DinoRun::new(mode, seed);
            run.hide();
            run.hand_to_bot(6);
            while !run.is_over() && run.ticks() < 18_000 {
                run.step(&[]);
            }
            run.ticks()
        };
        let lives: Vec<u64> = (1..=100).map(lasted).collect();
        let deaths_by = |tick| lives.iter().filter(|&&life| life < tick).count();
        assert!(deaths_by(1200) <= 5 && deaths_by(18_000) >= 80, "mode {mode}: {lives:?}");
    }
}
