//! The choice of a random, daily or typed course.

use follet::prelude::*;

use super::Panel;
use crate::shell::dialog::{Block, Dialog, Row};
use crate::shell::{Arcade, Course, Request};

pub fn choice(arcade: &Arcade) -> Dialog {
    let (today, now) = (arcade.today, arcade.course);
    let value = |course| match course {
        Course::Random => String::new(),
        Course::Seed(seed) => seed.to_string(),
        Course::Daily(date) => date.to_string(),
    };
    let tick = |is_chosen| if is_chosen { "  (chosen)" } else { "" };
    let row = |label, course| {
        Row::new(label, value(course) + tick(course == now), Request::Course(course))
    };
    let seed = if let Course::Seed(_) = now { value(now) + tick(true) } else { String::new() };
    let rows = vec![
        row("Daily", today),
        Row::new("Type a seed", seed, Request::Open(Panel::Seed(None))),
        row("Random", Course::Random),
    ];
    let note =
        "The daily course is the same for everyone until midnight UTC, and has its own best.";
    Dialog { title: "COURSE", blocks: vec![Block::Text(note.into())], rows }
}

pub fn keypad(typed: Option<u64>) -> Dialog {
    let done = typed
        .map_or(Request::Replace(Panel::Seed(None)), |seed| Request::Course(Course::Seed(seed)));
    let mut rows = vec![Row::new("Use this seed", "Enter", done)];
    let digit =
        |digit: u32| Row::cell(digit.to_string(), 5, Request::Replace(with_digit(typed, digit)));
    rows.extend((1..=9).chain([0]).map(digit));
    rows.push(Row::new("Delete", "Backspace", Request::Replace(without_digit(typed))));
    let digits = typed.map_or(String::new(), |seed| seed.to_string());
    Dialog { title: "SEED", blocks: vec![Block::Entry(digits)], rows }
}

/// The keypad after a digit or Backspace. Digits go by place, since some layouts shift them.
pub fn edit(typed: Option<u64>, input: &Input) -> Option<Panel> {
    let key = input.any_key()?;
    let digit =
        ["Digit", "Numpad"].iter().find_map(|row| key.name().strip_prefix(row)?.parse().ok());
    let erased = (key == Key::Backspace && typed.is_some()).then(|| without_digit(typed));
    digit.map(|digit| with_digit(typed, digit)).or(erased)
}

fn with_digit(typed: Option<u64>, digit: u32) -> Panel {
    let longer = typed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
    Panel::Seed(longer.or(typed))
}

fn without_digit(typed: Option<u64>) -> Panel {
    Panel::Seed(typed.filter(|&seed| seed >= 10).map(|seed| seed / 10))
}
