//! The platformer's sprite sheets. `art/README.md` gives their layouts.

use super::styled::StyledSprite;
use crate::geometry::{Pixel, pixels};
use crate::sheets::{SpriteSheet, sheet};
use crate::{Canvas, Rect};
use levelproof_formats::Scenery;
use std::collections::HashMap;
use std::sync::OnceLock;

pub(crate) static PLATFORMS: SpriteSheet = sheet!("platform/platforms");
pub(crate) static COURIER: SpriteSheet = sheet!("platform/courier");
pub(crate) static CLUTTER: SpriteSheet = sheet!("platform/clutter");
pub(crate) static GLYPHS: SpriteSheet = sheet!("platform/glyphs");
pub(crate) static METER: SpriteSheet = sheet!("platform/meter");
static PIECES: SpriteSheet = sheet!("platform/pieces");
static GADGETS: SpriteSheet = sheet!("platform/gadgets");
static BLOCKS: SpriteSheet = sheet!("platform/blocks");
static EMBLEMS: SpriteSheet = sheet!("platform/emblems");
static LANDMARKS: SpriteSheet = sheet!("platform/landmarks");
static GREAT_WATCHER: SpriteSheet = sheet!("platform/great-watcher");
static ECLIPSE: SpriteSheet = sheet!("platform/eclipse");
static MARKS: SpriteSheet = sheet!("platform/marks");

const THEMES: usize = 9;

/// In shadow, and in sunlight.
pub(crate) fn backdrop(scenery: Scenery) -> [&'static Canvas; 2] {
    static BACKDROPS: [SpriteSheet; THEMES] = [
        sheet!("platform/backdrop-station"),
        sheet!("platform/backdrop-hall"),
        sheet!("platform/backdrop-summit"),
        sheet!("platform/backdrop-dunes"),
        sheet!("platform/backdrop-canyon"),
        sheet!("platform/backdrop-cistern"),
        sheet!("platform/backdrop-foundry"),
        sheet!("platform/backdrop-observatory"),
        sheet!("platform/backdrop-eclipse"),
    ];
    static SUNLIT: [OnceLock<Canvas>; THEMES] = [const { OnceLock::new() }; THEMES];
    let shaded = &*BACKDROPS[scenery as usize];
    [shaded, SUNLIT[scenery as usize].get_or_init(|| sunlit(shaded))]
}

/// Swaps each colour of a backdrop's top row for the one below it.
fn sunlit(shaded: &Canvas) -> Canvas {
    let columns = 0..shaded.bounds().width;
    let key: HashMap<_, _> = columns.map(|x| (shaded.pixel(x, 0), shaded.pixel(x, 1))).collect();
    let mut lit = shaded.clone();
    for run in lit.pixels.chunk_by_mut(|one, other| one == other) {
        run.fill(*key.get(&run[0]).unwrap_or(&run[0]));
    }
    lit
}

pub(crate) fn walls(scenery: Scenery) -> &'static Canvas {
    static WALLS: [SpriteSheet; THEMES] = [
        sheet!("platform/walls-station"),
        sheet!("platform/walls-hall"),
        sheet!("platform/walls-summit"),
        sheet!("platform/walls-dunes"),
        sheet!("platform/walls-canyon"),
        sheet!("platform/walls-cistern"),
        sheet!("platform/walls-foundry"),
        sheet!("platform/walls-observatory"),
        sheet!("platform/walls-eclipse"),
    ];
    &WALLS[scenery as usize]
}

/// One cell of a sheet.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    sheet: &'static SpriteSheet,
    part: Rect,
}

impl Sprite {
    pub(crate) const EXIT: Self = Self::piece(0, 0);
    pub(crate) const CHECKPOINT: Self = Self::piece(2, 0);
    pub(crate) const TERMINAL: Self = Self::piece(4, 0);
    pub(crate) const RELAY: Self = Self::piece(6, 0);
    pub(crate) const CLUE: Self = Self::piece(0, 1);
    pub(crate) const DORMANT_WATCHER: Self = Self::piece(2, 1);
    pub(crate) const WATCHER: Self = Self::piece(4, 1);
    pub(crate) const PUPIL: Self = Self::piece(6, 1);
    pub(crate) const START: Self = Self::piece(7, 1);
    pub(crate) const PICKUP: Self = Self::piece(0, 2);
    pub(crate) const LETTER_TAB: Self = Self::piece(4, 2);
    pub(crate) const BUBBLE: Self = Self::piece(5, 2);
    pub(crate) const CALM_WATCHER: Self = Self::piece(7, 2);
    pub(crate) const SPRING: Self = Self::gadget(0, 0);
    pub(crate) const SWITCH: Self = Self::gadget(3, 0);
    pub(crate) const KEY: Self = Self::gadget(5, 0);
    pub(crate) const ABILITY: Self = Self::gadget(6, 0);
    pub(crate) const ENEMY: Self = Self::gadget(0, 1);
    pub(crate) const PORTAL: Self = Self::gadget(0, 2);
    pub(crate) const FLAT_ENEMY: Self = Self::gadget(5, 2);
    pub(crate) const MOTH: Self = Self::gadget(0, 3);
    pub(crate) const CRACK: Self = Self::gadget(4, 3);
    pub(crate) const GREAT_EYEBALL: Self = Self::great(0);
    pub(crate) const GREAT_IRIS: Self = Self::great(1);
    pub(crate) const GREAT_BODY: Self = Self::great(4);
    pub(crate) const GREAT_DOZING: Self = Self::great(6);
    pub(crate) const BLAZING_SUN: Self = Self::eclipse(0);
    pub(crate) const DARK_MOON: Self = Self::eclipse(1);
    pub(crate) const CORONA: Self = Self::eclipse(2);
    pub(crate) const DOOR: Self = Self::block(0);
    pub(crate) const CRUMBLE: Self = Self::block(1);
    pub(crate) const BREAKABLE: Self = Self::block(4);
    pub(crate) const PLAIN: Self = Self::block(5);
    pub(crate) const EMBLEM: Self = Self::emblem(0);
    pub(crate) const GAIN: Self = Self::emblem(8);
    pub(crate) const UP: Self = Self::emblem(12);
    pub(crate) const BELT: Self = Self { sheet: &BLOCKS, part: Rect::new(108, 0, 18, 5) };
    pub(crate) const ROLLER: Self = Self { sheet: &BLOCKS, part: Rect::new(108, 5, 9, 8) };
    pub(crate) const LANDMARK: Self = Self { sheet: &LANDMARKS, part: Rect::new(0, 0, 72, 90) };
    pub(crate) const MIRROR: Self = Self { sheet: &LANDMARKS, part: Rect::new(0, 180, 36, 36) };
    pub(crate) const INFO_PIN: Self = Self::mark(0);
    pub(crate) const WARNING_PIN: Self = Self::mark(1);
    pub(crate) const ERROR_PIN: Self = Self::mark(2);
    pub(crate) const DEATH: Self = Self::mark(3);
    pub(crate) const RESPAWN: Self = Self::mark(4);
    pub(crate) const PULSE: Self = Self::mark(5);
    pub(crate) const POWER: Self = Self::mark(6);
    pub(crate) const SEEN: Self = Self::mark(7);
    pub(crate) const SUN: Self = Self::mark(8);
    pub(crate) const MOON: Self = Self::mark(9);

    const fn piece(column: i32, row: i32) -> Self {
        Self { sheet: &PIECES, part: Rect::new(column * 24, row * 32, 24, 32) }
    }

    const fn gadget(column: i32, row: i32) -> Self {
        Self { sheet: &GADGETS, ..Self::piece(column, row) }
    }

    const fn great(column: i32) -> Self {
        Self { sheet: &GREAT_WATCHER, part: Rect::new(column * 96, 0, 96, 78) }
    }

    const fn eclipse(column: i32) -> Self {
        Self { sheet: &ECLIPSE, part: Rect::new(column * 260, 0, 260, 260) }
    }

    const fn block(column: i32) -> Self {
        Self { sheet: &BLOCKS, part: Rect::new(column * 18, 0, 18, 18) }
    }

    const fn emblem(column: i32) -> Self {
        Self { sheet: &EMBLEMS, part: Rect::new(column * 9, 0, 9, 9) }
    }

    const fn mark(column: i32) -> Self {
        Self { sheet: &MARKS, part: Rect::new(column * 17, 0, 17, 17) }
    }

    /// The cell so many to the right: a later frame, or a piece's second state.
    pub(crate) fn variant(self, index: impl Into<i32>) -> Self {
        let x = self.part.x + index.into() * self.part.width;
        Self { part: Rect { x, ..self.part }, ..self }
    }

    /// The cell so many below.
    pub(crate) fn lower(self, rows: impl Into<i32>) -> Self {
        let y = self.part.y + rows.into() * self.part.height;
        Self { part: Rect { y, ..self.part }, ..self }
    }

    pub(crate) fn zoomed(self, zoom: i32) -> StyledSprite<'static> {
        StyledSprite::new(self.sheet, self.part, zoom)
    }

    /// Covers a box with its corners as they are, and its edges and middle repeated.
    pub(crate) fn frame(
        self,
        canvas: &mut Canvas,
        area: Rect,
        border: i32,
        zoom: i32,
        style: impl Fn(StyledSprite<'static>) -> StyledSprite<'static>,
    ) {
        let border = border.min(area.width.min(area.height) / zoom / 2);
        let slice = |whole: Rect, border: i32, (column, row): Pixel| {
            let xs = [whole.x, whole.x + border, whole.right() - border, whole.right()];
            let ys = [whole.y, whole.y + border, whole.bottom() - border, whole.bottom()];
            let (column, row) = (column as usize, row as usize);
            Rect::spanning((xs[column], ys[row]), (xs[column + 1] - 1, ys[row + 1] - 1))
        };
        for ninth in pixels(Rect::new(0, 0, 3, 3)) {
            let part = slice(self.part, border, ninth);
            if !part.is_empty() {
                let to = slice(area, border * zoom, ninth);
                style(StyledSprite::new(self.sheet, part, zoom)).repeat(canvas, to);
            }
        }
    }

    pub(crate) fn centre(self, canvas: &mut Canvas, at: Pixel) {
        self.zoomed(1).centre(canvas, at);
    }
}
