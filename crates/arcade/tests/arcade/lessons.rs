//! The lab as a teacher uses it. Each lesson's question has its answer here.

use follet::physics::{DVec2, dvec2};
use follet::prelude::*;
use follet_arcade::balls::units::figure;
use tempfile::tempdir;

use crate::lab::*;
use crate::support::*;

pub fn words(run: &mut Run) -> String {
    run.ticks(2).texts().join("\n").replace('\u{a0}', " ")
}

fn next_hit(run: &mut Run) -> &mut Run {
    click(run, "Next hit").ticks(120)
}

fn after_the_hit(lesson: &str) -> Run {
    let mut run = open(lesson, &tempdir().unwrap());
    assert!(lab(run.ticks(9)).now().time == 0 && lab(&run).scene().about.ends_with('?'));
    next_hit(&mut run);
    run
}

#[track_caller]
fn assert_near(found: DVec2, x: f64, y: f64) {
    assert!(found.abs_diff_eq(dvec2(x, y), 1e-8), "{found}");
}

#[test]
fn head_on_equal_masses_swap_velocities() {
    let run = &mut after_the_hit("head-on");
    assert_near(balls(run)[0].velocity, -1.0, 0.0);
    assert_near(balls(run)[1].velocity, 2.0, 0.0);
    // It has stopped at the very moment.
    assert_near(balls(run)[0].position, 2.2, 1.0);
    let words = words(run);
    for line in [
        "Hit at 0.8 s",
        "1 and 2: 3 kg·m/s",
        "Energy lost: 0 J",
        "Before: (2, 0) m/s, 2 J",
        "After: (-1, 0) m/s, 0.5 J",
    ] {
        assert!(words.contains(line), "{line} in {words}");
    }
}

#[test]
fn unequal_the_light_ball_leaves_at_three() {
    let run = &after_the_hit("unequal");
    assert_near(balls(run)[0].velocity, 1.0, 0.0);
    assert_near(balls(run)[1].velocity, 3.0, 0.0);
}

#[test]
fn inelastic_three_joules_are_lost() {
    let run = &mut after_the_hit("inelastic");
    assert!(words(run).contains("Energy lost: 3 J"));
    balls(run.tap(Key::Space).ticks(20))
        .iter()
        .for_each(|ball| assert_near(ball.velocity, 2.0, 0.0));
}

#[test]
fn glancing_the_paths_are_at_a_right_angle() {
    let run = &after_the_hit("glancing");
    let [one, other] = [0, 1].map(|index| balls(run)[index].velocity);
    assert!(one.dot(other).abs() < 1e-9);
    assert_near(dvec2(one.length(), other.length()), 1.2, 1.6);
}

#[test]
fn projectile_it_lands_after_two_point_four_metres() {
    let run = &after_the_hit("projectile");
    assert_near(balls(run)[0].position, 0.4 + 2.4, 0.1);
}

#[test]
fn stacked_the_light_ball_rises_four_times_as_far_as_it_fell() {
    let run = &mut after_the_hit("stacked");
    let low = balls(run)[1].position.y;
    run.tap(Key::Space);
    let top = (0..60).map(|_| balls(run.ticks(1))[1].position.y).fold(0.0, f64::max);
    assert!((top - low - 3.2).abs() < 1e-6, "{}", top - low);
}

#[test]
fn the_next_hit_is_found_under_drag_and_attraction_too_and_can_be_stepped_back_from() {
    let text = "drag = 0.3\nattraction = 2000\n[[ball]]\nposition = [300, 300]\nvelocity = [70, 0]\n[[ball]]\nposition = [400, 305]";
    let folder = tempdir().unwrap();
    let run = &mut open_text(text, &folder);
    let gap = |run: &Run| balls(run)[0].position.distance(balls(run)[1].position) - 20.0;
    assert!(
        gap(next_hit(run)).abs() < 1e-3 && !lab(run).now().world.hits().is_empty(),
        "{}",
        gap(run)
    );
    assert!(gap(click(run, "Back")) > 1e-3 && !words(run).contains("Impulse"));
}

#[test]
fn a_chosen_ball_is_read_typed_and_aimed() {
    let folder = tempdir().unwrap();
    let run = &mut open("unequal", &folder);
    drag(run, dvec2(0.52, 1.03), dvec2(0.52, 1.03));
    assert!(words(run).contains("Ball 1") && balls(run)[0].position == dvec2(0.5, 1.0));
    click(run, "m, kg").type_text("2,5").tap(Key::Enter);
    // Leaving a field takes its number too, and no digit opens a scene.
    click(click(run, "vx, m/s").type_text("4"), "y, m").type_text("9").tap(Key::Enter);
    assert!(settle(run).concat().contains("y must be a number from 0.3 to 1.7"));
    click(run, "m, kg").type_text("1,000").tap(Key::Enter);
    assert!(settle(run).concat().contains("could be 1000 or 1.000"));
    let words = words(run.send(Event::Wheel(-9.0)));
    assert!(
        words.contains("Momentum: (10, 0) kg·m/s") && words.contains("Kinetic: 20 J"),
        "{words}"
    );

    drag(run, dvec2(1.7, 1.0), dvec2(0.8, 1.44));
    assert_eq!(balls(run)[0].velocity, dvec2(1.0, 1.5));
    drag(run, dvec2(2.0, 1.0), dvec2(2.58, 1.33));
    assert_eq!(balls(run)[1].position, dvec2(2.6, 1.3));
}

#[test]
fn slow_motion_takes_four_times_as_long_to_the_same_place() {
    let folder = tempdir().unwrap();
    let [mut fast, mut slow] = [(); 2].map(|()| open("projectile", &folder));
    fast.tap(Key::Space).ticks(29);
    slow.tap(Key::KeyL).tap(Key::Space).ticks(119);
    assert_near(balls(&slow)[0].position - balls(&fast)[0].position, 0.0, 0.0);
}

#[test]
fn each_aid_shows_and_up_is_up_in_si_units() {
    let folder = tempdir().unwrap();
    let run = &mut open("glancing", &folder);
    let placement = lab(run).placement().unwrap();
    assert!(placement.show(dvec2(1.0, 2.0)).y < placement.show(dvec2(1.0, 1.0)).y);
    assert!(words(run).contains("0.5 m"));
    click(click(run, "Panel"), "Show").ticks(2);
    for aid in ["Momenta", "Centre of mass", "Grid and snap"] {
        let before = run.frame().clone();
        assert!(*click(run, aid).frame() != before, "{aid}");
    }
    assert_near(lab(run).now().center_of_mass().unwrap(), 1.2, 1.55);
}

#[test]
fn the_plots_have_plain_numbers_on_their_axes_and_room_for_all_three() {
    assert_eq!(
        [407_123.4, -0.000_123_456, 1e-7, 2.0, 0.1 + 0.2, 5.97e24].map(figure),
        ["407123", "-0.0001235", "1e-7", "2", "0.3", "5.97e24"]
    );
    let folder = tempdir().unwrap();
    let text =
        "histogram = true\n[[ball]]\nposition = [400, 300]\nvelocity = [-2, 0]\nmass = 0.0002";
    let texts = open_text(text, &folder).ticks(9).texts();
    for text in
        ["Momentum, u·px/s", "x -0.0004", "-0.0005", "KE 0.0004", "2 s", "Speeds, % of balls"]
    {
        assert!(texts.contains(&text.into()), "{text} in {texts:?}");
    }
}

#[test]
fn a_caption_has_greek_and_cyrillic_and_a_mark_where_it_is_cut() {
    let missing = TextStyle::new(Color::WHITE).render("字");
    for letter in "ΔαβγθλμπρσφωΩάЖЯёйыщїґŁč₁≈".chars() {
        assert!(TextStyle::new(Color::WHITE).render(&letter.to_string()) != missing, "{letter}");
    }
    let folder = tempdir().unwrap();
    let run =
        &mut open_text(&format!("about = '{}end'\n{ONE_BALL}", "Найдите Δp. ".repeat(60)), &folder);
    assert!(words(run).contains('…') && !words(run).contains("end"));
    assert!(words(click(run, "▶ mine").send(Event::Wheel(-99.0))).contains("end"));
}

#[test]
fn the_numbers_are_saved_with_their_units() {
    let folder = tempdir().unwrap();
    let run = &mut open("head-on", &folder);
    settle(click(click(next_hit(run), "▶ head-on"), "Save numbers"));
    let table = std::fs::read_to_string(folder.path().join("head-on-001.csv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        (rows[0][2], rows[0][5], rows[0][9]),
        ("kinetic (J)", "momentum_x (kg m/s)", "vx1 (m/s)")
    );
    assert_eq!((rows[1][1], rows[1][9], rows[rows.len() - 1][9]), ("0.0", "2.0", "-1.0"));
    assert!(rows.len() >= 50 && rows.iter().all(|row| row.len() == 15));
}
