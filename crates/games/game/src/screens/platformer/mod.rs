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
mod kind;
mod lessons;
mod obstacles;
mod pause;
mod piece_sounds;
mod placement;
mod playback;
mod playing;
mod records;
mod replay;
mod route_offer;
mod sounds;
mod terminal;
mod timestep;
mod toasts;
mod touch;
mod win;
