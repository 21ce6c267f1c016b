//! The sizes that play is drawn at.

use crate::Rect;

/// The size of a frame of play.
pub(crate) const SCREEN: Rect = Rect::new(0, 0, 640, 360);
/// Half of its width and height.
pub(crate) const HALF: [f64; 2] = [SCREEN.width as f64 / 2.0, SCREEN.height as f64 / 2.0];
/// The zoom of the meter and of words, whatever the level's.
pub(crate) const UI_ZOOM: i32 = 2;

/// The side of a tile in pixels of our art, whatever its size in the level.
pub(crate) const TILE: i32 = 18;
