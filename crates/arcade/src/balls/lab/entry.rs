//! Fields that show a number, and take another when one is typed.

use std::ops::RangeInclusive;

use follet::prelude::*;

use super::Page;
use crate::balls::units::figure;

/// What is being typed.
#[derive(Default)]
pub struct Entry {
    /// The field's name, and its text once that has been changed.
    draft: Option<(&'static str, Option<String>)>,
}

pub struct Number {
    pub name: &'static str,
    pub label: String,
    pub value: f64,
    pub range: RangeInclusive<f64>,
}

impl Entry {
    pub fn is_open(&self) -> bool {
        self.draft.is_some()
    }

    /// Lists a field. Returns the number that was typed, at Enter or when the focus leaves.
    pub fn list(
        &mut self,
        controls: &mut Menus<Page>,
        number: Number,
        tick: &mut Tick,
    ) -> Option<f64> {
        let own = self.draft.take_if(|draft| draft.0 == number.name).and_then(|draft| draft.1);
        let shown = own.clone().unwrap_or_else(|| figure(number.value));
        let (has_focus, mut text) = (controls.is_next_focused(), shown.clone());
        let is_entered = controls.number_field(number.label, &mut text);
        let has_focus = has_focus && controls.is_typing();
        // The first figure typed takes the place of the old number.
        let typed = match (own, text.strip_prefix(&shown)) {
            (None, Some("")) => None,
            (None, Some(added)) => Some(added.to_owned()),
            _ => Some(text),
        };
        if has_focus && !is_entered && self.draft.is_none() && !tick.input.pressed(Key::Escape) {
            self.draft = Some((number.name, typed));
            return None;
        }
        let typed = typed.filter(|_| !tick.input.pressed(Key::Escape))?;
        read(&typed, &number.range)
            .inspect_err(|cause| tick.notify(format!("{} {cause}", number.name)))
            .ok()
    }
}

fn read(text: &str, range: &RangeInclusive<f64>) -> Result<f64, String> {
    if let Some((whole, tail)) = text.split_once(',')
        && tail.len() == 3
        && !whole.trim_start_matches(['-', '0']).is_empty()
    {
        return Err(format!("could be {whole}{tail} or {whole}.{tail}; type one of those"));
    }
    let number = text.replace(',', ".").parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("must be a number from {} to {}", figure(*range.start()), figure(*range.end()))
    })
}
