//! What a player's script means in a scene and a project.

mod game;
mod others;
mod overrides;
mod rays;
#[path = "../support/mod.rs"]
mod support;
mod timers;
