//! Levels in their own art, from an editor's files to pixels.

mod fallback;
mod godot;
mod ldtk;
mod play;
mod push;
mod support;
mod tiled;
