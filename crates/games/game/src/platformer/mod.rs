//! The platform game.

mod abilities;
mod assists;
mod attempt;
mod banner;
mod codex;
mod goal;
mod guide;
mod hud;
mod keys;
mod lessons;
mod obstacles;
mod pace;
mod pause;
mod piece_sounds;
mod placement;
mod playback;
mod playing;
mod records;
mod remarks;
mod replay;
mod route_offer;
mod sounds;
mod terminal;
mod touch;
mod win;

pub(crate) use guide::RouteRequest;
pub(crate) use playing::Playing;
pub(crate) use records::{best_time, wins};
pub(crate) use replay::Replay;
