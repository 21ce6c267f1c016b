//! What connects the games to a machine: its sound card and gamepads.

pub mod gamepad;
pub mod sound;
