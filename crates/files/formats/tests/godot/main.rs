//! Godot projects, written as Godot saves them.

mod faults;
mod guesses;
mod legend;
mod players;
mod scenes;
mod scripts;
mod support;
mod tiles;
