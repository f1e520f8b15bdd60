//! Balls: a physics lab for play and for teaching.
//!
//! A [`scene`] is read from a file and starts an [`experiment`], which the [`lab`] shows and edits.

pub mod clip;
pub mod csv;
pub mod experiment;
mod guides;
pub mod lab;
pub mod preview;
pub mod scene;
pub mod units;
pub mod view;
