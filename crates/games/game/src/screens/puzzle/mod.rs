//! The push puzzle game.

mod hint;
mod hud;
mod kind;
mod lesson;
mod playing;
mod replay;
mod sounds;
