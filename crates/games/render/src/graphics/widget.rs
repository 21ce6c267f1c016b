//! The boxes and icons that menus are made of.

use crate::sheets::UI;
use crate::{Canvas, Rect};

/// The look of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "see `art/README.md`")]
pub enum BoxStyle {
    Panel,
    Parchment,
    Button,
    Focused,
    Disabled,
    Well,
    Plate,
    Toast,
}

/// A picture of 12×12 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "see `art/README.md`")]
#[rustfmt::skip]
pub enum Icon {
    Undo, Redo, Restart, Hint, Menu, Play, Star, EmptyStar,
    Padlock, Tick, Cross, Key, Pointer, Left, Right, Down,
    Gear, Speaker, Note, Keyboard, Gamepad, Globe, Door, Scroll,
    Grid, Film, Lantern, Boot, Crate, Fogling, Warning, Hourglass,
    Pencil, Infinity, Skip,
}

impl Icon {
    /// The side of every icon.
    pub const SIZE: i32 = 12;
}

const CORNER: i32 = 8;

/// The pieces along one side of a box: where each goes, where in the sheet it is, and its length.
fn slices(length: i32) -> impl Iterator<Item = (i32, i32, i32)> {
    let corner = CORNER.min(length / 2);
    let middle = (corner..length - corner)
        .step_by(CORNER as usize)
        .map(move |at| (at, CORNER, CORNER.min(length - corner - at)));
    [(0, 0, corner), (length - corner, 3 * CORNER - corner, corner)].into_iter().chain(middle)
}

impl Canvas {
    /// Draws a box of any size.
    pub fn framed_box(&mut self, area: Rect, style: BoxStyle) {
        for (y, sheet_y, height) in slices(area.height) {
            for (x, sheet_x, width) in slices(area.width) {
                let part = Rect::new(style as i32 * 3 * CORNER + sheet_x, sheet_y, width, height);
                self.blit(&UI, part, (area.x + x, area.y + y));
            }
        }
    }

    /// Draws an icon, faintly unless `lit`.
    pub fn icon(&mut self, icon: Icon, at: (i32, i32), lit: bool) {
        let (column, row) = (icon as i32 % 16, icon as i32 / 16);
        let part =
            Rect::new(column * Icon::SIZE, 3 * CORNER + row * Icon::SIZE, Icon::SIZE, Icon::SIZE);
        self.blit_as(&UI, part, at, |[red, green, blue, alpha]| {
            [red, green, blue, if lit { alpha } else { alpha / 3 }]
        });
    }

    /// Covers an area with the pattern that lies behind menus.
    pub fn wallpaper(&mut self, area: Rect) {
        const PATTERN: Rect = Rect::new(0, 60, 16, 16);
        for y in (area.y..area.bottom()).step_by(PATTERN.height as usize) {
            for x in (area.x..area.right()).step_by(PATTERN.width as usize) {
                let (width, height) =
                    (PATTERN.width.min(area.right() - x), PATTERN.height.min(area.bottom() - y));
                self.blit(&UI, Rect { width, height, ..PATTERN }, (x, y));
            }
        }
    }
}
