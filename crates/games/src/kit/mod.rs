//! What a game is made of, and what all games share. The shell knows Dino, Flappy and Fish only
//! through this.

pub mod agent;
mod bot;
mod hud;
mod info;
mod keymap;
pub mod moves;
pub mod pages;
mod play;
mod presses;
pub mod replay;
pub mod rescue;
mod rules;
mod standing;
pub mod theme;
mod view;

pub use bot::{Bot, Hands};
pub use hud::Hud;
pub use info::{Control, GameInfo, Mode};
pub use keymap::{Binding, CONFIRM, Keymap, REVIEW, REWIND};
pub use play::{Play, PlayMoment, Run, SETTLING_TICKS};
pub use presses::{MOST_MOVES, Presses};
pub use replay::SharedRun;
pub use rules::{Outcome, Rules, Status};
pub use standing::{Mark, Standing};
pub use view::{Frame, Page, View};
