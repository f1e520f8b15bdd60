//! Menus and on-screen controls. They are plain values, drawn on the overlay in real sizes.

mod arrange;
mod draw;
mod gesture;
mod layout;
mod menus;
mod remap;
mod repeat;
mod row;
mod skin;
mod touch;
mod typing;
mod widgets;

pub use menus::Menus;
pub use skin::Skin;
pub use touch::TouchControls;
