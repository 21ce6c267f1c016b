//! The push puzzle game.

mod flow;
mod hint;
mod history;
mod hud;
mod level_select;
mod pause;
mod playing;
mod quiz;
mod replay;
mod sounds;
mod title;

pub(crate) use flow::open;
