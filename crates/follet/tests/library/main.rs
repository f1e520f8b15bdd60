//! Tests of the library through its public API. They are one program, so that it links once.

mod assets;
mod audio;
mod blit;
mod groups;
mod history;
mod images;
mod input;
mod masks;
mod physics;
mod physics_piles;
mod physics_pulls;
mod rects;
mod replays;
mod shapes;
mod sprites;
mod storage;
mod support;
mod text;
mod timing;
mod transforms;
mod tutorial;
mod viewport;
mod worlds;
