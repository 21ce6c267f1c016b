//! The push puzzle game.

mod hint;
mod hud;
mod lesson;
mod playing;
mod replay;
mod sounds;

pub(crate) use hint::HintRequest;
pub(crate) use playing::Playing;
pub(crate) use replay::Replay;
