//! Plays the game through its real screens, with no window.
//!
//! With `LEVELPROOF_PICTURES` set to a folder, each screen that a test looks at is saved there.

mod attempts;
mod campaign;
mod carrying;
mod controls;
mod designers;
mod editor;
mod edits;
mod endless;
mod killed;
mod lessons;
mod levels;
mod platformer;
mod player;
mod presses;
mod random;
mod saves;
mod screens;
mod searches;
mod sharing;
mod site;
mod sizes;
mod windows;
