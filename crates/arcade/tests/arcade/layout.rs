//! Every page, on every kind of screen.

use follet::prelude::*;
use follet_arcade::shell::records::{Record, Records};
use follet_arcade::shell::settings::Change;
use follet_arcade::shell::{Arcade, Course, Launch, Panel};
use follet_games as games;
use follet_games::kit::Page;
use tempfile::tempdir;

use crate::support::*;

/// The size in CSS pixels, the density, what a notch takes, and whether it is touched.
#[derive(Clone, Copy, Debug)]
pub struct Display(pub u32, pub u32, f32, [f32; 4], pub bool);

pub const DISPLAYS: [Display; 14] = [
    Display(320, 568, 2.0, [0.0; 4], true),
    Display(568, 320, 2.0, [0.0; 4], true),
    Display(360, 740, 2.625, [0.0; 4], true),
    Display(375, 667, 2.0, [0.0; 4], true),
    Display(390, 664, 3.0, [0.0; 4], true),
    Display(390, 844, 3.0, [0.0, 47.0, 0.0, 34.0], true),
    Display(780, 340, 3.0, [47.0, 0.0, 47.0, 21.0], true),
    Display(768, 1024, 2.0, [0.0; 4], true),
    Display(1024, 768, 1.0, [0.0; 4], true),
    Display(320, 568, 1.0, [0.0; 4], false),
    Display(568, 320, 1.0, [0.0; 4], false),
    Display(1000, 512, 1.0, [0.0; 4], false),
    Display(1440, 2560, 1.0, [0.0; 4], false),
    Display(2560, 1440, 1.0, [0.0; 4], false),
];

impl Display {
    pub fn show(self, mut run: Headless<Arcade>) -> Headless<Arcade> {
        let Self(width, height, density, insets, is_touched) = self;
        let [width, height] = [width, height].map(|side| (side as f32 * density) as u32);
        run.resize(width, height).set_display(density, insets);
        if is_touched {
            run.send(Event::FingerDown(0, Vec2::splat(-999.0))).send(Event::FingerUp(0));
        }
        run.ticks(3);
        run
    }

    pub fn choose<'a>(
        self,
        run: &'a mut Headless<Arcade>,
        label: &str,
    ) -> &'a mut Headless<Arcade> {
        if self.4 { touch_control(run, label) } else { click(run, label) }.ticks(2)
    }

    fn start(self, run: &mut Headless<Arcade>) {
        let middle = run.viewport().overlay_size() / 2.0;
        if self.4 { touch(run, 0, middle).send(Event::FingerUp(0)) } else { run.tap(Key::Enter) }
            .ticks(2);
    }
}

/// Opens each page, with the longest things that it can have to say.
pub fn walk(display: Display, visit: &mut dyn FnMut(&str, &mut Headless<Arcade>)) {
    let folder = tempdir().unwrap();
    let fill = |records: &mut Records| {
        for (info, rules) in
            games::ALL.iter().flat_map(|info| [(info, 1), (info, info.rules_version)])
        {
            let date = "2027-01-04T13:05:09+01:00".into();
            records.add(
                info.name,
                info.modes[0].name,
                &Record {
                    date,
                    rules,
                    ..record(if info.name == "flappy" { 999 } else { 123_456 }, u64::MAX)
                },
            );
        }
    };
    Records::file(&Storage::at(folder.path())).update(fill).unwrap();
    let mut run = display.show(arcade(None, &folder));
    visit("menu", &mut run);
    let paths: [&[&str]; 5] = [
        &["Course", "Type a seed"],
        &["Course", "A friend's run"],
        &["Records", "1.  123456"],
        &["Settings", "Keys", "Jump"][..if display.4 { 1 } else { 3 }],
        &["Help"],
    ];
    for path in paths {
        path.iter().for_each(|label| visit(label, display.choose(&mut run, label)));
        path.iter().for_each(|_| _ = display.choose(&mut run, "Back"));
    }
    for scene in ["billiards", "gas", "stacked"] {
        let mut run = display.show(crate::lab::open(scene, &folder));
        let mut visit =
            |page: &str, run: &mut Headless<Arcade>| visit(&format!("lab {scene} {page}"), run);
        visit("first", &mut run);
        run.tap(Key::KeyJ).ticks(40);
        let mut run = display.show(run);
        if !labels(&mut run).contains(&"Rules".into()) {
            display.choose(&mut run, "Panel");
        }
        for label in ["Ball", "", "Plots", "Rules", "Show", &format!("▶ {scene}")] {
            visit(label, display.choose(&mut run, label));
        }
    }
    for (info, mode) in games::ALL.iter().zip([1, 0, 0]) {
        let mut visit = |page: &str, run: &mut Headless<Arcade>| {
            visit(&format!("{}{mode} {page}", info.name), run)
        };
        let launch = Launch::new(info, mode, Course::Seed(u64::MAX));
        let mut run = display.show(arcade(launch, &folder));
        visit("start", &mut run);
        display.start(&mut run);
        visit("play", run.ticks(20));
        visit("pause", display.choose(&mut run, "Pause"));
        for path in [&["More", "Help"][..], &["Restart"]] {
            path.iter().for_each(|label| visit(label, display.choose(&mut run, label)));
            path.iter().for_each(|&label| {
                _ = display
                    .choose(&mut run, if label == "Restart" { "No, go back" } else { "Back" })
            });
        }
        visit("countdown", display.choose(&mut run, "Resume"));
        play_out(&mut run);
        visit("result", run.ticks(READY + 1));
        display.start(&mut run);
        run.game_mut().saves.change(Change::Speed(90), &mut Tick::new(0));
        visit("slowed", run.ticks(20));
        play_out(&mut run);
        visit("slowed result", run.ticks(READY + 1));
        display.choose(&mut run, "Slow motion");
        visit("review", &mut run);
        let advice =
            session(&run).review().unwrap().advice().and_then(|advice| advice.span.clone());
        if let Some(span) = advice {
            while !span.contains(&session(run.ticks(1)).review().unwrap().tick_shown()) {}
            visit("call", &mut run);
        }
        let shared = session(&run).shared();
        let saves = follet_arcade::shell::Saves::open(Ok(Storage::at(folder.path())));
        let mut run =
            display.show(Headless::new(Arcade::with_offer(shared, saves, Random::new(1))));
        visit("offer", &mut run);
        visit("watch", display.choose(&mut run, "Watch"));
        play_out(&mut run);
        visit("watched", run.ticks(READY + 1));
    }
}

#[test]
fn no_page_has_overlap_clipping_a_small_target_or_small_text() {
    let mut faults = std::collections::BTreeSet::new();
    for display in DISPLAYS {
        walk(display, &mut |page, run| {
            let mut found = run.layout_faults();
            let words = if display.0 == 390 { run.texts().join("\n") } else { String::new() };
            let keys = ["Esc", "F1", "Space", "Enter", " key", "click", "←"];
            found.extend(
                keys.iter()
                    .filter(|key| words.contains(**key))
                    .map(|key| format!("a finger is told of {key}")),
            );
            if let Some(session) = run.game().session() {
                let (viewport, field) = (run.viewport(), run.game().field().unwrap());
                let size =
                    viewport.to_overlay(field.size().as_vec2()) - viewport.to_overlay(Vec2::ZERO);
                if !size.abs_diff_eq(viewport.overlay_size(), 2.0) {
                    found.push("the world does not fill the window".into());
                }
                let shown = session.info().shown(viewport.aspect());
                let crash =
                    viewport.to_overlay(session.play().player_on_field().center() - shown.position);
                let panel = run.controls().iter().map(|control| control.1).reduce(Rect::union);
                let words_above = 26.0 * viewport.text_scale();
                let covers =
                    |panel: Rect| panel.union(panel.moved(vec2(0.0, -words_above))).contains(crash);
                if session.review().is_some() && panel.is_some_and(covers) {
                    found.push("the review hides the crash".into());
                }
            }
            faults.extend(
                found
                    .into_iter()
                    .map(|fault| format!("{}×{} {page}: {fault}", display.0, display.1)),
            );
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_two_taps_on_one_spot_end_a_paused_run() {
    for display in DISPLAYS.into_iter().filter(|display| display.4) {
        let folder = tempdir().unwrap();
        let mut run = display.show(arcade(launch("fish"), &folder));
        display.start(&mut run);
        let controls = display.choose(run.ticks(60), "Pause").controls().to_vec();
        for point in controls.iter().flat_map(|(_, area)| {
            [0.05, 0.5, 0.95].map(|down| area.position + area.size * vec2(0.5, down))
        }) {
            for _ in 0..2 {
                touch(&mut run, 0, point).send(Event::FingerUp(0)).ticks(3);
            }
            assert!(
                session(&run).play().ticks() >= 60 && !run.take_commands().contains(&Command::Quit),
                "{display:?}"
            );
            while run.game().panel() != Some(Panel::Pause) {
                let escape = run.tap(Key::Escape).send(Event::FingerDown(0, Vec2::splat(-999.0)));
                escape.send(Event::FingerUp(0)).ticks(3);
            }
        }
    }
}

#[test]
fn a_notice_keeps_off_the_prompt_and_the_buttons() {
    for display in DISPLAYS {
        let folder = tempdir().unwrap();
        let mut run = display.show(arcade(launch("dino"), &folder));
        display.start(&mut run);
        play_out(&mut run);
        run.ticks(READY + 1).note_lettering(true);
        run.frame();
        let unit = run.viewport().text_scale();
        let place = run.free_place(vec2(110.0, 14.0) * unit);
        let buttons = run.control("Rewind").unwrap().union(run.control("Menu").unwrap());
        assert!(
            !place.overlaps(buttons.union(buttons.moved(vec2(0.0, -12.0 * unit)))),
            "{display:?}"
        );
    }
}

#[test]
fn no_window_shows_more_of_the_course_than_another() {
    let wide = |run: &dyn games::kit::Play, aspect| {
        let size = run.info().field_for(aspect).size();
        let mut screen = Surface::new(size.x, size.y);
        run.draw_scene(&mut screen, &games::kit::Frame::bare(run.info(), Page::Playing));
        screen
    };
    let mut sea: FishRun = FishRun::new(0, 1);
    idle(&mut sea, 99);
    let (view, mut emptier) = (sea.rules.camera.view(), sea.clone());
    emptier.rules.fish.retain(|fish| view.overlaps(fish.rect()));
    assert!(emptier.rules.fish.len() < sea.rules.fish.len());

    let (mut bird, mut other) = (FlappyRun::new(0, 1), FlappyRun::new(0, 1));
    other.rules.pipes = FlappyRun::new(0, 2).rules.pipes.clone();
    idle(&mut bird, 20);
    idle(&mut other, 20);
    assert_ne!(bird.rules, other.rules);
    for aspect in [0.45, 2.3] {
        assert!(wide(&*sea, aspect) == wide(&*emptier, aspect));
        assert!(wide(&*bird, aspect) == wide(&*other, aspect));
        assert_eq!(games::dino::INFO.shown(aspect).right(), games::dino::WIDTH);
    }
}
