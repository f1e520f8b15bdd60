//! Checked values from a table of a scene, with errors that give the line and the cure.

use std::fmt::Display;
use std::ops::RangeInclusive;

use follet::physics::DVec2;
use follet::{Error, Result};
use toml::de::{DeTable, DeValue};

use super::HUGE;

/// How much of a faulty value or line an error quotes.
const QUOTED: usize = 60;

pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    /// Where it starts in `source`.
    offset: usize,
    source: &'a str,
}

pub fn syntax_error(error: &toml::de::Error, source: &str) -> Error {
    let offset = source.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line_start = source[..offset].rfind('\n').map_or(0, |index| index + 1);
    let mistake = Error::new(format!("{} in `{}`", error.message(), quote(&source[line_start..])));
    let example = "bounce = 0.5, size = [800, 600] or color = \"gold\"";
    Error::new(format!("{}; write each key once, as in {example}", mistake.at_line(source, offset)))
}

/// The start of the first line, with invisible characters spelt out.
fn quote(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default().trim();
    let show = |letter: char| {
        let is_hidden = letter.is_control() || letter.is_whitespace() && letter != ' ';
        if is_hidden { letter.escape_default().to_string() } else { letter.to_string() }
    };
    line.chars().take(QUOTED).map(show).collect()
}

fn number_in(value: &DeValue, range: &RangeInclusive<f64>) -> Option<f64> {
    let number = match value {
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix()).ok()? as f64,
        DeValue::Float(float) => float.as_str().parse().ok()?,
        _ => return None,
    };
    range.contains(&number).then_some(number)
}

fn describe(range: &RangeInclusive<f64>) -> String {
    let [from, to] = [range.start(), range.end()].map(|end| {
        if *end == 0.0 || (1e-3..=1e6).contains(&end.abs()) {
            end.to_string()
        } else {
            format!("{end:e}")
        }
    });
    format!("from {from} to {to}")
}

impl<'a> Table<'a> {
    pub fn new(entries: &'a DeTable<'a>, offset: usize, source: &'a str) -> Self {
        Self { entries, offset, source }
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// An error at the line of `key`, or of the table if it has no such key.
    pub fn error(&self, key: &str, message: impl Display) -> Error {
        let offset = self.entries.get(key).map_or(self.offset, |value| value.span().start);
        Error::new(message).at_line(self.source, offset)
    }

    /// Refuses any key that is not a word of one of the `lists`.
    pub fn allow(&self, lists: &[&str]) -> Result<()> {
        let words = || lists.iter().flat_map(|list| list.split(' '));
        let mut keys = self.entries.keys().map(|key| key.get_ref());
        let Some(key) = keys.find(|key| words().all(|word| word != *key)) else { return Ok(()) };
        if super::KEYS.split(' ').any(|word| word == key) {
            let cure = "move it above the first [[table]]";
            return Err(self.error(key, format!("{key} is for the whole scene; {cure}")));
        }
        let (unknown, known) = (Error::unknown("key", key, words()), Vec::from_iter(words()));
        Err(self.error(key, format!("{unknown} (the keys here are {})", known.join(", "))))
    }

    pub fn require<T>(&self, key: &str, example: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| {
            self.error(key, format!("{key} is missing; add a line such as {key} = {example}"))
        })
    }

    pub fn number(&self, key: &str, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        let wanted = || format!("a number {}", describe(&range));
        self.get(key, wanted, |value| number_in(value, &range))
    }

    pub fn whole(&self, key: &str, least: u64) -> Result<Option<u64>> {
        let wanted = || format!("a whole number, {least} or more");
        self.get(key, wanted, |value| {
            let number = number_in(value, &(least as f64..=f64::MAX))?;
            (number.fract() == 0.0).then_some(number as u64)
        })
    }

    pub fn pair(&self, key: &str, range: RangeInclusive<f64>) -> Result<Option<DVec2>> {
        let wanted = || format!("[x, y], with two numbers {}", describe(&range));
        self.get(key, wanted, |value| {
            let [x, y] = &value.as_array()?[..] else { return None };
            Some(DVec2::new(number_in(x.get_ref(), &range)?, number_in(y.get_ref(), &range)?))
        })
    }

    pub fn signed(&self, key: &str) -> Result<Option<f64>> {
        self.number(key, -HUGE..=HUGE)
    }

    pub fn vector(&self, key: &str) -> Result<Option<DVec2>> {
        self.pair(key, -HUGE..=HUGE)
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.get(key, || "true or false".into(), DeValue::as_bool)
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>> {
        self.get(key, || "text in quotes".into(), DeValue::as_str)
    }

    pub fn parsed<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.text(key)?.map(parse).transpose().map_err(|error| self.error(key, error))
    }

    /// Like `parsed`, for one text or a list of them.
    pub fn each_parsed<T>(
        &self,
        key: &str,
        parse: impl FnMut(&str) -> Result<T>,
    ) -> Result<Option<Vec<T>>> {
        let wanted = || "text in quotes, or a list of such texts".into();
        let texts: Option<Vec<&str>> = self.get(key, wanted, |value| match value.as_array() {
            Some(list) if list.is_empty() => None,
            Some(list) => list.iter().map(|item| item.get_ref().as_str()).collect(),
            None => Some(vec![value.as_str()?]),
        })?;
        let parsed = texts.map(|texts| texts.into_iter().map(parse).collect::<Result<_>>());
        parsed.transpose().map_err(|error| self.error(key, error))
    }

    pub fn table(&self, key: &str) -> Result<Option<Self>> {
        let wanted = || format!("a table that starts with [{key}]");
        self.get(key, wanted, |value| Some(Self::new(value.as_table()?, self.offset, self.source)))
    }

    pub fn tables(&self, key: &str) -> Result<Vec<Self>> {
        let wanted = || format!("a table that starts with [[{key}]]");
        let tables = self.get(key, wanted, |value| {
            let items = value.as_array()?.iter();
            items
                .map(|item| {
                    Some(Self::new(item.get_ref().as_table()?, item.span().start, self.source))
                })
                .collect()
        });
        tables.map(Option::unwrap_or_default)
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    fn get<T>(
        &self,
        key: &str,
        wanted: impl FnOnce() -> String,
        convert: impl FnOnce(&'a DeValue<'a>) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.entries.get(key) else { return Ok(None) };
        convert(value.get_ref()).map(Some).ok_or_else(|| {
            let typed = quote(self.source.get(value.span()).unwrap_or_default());
            let advice = if value.get_ref().is_str() { ", with no quotes" } else { "" };
            self.error(key, format!("{key} cannot be {typed}; make it {}{advice}", wanted()))
        })
    }
}
