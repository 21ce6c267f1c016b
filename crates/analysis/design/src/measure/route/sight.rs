//! What the player can see, and whether a Watcher can see them.

use levelproof_platform::{Area, Jump, Level, PIXEL, State};

/// The part of the level that is on the screen: 640×360 pixels, centred on the player and kept inside the map.
pub(crate) fn view(level: &Level, state: &State) -> Area {
    let (blueprint, (x, y)) = (level.blueprint(), level.body(state).centre());
    let (width, height) = (640 * PIXEL, 360 * PIXEL);
    let first = |middle: i32, length: i32, tiles: usize| {
        (middle - length / 2).min(tiles as i32 * blueprint.tile - length).max(0)
    };
    let (left, top) = (first(x, width, blueprint.columns), first(y, height, blueprint.rows));
    Area { left, top, right: left + width, bottom: top + height }
}

/// Whether a jump's landing is on the screen for a player at `from`.
pub(crate) fn shows_landing(level: &Level, from: &State, jump: &Jump) -> bool {
    // A platform on top of the map has its surface at the very edge of the view.
    view(level, from).grown(1, 1).contains((jump.landing.0, jump.landing.1.max(0)))
}

/// Whether some Watcher's sweep passes over the player's place.
pub(crate) fn is_watched(level: &Level, state: &State) -> bool {
    let centre = level.body(state).centre();
    (0..level.blueprint().watchers.len()).any(|watcher| level.ever_sees(watcher, centre))
}
