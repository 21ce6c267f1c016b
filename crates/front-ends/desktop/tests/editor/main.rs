//! The editor, used through the real window's widgets with no display.

mod aids;
mod art;
mod designer;
mod files;
mod forms;
mod imported;
mod lines;
mod losses;
mod monkey;
mod overlays;
mod pieces;
mod platform;
mod projects;
mod puzzle;
mod screen;
mod shortcuts;
