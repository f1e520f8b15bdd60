//! The daily course and typed seeds.

use follet::prelude::*;
use follet_arcade::shell::records::{self, Records};
use follet_arcade::shell::{Arcade, Course, Launch};
use tempfile::tempdir;

use crate::support::*;

fn daily_at(time: &str) -> Course {
    Course::daily_at(time.parse().unwrap())
}

#[test]
fn the_daily_course_changes_at_midnight_utc_wherever_the_player_is() {
    let seed = |time| daily_at(time).seed(&mut Random::new(1));
    assert_eq!(seed("2027-03-09T00:00:00Z"), 20_270_309);
    assert_eq!(seed("2027-03-10T08:59:59+09:00"), 20_270_309);
    assert_eq!(seed("2027-03-09T16:00:00-08:00"), 20_270_310);
}

#[test]
fn each_day_has_a_best_of_its_own() {
    let folder = tempdir().unwrap();
    let on = |course| arcade(Launch { course, ..launch("dino") }, &folder);
    let (monday, tuesday) = (daily_at("2027-03-08T12:00Z"), daily_at("2027-03-09T12:00Z"));
    settle(on(monday).tap(Key::Space).ticks(100).send(Event::Quit).ticks(1));
    let bests =
        [monday, tuesday, Course::Random].map(|course| session(&on(course)).frame(1.0).best);
    assert_eq!(bests, [20, 0, 0]);
}

#[test]
fn a_poor_day_is_kept_beside_any_number_of_better_ones() {
    let (mut records, table) = (Records::default(), records::daily("classic"));
    for (seed, score) in (1..=20).map(|day| (day, 100)).chain([(21, 3), (21, 5), (21, 4)]) {
        records.add("dino", &table, &record(score, seed));
    }
    assert_eq!(
        (records.table("dino", &table).len(), records.table("dino", &table)[20].score),
        (21, 5)
    );
}

#[test]
fn the_menu_offers_the_daily_course_and_takes_a_seed_by_keys_or_pointer() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    click(click(run.ticks(1), "Course"), "Daily");
    assert!(click(&mut run, "Streak").ticks(1).texts().concat().contains("Daily 2"));

    click(click(click(run.tap(Key::Escape), "Menu"), "Daily ✓"), "Type a seed");
    run.type_text("49").tap(Key::Backspace).type_text("0x72").tap(Key::Enter);
    play_out(click(&mut run, "Expert").tap(Key::Space));
    assert!(run.texts().contains(&"Seed 4072".into()));
    assert_eq!(session(run.ticks(READY).tap(Key::Space)).seed(), 4072);
}

fn pass_midnight(run: &mut Headless<Arcade>) -> &mut Headless<Arcade> {
    run.game_mut().clock = || "2099-03-10T00:00:01Z".parse().unwrap();
    run.ticks(1)
}

#[test]
fn after_midnight_every_page_leads_to_the_new_days_course() {
    let folder = tempdir().unwrap();
    let daily =
        || arcade(Launch { course: daily_at("2099-03-09T23:59Z"), ..launch("dino") }, &folder);
    assert_eq!(session(pass_midnight(&mut daily())).seed(), 20_990_310);

    let mut run = daily();
    play_out(pass_midnight(run.tap(Key::Space)));
    settle(&mut run);
    assert_eq!(session(run.ticks(READY).tap(Key::Space)).seed(), 20_990_310);
    let best = |time| best(&run, Launch { course: daily_at(time), ..launch("dino") });
    assert!(best("2099-03-09T12:00Z") > 0 && best("2099-03-10T12:00Z") == 0);
    assert!(session(&run).frame(1.0).best == 0);

    let mut run = arcade(None, &folder);
    click(click(run.ticks(1), "Course"), "Daily");
    assert_eq!(session(click(pass_midnight(&mut run), "Streak")).seed(), 20_990_310);
}

#[test]
fn the_latest_day_is_listed_first_however_poor() {
    let (mut records, table) = (Records::default(), records::daily("classic"));
    for day in 1..=12 {
        let record = record(100 - day, 20_270_300 + day);
        records.add("dino", &table, &record);
    }
    assert_eq!(records.in_order("dino", &table)[0].day(&table), "2027-03-12");
}

#[test]
fn a_seed_too_long_is_refused_and_a_pad_can_spell_one() {
    let folder = tempdir().unwrap();
    let mut run = arcade(None, &folder);
    click(click(&mut run, "Course"), "Type a seed").type_text(&"9".repeat(21)).tap(Key::Enter);
    assert!(run.ticks(1).texts().concat().contains("up to 19 digits"));
    click(click(&mut run, "Back"), "Type a seed");
    for key in [
        Key::PadSouth,
        Key::PadRight,
        Key::PadDown,
        Key::PadRight,
        Key::PadUp,
        Key::PadUp,
        Key::PadUp,
        Key::PadSouth,
        Key::PadDown,
        Key::PadSouth,
    ] {
        run.tap(key);
    }
    assert_eq!(session(click(&mut run, "Streak")).seed(), 19);
}
