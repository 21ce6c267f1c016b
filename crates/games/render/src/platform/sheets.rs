//! The platformer's sprite sheets. `art/README.md` gives their layouts.

use super::stamp::Stamp;
use super::view::{Pixel, pixels};
use crate::art::{Sheet, sheet};
use crate::{Canvas, Colour, Rect};
use levelproof_formats::Scenery;
use std::collections::HashMap;
use std::sync::OnceLock;

pub(super) static PLATFORMS: Sheet = sheet!("platform/platforms");
pub(super) static COURIER: Sheet = sheet!("platform/courier");
pub(super) static CLUTTER: Sheet = sheet!("platform/clutter");
pub(super) static GLYPHS: Sheet = sheet!("platform/glyphs");
pub(super) static METER: Sheet = sheet!("platform/meter");
static PIECES: Sheet = sheet!("platform/pieces");
static GADGETS: Sheet = sheet!("platform/gadgets");
static BLOCKS: Sheet = sheet!("platform/blocks");
static EMBLEMS: Sheet = sheet!("platform/emblems");
static LANDMARKS: Sheet = sheet!("platform/landmarks");
static GREAT_WATCHER: Sheet = sheet!("platform/great-watcher");
static ECLIPSE: Sheet = sheet!("platform/eclipse");
static MARKS: Sheet = sheet!("platform/marks");

const THEMES: usize = 9;

/// In shadow, and in sunlight.
pub(super) fn backdrop(scenery: Scenery) -> [&'static Canvas; 2] {
    static BACKDROPS: [Sheet; THEMES] = [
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

pub(super) fn walls(scenery: Scenery) -> &'static Canvas {
    static WALLS: [Sheet; THEMES] = [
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

pub(super) const ABYSS: Colour = [0x06, 0x05, 0x10, 255];
pub(super) const SHADE: Colour = [0x1a, 0x1e, 0x48, 255];
pub(super) const GLARE: Colour = [0xff, 0xfb, 0xe8, 255];
pub(super) const ALARM: Colour = [0xd8, 0x3a, 0x4a, 255];
pub(super) const ROSE: Colour = [0xff, 0x8f, 0x9a, 255];
pub(super) const MINT: Colour = [0x7c, 0xf0, 0xa8, 255];
pub(super) const ICE: Colour = [0xa8, 0xf4, 0xec, 255];
pub(super) const SUNBEAM: Colour = [0xff, 0xe9, 0xa0, 255];
pub(super) const WHITE: Colour = [255; 4];

pub(super) const fn faded([red, green, blue, _]: Colour, alpha: u8) -> Colour {
    [red, green, blue, alpha]
}

/// A colour with a share of its alpha, from 0 to 1.
pub(super) fn dimmed(colour: Colour, share: f32) -> Colour {
    faded(colour, (f32::from(colour[3]) * share.clamp(0.0, 1.0)) as u8)
}

/// One cell of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    sheet: &'static Sheet,
    part: Rect,
}

impl Sprite {
    pub(super) const EXIT: Self = Self::piece(0, 0);
    pub(super) const CHECKPOINT: Self = Self::piece(2, 0);
    pub(super) const TERMINAL: Self = Self::piece(4, 0);
    pub(super) const RELAY: Self = Self::piece(6, 0);
    pub(super) const CLUE: Self = Self::piece(0, 1);
    pub(super) const DORMANT_WATCHER: Self = Self::piece(2, 1);
    pub(super) const WATCHER: Self = Self::piece(4, 1);
    pub(super) const PUPIL: Self = Self::piece(6, 1);
    pub(super) const START: Self = Self::piece(7, 1);
    pub(super) const PICKUP: Self = Self::piece(0, 2);
    pub(super) const LETTER_TAB: Self = Self::piece(4, 2);
    pub(super) const BUBBLE: Self = Self::piece(5, 2);
    pub(super) const CALM_WATCHER: Self = Self::piece(7, 2);
    pub(super) const SPRING: Self = Self::gadget(0, 0);
    pub(super) const SWITCH: Self = Self::gadget(3, 0);
    pub(super) const KEY: Self = Self::gadget(5, 0);
    pub(super) const ABILITY: Self = Self::gadget(6, 0);
    pub(super) const ENEMY: Self = Self::gadget(0, 1);
    pub(super) const PORTAL: Self = Self::gadget(0, 2);
    pub(super) const FLAT_ENEMY: Self = Self::gadget(5, 2);
    pub(super) const MOTH: Self = Self::gadget(0, 3);
    pub(super) const CRACK: Self = Self::gadget(4, 3);
    pub(super) const GREAT_EYEBALL: Self = Self::great(0);
    pub(super) const GREAT_IRIS: Self = Self::great(1);
    pub(super) const GREAT_BODY: Self = Self::great(4);
    pub(super) const GREAT_DOZING: Self = Self::great(6);
    pub(super) const BLAZING_SUN: Self = Self::eclipse(0);
    pub(super) const DARK_MOON: Self = Self::eclipse(1);
    pub(super) const CORONA: Self = Self::eclipse(2);
    pub(super) const DOOR: Self = Self::block(0);
    pub(super) const CRUMBLE: Self = Self::block(1);
    pub(super) const BREAKABLE: Self = Self::block(4);
    pub(super) const PLAIN: Self = Self::block(5);
    pub(super) const EMBLEM: Self = Self::emblem(0);
    pub(super) const GAIN: Self = Self::emblem(8);
    pub(super) const UP: Self = Self::emblem(12);
    pub(super) const BELT: Self = Self { sheet: &BLOCKS, part: Rect::new(108, 0, 18, 5) };
    pub(super) const ROLLER: Self = Self { sheet: &BLOCKS, part: Rect::new(108, 5, 9, 8) };
    pub(super) const LANDMARK: Self = Self { sheet: &LANDMARKS, part: Rect::new(0, 0, 72, 90) };
    pub(super) const MIRROR: Self = Self { sheet: &LANDMARKS, part: Rect::new(0, 180, 36, 36) };
    pub(super) const INFO_PIN: Self = Self::mark(0);
    pub(super) const WARNING_PIN: Self = Self::mark(1);
    pub(super) const ERROR_PIN: Self = Self::mark(2);
    pub(super) const DEATH: Self = Self::mark(3);
    pub(super) const RESPAWN: Self = Self::mark(4);
    pub(super) const PULSE: Self = Self::mark(5);
    pub(super) const POWER: Self = Self::mark(6);
    pub(super) const SEEN: Self = Self::mark(7);
    pub(super) const SUN: Self = Self::mark(8);
    pub(super) const MOON: Self = Self::mark(9);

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
    pub(super) fn variant(self, index: impl Into<i32>) -> Self {
        let x = self.part.x + index.into() * self.part.width;
        Self { part: Rect { x, ..self.part }, ..self }
    }

    /// The cell so many below.
    pub(super) fn lower(self, rows: impl Into<i32>) -> Self {
        let y = self.part.y + rows.into() * self.part.height;
        Self { part: Rect { y, ..self.part }, ..self }
    }

    pub(super) fn zoomed(self, zoom: i32) -> Stamp<'static> {
        Stamp::new(self.sheet, self.part, zoom)
    }

    /// Covers a box with its corners as they are, and its edges and middle repeated.
    pub(super) fn frame(
        self,
        canvas: &mut Canvas,
        area: Rect,
        border: i32,
        zoom: i32,
        style: impl Fn(Stamp<'static>) -> Stamp<'static>,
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
            if part.width > 0 && part.height > 0 {
                let to = slice(area, border * zoom, ninth);
                style(Stamp::new(self.sheet, part, zoom)).repeat(canvas, to);
            }
        }
    }

    pub(super) fn centre(self, canvas: &mut Canvas, at: Pixel) {
        self.zoomed(1).centre(canvas, at);
    }
}
