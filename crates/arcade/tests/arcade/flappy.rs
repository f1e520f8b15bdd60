use follet::prelude::*;
use follet_games::flappy::GROUND;
use follet_games::flappy::bird::{Bird, COLORS};
use follet_games::flappy::pipes::{MODES, PICTURES, Pair, Pipes};
use follet_games::flappy::rules::Happening;
use follet_games::kit::Play;

use crate::support::*;

#[test]
fn a_flap_rises_36_and_the_fall_is_at_most_320_a_second() {
    let mut run = FlappyRun::new(0, 1);
    assert_eq!(run.status().player, Rect::new(36.0, 244.0, 34.0, 24.0));
    let heights: Vec<f32> = (0..50)
        .map(|_| {
            run.step(&[]);
            run.rules.bird.y
        })
        .collect();
    assert_eq!((256.0 - heights.iter().copied().fold(f32::MAX, f32::min)).round(), 36.0);
    assert_eq!(((heights[49] - heights[48]) * 60.0).round(), 320.0);
}

#[test]
fn with_no_input_or_a_flap_on_every_tick_it_dies_with_no_score() {
    for (mode, events) in [0, 1].into_iter().flat_map(|mode| {
        [(mode, &[][..]), (mode, &[Event::KeyDown(Key::Space), Event::KeyUp(Key::Space)])]
    }) {
        let mut run = FlappyRun::new(mode, 1);
        (0..400).for_each(|_| run.step(events));
        assert!(run.is_over() && run.status().score == 0);
        // The top edge stops it before it could fly over a pipe.
        assert!(run.status().player.top() > -10.0);
    }
}

#[test]
fn a_tap_shorter_than_a_tick_flaps_once_and_a_held_key_does_not_repeat() {
    let click = [Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)];
    for events in [&tap(Key::Space)[..], &click, &down(Key::ArrowUp)] {
        let mut run = FlappyRun::new(0, 1);
        idle(&mut run, 20);
        run.step(events);
        assert_eq!(run.happened, [Happening::Flapped]);
        idle(&mut run, 9);
        assert_eq!(run.rules.bird.glide, 10);
    }
}

#[test]
fn no_pipe_or_point_is_missed_or_doubled_at_any_speed() {
    for speed in [0.3, 1.0, 128.0 / 60.0, 4.0, 7.77, 52.0, 148.0, 700.0] {
        let mut pipes = Pipes::new(MODES[0], 1);
        pipes.speed = speed;
        for _ in 0..3000 {
            pipes.update();
            let lefts = (0..)
                .map(|index| 489.0 + 148.0 * f64::from(index) - pipes.distance)
                .take_while(|left| *left < 288.0);
            assert_eq!(
                pipes.passed(53.0) as usize,
                lefts.clone().filter(|left| ((left + 26.0) as f32) < 53.0).count(),
                "speed {speed}"
            );
            let shown = pipes.in_view().map(|pair| pair.gap.left()).filter(|left| *left > -52.0);
            assert!(
                shown.eq(lefts
                    .map(|left| left as f32)
                    .filter(|left| (-52.0..288.0).contains(left) && *left != -52.0))
            );
        }
    }
}

#[test]
fn gaps_keep_to_their_modes_limits() {
    for (mode, height, above, below) in [(0, 170.0, 160.0, 191.0), (1, 120.0, 60.0, 72.0)] {
        let (mut pipes, mut steps) = (Pipes::new(MODES[mode], 1), Vec::new());
        pipes.speed = 148.0;
        for _ in 0..3000 {
            pipes.update();
            let gaps: Vec<Rect> = pipes.in_view().map(|pair| pair.gap).collect();
            assert!(gaps.iter().all(|gap| gap.size.y == height
                && gap.top() >= 24.0
                && gap.bottom() <= GROUND - 24.0));
            steps.extend(gaps.windows(2).map(|pair| pair[1].top() - pair[0].top()));
        }
        assert!(steps.iter().all(|step| (-above..=below).contains(step)));
        assert!(
            steps.iter().any(|step| *step < 5.0 - above)
                && steps.iter().any(|step| *step > below - 10.0)
        );
    }
}

#[test]
fn it_dies_exactly_when_drawn_pixels_touch_and_never_on_a_clear_corner() {
    let (mut random, mut hits, mut near_misses) = (Random::new(1), 0, 0);
    let (mut bird_layer, mut pipe_layer) = (Surface::new(120, 409), Surface::new(120, 409));
    for seed in 0..400 {
        let mut flappy = FlappyRun::new(0, seed).rules.clone();
        flappy.pipes.speed = random.number(410.0..510.0).into();
        flappy.pipes.update();
        let gap = flappy.pipes.in_view().next().unwrap().gap;
        let y = if random.chance(0.5) {
            gap.top() + random.number(0.0..20.0)
        } else {
            gap.bottom() - random.number(0.0..20.0)
        };
        flappy.bird =
            Bird { y, tilt: random.number(-22.0..85.0), glide: random.integer(1..=40) as u32 };

        bird_layer.fill(Color::TRANSPARENT);
        pipe_layer.fill(Color::TRANSPARENT);
        bird_layer.blit_with(
            flappy.bird.picture(seed as usize % COLORS),
            flappy.bird.rect().center(),
            flappy.bird.look(),
        );
        for (position, look) in flappy.pipes.in_view().flat_map(Pair::pipes) {
            pipe_layer.blit_with(&PICTURES[seed as usize % 2], position, look);
        }
        let around = flappy.bird.footprint().rect();
        let touch = points(around)
            .any(|point| bird_layer.pixel(point).a > 0 && pipe_layer.pixel(point).a > 0);
        assert_eq!(flappy.is_hit(), touch);
        hits += u32::from(touch);
        near_misses +=
            u32::from(!touch && points(around).any(|point| pipe_layer.pixel(point).a > 0));
    }
    assert!(hits > 50 && near_misses > 20, "{hits} hits, {near_misses} near misses");
}

#[test]
fn a_player_three_ticks_off_goes_on_with_flaps_seven_ticks_apart() {
    for (mode, seed) in [0, 1].into_iter().flat_map(|mode| (0..4).map(move |seed| (mode, seed))) {
        let (mut run, mut flaps, mut points) = (FlappyRun::new(mode, seed), Vec::new(), 0);
        run.hand_to_bot(3);
        for tick in 0..10_000 {
            run.step(&[]);
            flaps.extend(run.happened.contains(&Happening::Flapped).then_some(tick));
            points += u64::from(run.happened.contains(&Happening::Scored));
        }
        assert!(!run.is_over() && flaps.windows(2).all(|pair| pair[1] - pair[0] >= 7));
        assert_eq!((points, run.status().score), (142, 142));
    }
}
