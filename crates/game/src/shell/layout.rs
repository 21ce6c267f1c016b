//! Where the two pictures lie in the window.

use levelproof_render::{Rect, platform};

/// The size of each of a puzzle's two screens.
pub(crate) const SCREEN: Rect = Rect::new(0, 0, 256, 192);
/// The size of a platformer's one screen.
pub(crate) const WORLD: Rect = platform::Stage::SCREEN;
/// The words and buttons that lie over [`WORLD`], in pixels as large as its art's.
pub(crate) const OVERLAY: Rect = Rect::new(0, 0, WORLD.width / 2, WORLD.height / 2);

/// The space around and between the screens, in their own pixels, when there is room for it.
const GAP: i32 = 4;
/// The most pixels that a board is drawn on, which keeps a frame quick.
const LARGEST_BOARD: i32 = 1_100 * 830;

/// A picture's own size, and the part of the window that it covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub(super) size: Rect,
    pub(super) area: Rect,
}

impl Place {
    /// The picture's pixel at a place in the window, which may be outside it.
    pub(super) fn pixel(self, (x, y): (i32, i32)) -> (i32, i32) {
        let Self { size, area } = self;
        (
            ((x - area.x) * size.width).div_euclid(area.width),
            ((y - area.y) * size.height).div_euclid(area.height),
        )
    }

    pub(super) fn in_window(self, part: Rect) -> Rect {
        let across = |length: i32| length * self.area.width / self.size.width;
        let down = |length: i32| length * self.area.height / self.size.height;
        let (x, y) = (self.area.x + across(part.x), self.area.y + down(part.y));
        Rect::new(x, y, across(part.width), down(part.height))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    window: (i32, i32),
}

/// The scale, and the screens across and down, that make the most of a window.
fn arrangement((width, height): (i32, i32)) -> (i32, (i32, i32)) {
    let fit = |screens: (i32, i32)| {
        ((width / (SCREEN.width * screens.0)).min(height / (SCREEN.height * screens.1)), screens)
    };
    let (stacked, wide) = (fit((1, 2)), fit((2, 1)));
    let (scale, screens) =
        if wide.0 > stacked.0 || wide.0 == stacked.0 && width > height { wide } else { stacked };
    (scale.max(1), screens)
}

/// The size of a window that fits both games snugly and is comfortable on a display of this size.
pub fn window_size_for((width, height): (i32, i32)) -> (i32, i32) {
    let (scale, (across, down)) = arrangement((width * 9 / 10, height * 9 / 10));
    let length = |screen: i32, count: i32| (screen * count + GAP * (count + 1)) * scale;
    let world = Layout::new((width * 19 / 20, height * 19 / 20)).world().area;
    (length(SCREEN.width, across).max(world.width), length(SCREEN.height, down).max(world.height))
}

/// The window, enlarged until the next whole scale fits it, unless the last one nearly fills it.
pub(super) fn filled_size((width, height): (i32, i32), is_wide: bool) -> (i32, i32) {
    const WASTE: f64 = 1.1;
    let (width, height) = (f64::from(width.max(1)), f64::from(height.max(1)));
    let fit = |across: i32, down: i32| (width / f64::from(across)).min(height / f64::from(down));
    let scale = if is_wide {
        fit(WORLD.width, WORLD.height)
    } else {
        fit(2 * SCREEN.width + GAP, SCREEN.height).max(fit(SCREEN.width, 2 * SCREEN.height + GAP))
    };
    let growth = if scale < scale.floor() * WASTE { 1.0 } else { scale.ceil() / scale };
    ((width * growth).round() as i32, (height * growth).round() as i32)
}

impl Layout {
    pub(super) fn new((width, height): (i32, i32)) -> Self {
        Self { window: (width.max(1), height.max(1)) }
    }

    /// A puzzle's upper and lower screens. A board too large for one is drawn on more pixels.
    pub(super) fn pair(self, board: Option<(i32, i32)>) -> [Place; 2] {
        let (window, (scale, (across, down))) = (self.window, arrangement(self.window));
        let (width, height) = (SCREEN.width * scale, SCREEN.height * scale);
        let spare = ((window.0 - width * across).max(0), (window.1 - height * down).max(0));
        let gap = (if across == 2 { spare.0 } else { spare.1 }).min(GAP * scale);
        let step = ((width + gap) * (across - 1), (height + gap) * (down - 1));
        let room = Rect::new(
            (spare.0 - gap * (across - 1)) / 2,
            (spare.1 - gap * (down - 1)) / 2,
            width,
            height,
        );
        let fine = board.map_or(scale, |board| board_scale(board, scale));
        let size = Rect::new(0, 0, width / fine, height / fine);
        let area = Rect { width: size.width * fine, height: size.height * fine, ..room };
        let lower = Rect { x: room.x + step.0, y: room.y + step.1, ..room };
        [Place { size, area }, Place { size: SCREEN, area: lower }]
    }

    /// A platformer's screen. Only a window too small for it gets a scale that is not whole.
    pub(super) fn world(self) -> Place {
        let (width, height) = self.window;
        let shown = match (width / WORLD.width).min(height / WORLD.height) {
            0 => width.min(height * WORLD.width / WORLD.height).max(2),
            scale => WORLD.width * scale,
        };
        Place { size: WORLD, area: self.centred(shown, shown * WORLD.height / WORLD.width) }
    }

    pub(super) fn overlay(self) -> Place {
        Place { size: OVERLAY, ..self.world() }
    }

    /// A menu of [`SCREEN`]'s size, over the middle of a platformer's screen.
    pub(super) fn dialog(self) -> Place {
        let most = self.world().area.width / OVERLAY.width;
        let scale = (self.window.1 / SCREEN.height).min(most).max(1);
        Place { size: SCREEN, area: self.centred(SCREEN.width * scale, SCREEN.height * scale) }
    }

    fn centred(self, width: i32, height: i32) -> Rect {
        Rect::new((self.window.0 - width) / 2, (self.window.1 - height) / 2, width, height)
    }
}

/// The largest whole scale at which a screen shows a board whole, or failing that the most of it.
fn board_scale((width, height): (i32, i32), usual: i32) -> i32 {
    let (across, down) = (SCREEN.width * usual, SCREEN.height * usual);
    let affordable = (1..=usual).find(|scale| (across / scale) * (down / scale) <= LARGEST_BOARD);
    (across / width).min(down / height).clamp(affordable.unwrap_or(usual), usual)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn screens_stack_in_a_tall_window_and_pair_in_a_wide_one() {
        let areas = |window| Layout::new(window).pair(None).map(|place| place.area);
        assert_eq!(areas((512, 768)), [Rect::new(0, 0, 512, 384), Rect::new(0, 384, 512, 384)]);
        assert_eq!(
            areas((1920, 1080)),
            [Rect::new(186, 252, 768, 576), Rect::new(966, 252, 768, 576)]
        );
    }

    #[test]
    fn a_large_board_takes_a_smaller_whole_scale() {
        assert_eq!(
            [(256, 192), (272, 192), (500, 300), (5_000, 300)].map(|size| board_scale(size, 3)),
            [3, 2, 1, 1]
        );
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
        let sizes = [(1920, 1080), (1366, 768), (960, 600), (320, 480)];
        assert_eq!(
            sizes.map(|window| filled_size(window, true)),
            [(1920, 1080), (1366, 768), (1280, 800), (640, 960)]
        );
        assert_eq!(filled_size((960, 600), false), (1032, 645));
    }

    #[test]
    fn the_first_window_has_room_for_both_games() {
        assert_eq!([(1920, 1080), (1366, 768)].map(window_size_for), [(1572, 720), (1280, 720)]);
    }
}
