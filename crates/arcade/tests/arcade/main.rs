//! Tests of the games, the shell and the command line. They are one program, so that it links once.

mod access;
mod cli;
mod clips;
mod courses;
mod damage;
mod devices;
mod dino;
mod dino_course;
mod fish;
mod flappy;
mod lab;
mod layout;
mod lessons;
mod menu;
mod outputs;
mod pausing;
mod pinned;
mod practice;
mod records;
mod scenes;
mod set_ups;
mod sharing;
mod shell;
mod slips;
mod stored;
mod support;
