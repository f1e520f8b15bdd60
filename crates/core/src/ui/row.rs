use crate::geometry::Rect;
use crate::graphics::Surface;

/// One line of a page, as the game declared it in the last tick.
#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    pub kind: Kind,
    pub spot: Spot,
    /// Shown in place of the label.
    pub icon: Option<Surface>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// In the panel, in this column of so many.
    Column(usize, usize),
    /// Where the game has put it.
    At(Rect),
}

#[derive(Clone, Debug)]
pub enum Kind {
    Title,
    Text,
    Button,
    /// A button that is lit while it is the chosen one of its kind.
    Tab(bool),
    /// A line of a list, with what stands at its right.
    Item(String),
    Toggle(bool),
    Slider(f32),
    Choice(String),
    Field(String),
}

impl Row {
    pub fn is_in_panel(&self) -> bool {
        matches!(self.spot, Spot::Column(..))
    }

    pub fn is_alone(&self) -> bool {
        self.spot == Spot::Column(0, 1)
    }

    /// Whether left and right change its value, and so do not move the focus.
    pub fn takes_steps(&self) -> bool {
        matches!(self.kind, Kind::Slider(_) | Kind::Choice(_))
            || (self.is_alone() && matches!(self.kind, Kind::Toggle(_)))
    }

    pub fn takes_focus(&self) -> bool {
        !matches!(self.kind, Kind::Title | Kind::Text)
    }
}

/// What the player did to the row that has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Choose,
    /// The pointer is down on it.
    Hold,
    /// One step down or up.
    Step(i32),
    /// A slider was put here, from 0 to 1.
    Slide(f32),
}
