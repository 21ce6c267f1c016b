//! Where the two screens lie in the window.

use levelproof_render::Rect;

/// The size of each screen.
pub(crate) const SCREEN: Rect = Rect::new(0, 0, 256, 192);

/// The space around and between the screens, in their own pixels, when there is room for it.
const GAP: i32 = 4;
/// The most pixels that a board is drawn on, which keeps a frame quick.
const LARGEST_BOARD: i32 = 1_100 * 830;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub(super) scale: i32,
    pub(super) upper: Rect,
    pub(super) lower: Rect,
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

/// The size of a window that fits the screens snugly and is comfortable on a display of this size.
pub fn window_size_for((width, height): (i32, i32)) -> (i32, i32) {
    let (scale, (across, down)) = arrangement((width * 9 / 10, height * 9 / 10));
    let length = |screen: i32, count: i32| (screen * count + GAP * (count + 1)) * scale;
    (length(SCREEN.width, across), length(SCREEN.height, down))
}

impl Layout {
    pub(super) fn new(window: (i32, i32)) -> Self {
        let (scale, (across, down)) = arrangement(window);
        let (width, height) = (SCREEN.width * scale, SCREEN.height * scale);
        let spare = ((window.0 - width * across).max(0), (window.1 - height * down).max(0));
        let gap = (if across == 2 { spare.0 } else { spare.1 }).min(GAP * scale);
        let step = ((width + gap) * (across - 1), (height + gap) * (down - 1));
        let upper = Rect::new(
            (spare.0 - gap * (across - 1)) / 2,
            (spare.1 - gap * (down - 1)) / 2,
            width,
            height,
        );
        Self { scale, upper, lower: Rect { x: upper.x + step.0, y: upper.y + step.1, ..upper } }
    }

    /// The largest whole scale at which the upper screen shows a board whole, or failing that the most of it.
    pub(super) fn board_scale(&self, (width, height): (i32, i32)) -> i32 {
        let Rect { width: room_across, height: room_down, .. } = self.upper;
        let affordable = (1..=self.scale)
            .find(|scale| (room_across / scale) * (room_down / scale) <= LARGEST_BOARD);
        (room_across / width)
            .min(room_down / height)
            .clamp(affordable.unwrap_or(self.scale), self.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn screens_stack_in_a_tall_window_and_pair_in_a_wide_one() {
        let tall = Layout::new((512, 768));
        assert_eq!(
            (tall.scale, tall.upper, tall.lower),
            (2, Rect::new(0, 0, 512, 384), Rect::new(0, 384, 512, 384))
        );
        let wide = Layout::new((1920, 1080));
        assert_eq!(
            (wide.scale, wide.upper, wide.lower),
            (3, Rect::new(186, 252, 768, 576), Rect::new(966, 252, 768, 576))
        );
    }

    #[test]
    fn a_large_board_takes_a_smaller_whole_scale() {
        let layout = Layout::new((1920, 1080));
        assert_eq!(
            [(256, 192), (272, 192), (500, 300), (5_000, 300)].map(|size| layout.board_scale(size)),
            [3, 2, 1, 1]
        );
    }
}
