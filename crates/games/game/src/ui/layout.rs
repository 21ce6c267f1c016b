//! How the window is shared out, and at what scales.

use crate::display::{SCREEN, WORLD};
use levelproof_render::Rect;

/// The most pixels that a board is drawn on, which keeps a frame quick.
const LARGEST_BOARD: Rect = Rect::new(0, 0, 1_100, 830);
/// How much larger than its screen's scale a small board may be drawn.
const MAX_BOARD_ZOOM: f64 = 1.5;
/// The most rows that the lower screen takes when it is under the upper.
const TALLEST_LOWER: f64 = 288.0;
/// A whole scale is kept unless the window has room for one this many times as large.
const WASTE: f64 = 1.1;
/// The most that is used of a window's longer side, in lengths of its shorter. The shorter sets the
/// scale and pictures fill the longer, so without this a sliver would need millions of pixels.
const MAX_ASPECT: i32 = 8;

/// A picture's own size, and the part of the window that it covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScaledArea {
    pub(crate) size: Rect,
    pub(crate) area: Rect,
}

impl ScaledArea {
    /// A picture in the middle of a part of the window.
    pub(crate) fn centred(size: Rect, scale: f64, room: Rect) -> Self {
        let [width, height] = [size.width, size.height].map(|it| scaled(it, scale).max(1));
        let (x, y) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        Self { size, area: Rect::new(x, y, width, height) }
    }

    /// The largest picture that a part of the window holds at a scale.
    pub(crate) fn filling(room: Rect, scale: f64) -> Self {
        let [width, height] = [room.width, room.height].map(|it| whole_pixels(it, scale).max(1));
        Self::centred(Rect::new(0, 0, width, height), scale, room)
    }

    /// The picture's pixel at a place in the window, which may be outside it.
    pub(crate) fn pixel(self, (x, y): (i32, i32)) -> (i32, i32) {
        let Self { size, area } = self;
        (
            ((x - area.x) * size.width).div_euclid(area.width),
            ((y - area.y) * size.height).div_euclid(area.height),
        )
    }

    pub(crate) fn in_window(self, part: Rect) -> Rect {
        let across = |length: i32| length * self.area.width / self.size.width;
        let down = |length: i32| length * self.area.height / self.size.height;
        let (x, y) = (self.area.x + across(part.x), self.area.y + down(part.y));
        Rect::new(x, y, across(part.width), down(part.height))
    }
}

fn scaled(length: i32, scale: f64) -> i32 {
    (f64::from(length) * scale).round() as i32
}

/// How many of a picture's pixels fit in a length of the window, which was itself rounded.
pub(crate) fn whole_pixels(length: i32, scale: f64) -> i32 {
    ((f64::from(length) + 0.5) / scale) as i32
}

/// The scale at which a size just fits a room.
pub(crate) fn snug_scale(size: Rect, room: Rect) -> f64 {
    let ratio = |room: i32, size: i32| f64::from(room.max(1)) / f64::from(size.max(1));
    ratio(room.width, size.width).min(ratio(room.height, size.height))
}

/// The window, and what is known of the display that it is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(crate) window: Rect,
    /// Whether the pictures stay sharp at a scale that is not whole.
    pub(crate) is_smooth: bool,
    /// The least side of a button in the window's pixels, or 0 where no finger is expected.
    pub(crate) min_target: i32,
}

/// The parts of the window that a puzzle's two screens have.
pub(crate) struct Split {
    pub(crate) upper: Rect,
    pub(crate) lower: Rect,
    pub(crate) lower_scale: f64,
}

/// The size of a window that fits both games snugly and is comfortable on a display of this size.
pub fn window_size_for((width, height): (i32, i32)) -> (i32, i32) {
    let split = Layout::new((width * 9 / 10, height * 9 / 10)).split();
    let (across, down) = if split.lower.x > 0 { (2, 1) } else { (1, 2) };
    let length = |screens: i32| scaled(screens, split.lower_scale);
    let world = Layout::new((width * 19 / 20, height * 19 / 20)).world().area;
    (length(SCREEN.width * across).max(world.width), length(SCREEN.height * down).max(world.height))
}

impl Layout {
    pub(crate) fn new(size: (i32, i32)) -> Self {
        Self { window: SCREEN, is_smooth: false, min_target: 0 }.resized(size)
    }

    pub(crate) fn resized(self, (width, height): (i32, i32)) -> Self {
        let longest = width.min(height).max(1).saturating_mul(MAX_ASPECT);
        Self { window: Rect::new(0, 0, width.clamp(1, longest), height.clamp(1, longest)), ..self }
    }

    pub(crate) fn is_for_fingers(self) -> bool {
        self.min_target > 0
    }

    /// The scale to use where there is room for this one.
    pub(crate) fn snap(self, scale: f64) -> f64 {
        let is_wasteful = self.is_smooth && scale >= scale.floor() * WASTE;
        if scale < 1.0 || is_wasteful { scale } else { scale.floor() }
    }

    /// Stacks the screens or sets them side by side, whichever shows them larger. The upper takes
    /// all that the lower leaves.
    pub(crate) fn split(self) -> Split {
        let window = self.window;
        let stacked = self.snap(snug_scale(Rect { height: 2 * SCREEN.height, ..SCREEN }, window));
        let paired = self.snap(snug_scale(Rect { width: 2 * SCREEN.width, ..SCREEN }, window));
        if paired > stacked || paired == stacked && window.width > window.height {
            // Words that are large enough give their fraction of a scale to the board.
            let is_ample = paired >= 2.0 && !self.is_for_fingers();
            let lower_scale = if is_ample { paired.floor() } else { paired };
            let width = scaled(SCREEN.width, lower_scale);
            let lower = Rect { x: window.width - width, width, ..window };
            return Split { upper: Rect { width: lower.x, ..window }, lower, lower_scale };
        }
        let spare = window.height - scaled(SCREEN.height, stacked);
        let height = spare.min((TALLEST_LOWER * stacked) as i32);
        let lower = Rect { y: window.height - height, height, ..window };
        Split { upper: Rect { height: lower.y, ..window }, lower, lower_scale: stacked }
    }

    /// A puzzle's upper screen, at the largest scale that shows all of a board. One that no scale
    /// shows whole scrolls.
    pub(crate) fn upper(self, room: Rect, board: Option<(i32, i32)>) -> ScaledArea {
        let usual = self.snap(snug_scale(SCREEN, room));
        let Some((width, height)) = board else { return ScaledArea::filling(room, usual) };
        let snug = snug_scale(Rect::new(0, 0, width, height), room).min(usual * MAX_BOARD_ZOOM);
        let scale = if snug.floor() >= usual {
            snug.floor()
        } else if snug >= usual.min(1.0) {
            self.snap(snug)
        } else {
            let pixels = |area: Rect| f64::from(area.width) * f64::from(area.height);
            (pixels(room) / pixels(LARGEST_BOARD)).sqrt().ceil().min(usual)
        };
        let full = ScaledArea::filling(room, scale).size;
        let size = Rect {
            width: full.width.min(width.max(LARGEST_BOARD.width)),
            height: full.height.min(height.max(LARGEST_BOARD.height)),
            ..full
        };
        ScaledArea::centred(size, scale, room)
    }

    /// A platformer's screen. On an upright phone it is near the top, to leave room beneath.
    pub(crate) fn world(self) -> ScaledArea {
        /// The room beneath that is wanted first, in widths of the window.
        const WANTED: f64 = 1.2;
        let mut place =
            ScaledArea::centred(WORLD, self.snap(snug_scale(WORLD, self.window)), self.window);
        if self.is_upright() {
            let spare = self.window.height - place.area.height;
            place.area.y = (spare - scaled(self.window.width, WANTED)).clamp(0, spare / 6);
        }
        place
    }

    /// Whether a platformer leaves room beneath it for thumbs and menus.
    pub(crate) fn is_upright(self) -> bool {
        self.is_for_fingers() && self.window.height * 6 >= self.window.width * 7
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn screens_stack_in_a_tall_window_and_pair_in_a_wide_one() {
        let areas = |window| {
            let layout = Layout::new(window);
            [layout.upper(layout.split().upper, None).area, layout.split().lower]
        };
        assert_eq!(areas((512, 768)), [Rect::new(0, 0, 512, 384), Rect::new(0, 384, 512, 384)]);
        assert_eq!(
            areas((1920, 1080)),
            [Rect::new(0, 0, 1152, 1080), Rect::new(1152, 0, 768, 1080)]
        );
    }

    #[test]
    fn a_large_board_takes_a_smaller_whole_scale() {
        let scale = |board| {
            let place = Layout::new((1536, 576)).upper(Rect::new(0, 0, 768, 576), Some(board));
            place.area.width / place.size.width
        };
        assert_eq!([(256, 192), (272, 192), (500, 300), (5_000, 300)].map(scale), [3, 2, 1, 1]);
    }

    #[test]
    fn a_platformer_is_scaled_by_a_whole_number_and_never_cut_off() {
        assert_eq!(
            [(1920, 1080), (1572, 720), (1279, 1000), (320, 384)]
                .map(|window| Layout::new(window).world().area),
            [
                Rect::new(0, 0, 1920, 1080),
                Rect::new(146, 0, 1280, 720),
                Rect::new(319, 320, 640, 360),
                Rect::new(0, 102, 320, 180)
            ]
        );
    }

    #[test]
    fn a_page_is_filled_unless_a_whole_scale_nearly_fills_it() {
        let width = |window| Layout { is_smooth: true, ..Layout::new(window) }.world().area.width;
        assert_eq!(
            [(1920, 1080), (1366, 768), (960, 600), (320, 480)].map(width),
            [1920, 1280, 960, 320]
        );
    }

    #[test]
    fn the_first_window_has_room_for_both_games() {
        assert_eq!([(1920, 1080), (1366, 768)].map(window_size_for), [(1536, 720), (1280, 720)]);
    }
}
