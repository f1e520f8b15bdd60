//! Tests of the games, the shell and the command line. They are one program, so that it links once.

mod cli;
mod dino;
mod dino_course;
mod fish;
mod flappy;
mod lab;
mod menu;
mod records;
mod scenes;
mod shell;
mod support;
