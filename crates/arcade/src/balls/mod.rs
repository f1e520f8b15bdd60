//! Balls: a physics lab for play and for teaching. Units are pixels and seconds.
//!
//! A [`scene`] is read from a file and starts an [`experiment`], which the [`lab`] shows and edits.

pub mod clip;
pub mod experiment;
pub mod lab;
pub mod preview;
pub mod scene;
pub mod view;
