//! The editor, used through the real window's widgets with no display.

mod designer;
mod files;
mod monkey;
mod platform;
mod puzzle;
