//! The platform game.
//!
//! An `attempt/` holds one try at a level. `playing` steps it in real time, `hud/` puts words over
//! it, `sounds/` hears it, and `menus/` open over it. `replay` shows a best run.

mod abilities;
mod attempt;
mod banner;
mod control_names;
mod hud;
mod kind;
mod menus;
mod playing;
mod replay;
mod sounds;
mod touch;
