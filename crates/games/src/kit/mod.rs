//! What a game is made of, and what all games share. The shell knows Dino, Flappy and Fish only
//! through this.

mod bot;
mod info;
mod keymap;
pub mod pages;
mod play;
pub mod rescue;
mod rules;
mod standing;
pub mod theme;
mod view;

pub use bot::{Bot, Hands};
pub use info::{Control, GameInfo, Mode};
pub use keymap::{Binding, CONFIRM, Keymap, REVIEW, REWIND, is_press_of};
pub use play::{Play, PlayMoment, Run, SETTLING_TICKS};
pub use rules::{Outcome, Rules, Status};
pub use standing::Standing;
pub use view::{Frame, Page, View};
