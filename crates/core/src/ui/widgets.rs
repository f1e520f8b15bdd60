use super::Menus;
use super::row::{Act, Kind, Row, Spot};
use super::typing::Alphabet;

/// Keys move a slider from end to end in this many steps.
const SLIDER_STEPS: f32 = 10.0;
const LONGEST_NUMBER: usize = 24;

/// The controls, from the top down. One that holds a value returns whether the player changed it.
impl<S: Clone> Menus<S> {
    /// A heading.
    pub fn title(&mut self, text: impl Into<String>) {
        self.add(text.into(), Kind::Title);
    }

    /// A paragraph.
    pub fn text(&mut self, text: impl Into<String>) {
        self.add(text.into(), Kind::Text);
    }

    /// Returns whether it was chosen. That is when the key, button or finger comes up.
    pub fn button(&mut self, label: impl Into<String>) -> bool {
        let is_chosen = self.acts().contains(&Act::Choose);
        self.add(label.into(), Kind::Button);
        is_chosen
    }

    /// A button that is lit while `is_on`: one tool of several, say. Returns whether it was chosen.
    pub fn tab(&mut self, label: impl Into<String>, is_on: bool) -> bool {
        let is_chosen = self.acts().contains(&Act::Choose);
        self.add(label.into(), Kind::Tab(is_on));
        is_chosen
    }

    /// Returns true from the moment that it is pressed, for as long as it is held.
    pub fn held_button(&mut self, label: impl Into<String>) -> bool {
        let row = self.page.rows.len();
        let is_held = self.page.acts.contains(&(row, Act::Hold))
            || (self.page.focus == row && self.page.armed.is_some());
        self.add(label.into(), Kind::Button);
        is_held
    }

    /// A button that [opens](Self::open) another screen.
    pub fn link(&mut self, label: impl Into<String>, screen: S) {
        if self.button(label) {
            self.open(screen);
        }
    }

    /// A button that goes [`back`](Self::back).
    pub fn back_button(&mut self, label: impl Into<String>) {
        if self.button(label) {
            self.back();
        }
    }

    /// A line of a list, with `value` at its right. Returns whether it was chosen. A page scrolls
    /// when it must, so a list is a loop of these.
    pub fn item(&mut self, label: impl Into<String>, value: impl ToString) -> bool {
        let is_chosen = self.acts().contains(&Act::Choose);
        self.add(label.into(), Kind::Item(value.to_string()));
        is_chosen
    }

    /// A switch.
    pub fn toggle(&mut self, label: impl Into<String>, is_on: &mut bool) -> bool {
        let before = *is_on;
        for act in self.acts() {
            *is_on = if let Act::Step(way) = act { way > 0 } else { !*is_on };
        }
        self.add(label.into(), Kind::Toggle(*is_on));
        *is_on != before
    }

    /// A number from 0 to 1.
    pub fn slider(&mut self, label: impl Into<String>, value: &mut f32) -> bool {
        let acts = self.acts();
        let before = *value;
        for &act in &acts {
            let wanted = match act {
                Act::Step(way) => ((*value * SLIDER_STEPS).round() + way as f32) / SLIDER_STEPS,
                Act::Slide(share) => (share * 100.0).round() / 100.0,
                Act::Choose | Act::Hold => continue,
            };
            *value = wanted.clamp(0.0, 1.0);
        }
        self.add(label.into(), Kind::Slider(*value));
        !acts.is_empty() && *value != before
    }

    /// One of `options`, by its index.
    pub fn choice(
        &mut self,
        label: impl Into<String>,
        index: &mut usize,
        options: &[&str],
    ) -> bool {
        let (before, count) = (*index, options.len().max(1));
        for act in self.acts() {
            *index = (*index % count + if act == Act::Step(-1) { count - 1 } else { 1 }) % count;
        }
        let shown = options.get(*index).copied().unwrap_or_default();
        self.add(label.into(), Kind::Choice(shown.into()));
        *index != before
    }

    /// A line of at most `longest` characters. Returns whether the player pressed Enter in it.
    ///
    /// On a gamepad, A starts and ends spelling: up and down change a letter, right adds one and
    /// left takes one away.
    pub fn text_field(
        &mut self,
        label: impl Into<String>,
        text: &mut String,
        longest: usize,
    ) -> bool {
        self.field(label.into(), text, longest, Alphabet::Any)
    }

    /// The same for a number: it takes only digits, a point or a comma, a minus sign and `e`.
    pub fn number_field(&mut self, label: impl Into<String>, text: &mut String) -> bool {
        self.field(label.into(), text, LONGEST_NUMBER, Alphabet::Number)
    }

    fn field(
        &mut self,
        label: String,
        text: &mut String,
        longest: usize,
        alphabet: Alphabet,
    ) -> bool {
        let is_entered = self.acts().contains(&Act::Choose);
        if self.is_next_focused() {
            self.page.typing.apply(text, longest, alphabet);
        }
        self.add(label, Kind::Field(text.clone()));
        is_entered
    }

    /// What the player did to the row that is about to be added.
    fn acts(&self) -> Vec<Act> {
        let own = self
            .page
            .acts
            .iter()
            .filter(|(row, act)| *row == self.page.rows.len() && *act != Act::Hold);
        own.map(|(_, act)| *act).collect()
    }

    fn add(&mut self, label: String, kind: Kind) {
        let spot = self.page.arrangement.spots.pop().unwrap_or(Spot::Column(0, 1));
        self.page.rows.push(Row { label, kind, spot, icon: self.page.arrangement.icon.take() });
    }
}
