/// One line of a page, as the game declared it in the last tick.
#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Title,
    Text,
    Button,
    /// A line of a list, with what stands at its right.
    Item(String),
    Toggle(bool),
    Slider(f32),
    Choice(String),
    Field(String),
}

impl Row {
    pub fn takes_focus(&self) -> bool {
        !matches!(self.kind, Kind::Title | Kind::Text)
    }
}

/// What the player did to the row that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Choose,
    /// One step down or up.
    Step(i32),
    /// A slider was put here, from 0 to 1.
    Slide(f32),
}
