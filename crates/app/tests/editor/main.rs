//! The editor, used through the real window's widgets with no display.

mod designer;
mod files;
mod forms;
mod losses;
mod monkey;
mod overlays;
mod pieces;
mod platform;
mod puzzle;
mod screen;
mod shortcuts;
