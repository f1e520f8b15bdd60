//! What a game is made of, and what all games share. The shell knows Dino, Flappy and Fish only
//! through this.

mod bot;
mod cabinet;
pub mod film;
mod keymap;
pub mod pages;
mod play;
pub mod rescue;
mod rules;
mod standing;
pub mod theme;
mod view;

pub use bot::{Bot, Hands};
pub use cabinet::{Cabinet, Control, Mode};
pub use film::{Film, Moment};
pub use keymap::{Binding, Keymap, Move};
pub use play::{Play, Run};
pub use rules::{Outcome, Rules, Status};
pub use standing::Standing;
pub use view::{Frame, Page, View};
