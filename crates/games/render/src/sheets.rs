//! The sprite sheets. `art/README.md` gives their layouts.

use crate::{Canvas, Rect};
use levelproof_formats::Theme;
use std::sync::LazyLock;

/// The side of a cell of play, in pixels.
pub(crate) const CELL: i32 = 16;

/// A sprite sheet, which is decoded when it is first drawn from.
pub(crate) type SpriteSheet = LazyLock<Canvas>;

macro_rules! sheet {
    ($name:literal) => {
        std::sync::LazyLock::new(|| {
            $crate::decode_png(include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/art/",
                $name,
                ".png"
            )))
            .expect($name)
        })
    };
}

pub(crate) use sheet;

pub(crate) static HERO: SpriteSheet = sheet!("hero");
pub(crate) static NPCS: SpriteSheet = sheet!("npcs");
pub(crate) static PIECES: SpriteSheet = sheet!("pieces");
pub(crate) static FONT: SpriteSheet = sheet!("font");
pub(crate) static UI: SpriteSheet = sheet!("ui");

pub(crate) fn tiles(theme: Theme) -> &'static Canvas {
    static THEMES: [SpriteSheet; 5] = [
        sheet!("themes/orchard"),
        sheet!("themes/harbour"),
        sheet!("themes/mill"),
        sheet!("themes/cave"),
        sheet!("themes/lighthouse"),
    ];
    &THEMES[theme as usize]
}

/// What the lower screen shows behind the counters and buttons during play.
pub fn hud_backdrop() -> &'static Canvas {
    static HUD: SpriteSheet = sheet!("hud");
    &HUD
}

/// The program's icon.
pub fn window_icon() -> &'static Canvas {
    static ICON: SpriteSheet = sheet!("icon");
    &ICON
}

impl Canvas {
    /// Draws the cell in a column and row of a sheet.
    pub(crate) fn sprite(&mut self, sheet: &Self, (column, row): (i32, i32), at: (i32, i32)) {
        self.blit(sheet, Rect::new(column * CELL, row * CELL, CELL, CELL), at);
    }
}
