//! The sizes of the games' screens, in their own pixels.

use levelproof_render::Rect;
use levelproof_render::platform::PlatformScene;

/// The size of each of a puzzle's two screens.
pub(crate) const SCREEN: Rect = Rect::new(0, 0, 256, 192);

/// The size of a platformer's one screen.
pub(crate) const WORLD: Rect = PlatformScene::SCREEN;

/// The words and buttons that lie over [`WORLD`], in pixels as large as its art's.
pub(crate) const OVERLAY: Rect = Rect::new(0, 0, WORLD.width / 2, WORLD.height / 2);

/// The size of the upper screen, which `is_wide` in a platformer.
pub(crate) fn upper_screen(is_wide: bool) -> Rect {
    if is_wide { WORLD } else { SCREEN }
}
