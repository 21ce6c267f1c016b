//! Where the top screen's pictures, buttons and touch controls lie in the window.

use super::button::Button;
use super::layout::{Layout, ScaledArea, Split, snug_scale, whole_pixels};
use super::stretch::StretchedScreen;
use super::touch::TouchLayout;
use crate::display::{OVERLAY, SCREEN};
use levelproof_render::Rect;

/// Around what has no frame of its own, in the lower picture's pixels.
const MARGIN: i32 = 6;
/// The width of a level's menu button before it is made larger for fingers.
const MIN_CORNER: i32 = 18;

/// Where everything of the top screen lies in the window.
pub(crate) struct Arrangement {
    pub(crate) upper: ScaledArea,
    pub(crate) lower: ScaledArea,
    pub(crate) stretched: StretchedScreen,
    /// Where the stretched screen is on the lower picture. This and all that follow are in its
    /// pixels.
    pub(crate) origin: (i32, i32),
    pub(crate) buttons: Vec<Button>,
    pub(crate) touch_layout: TouchLayout,
    /// The room for words between a level's picture and its controls.
    pub(crate) caption: Option<Rect>,
    /// The parts that neither the stretched screen nor a platformer would fill.
    pub(crate) surround: Vec<Rect>,
}

impl Arrangement {
    fn new(
        upper: ScaledArea,
        lower: ScaledArea,
        stretched: StretchedScreen,
        origin @ (x, y): (i32, i32),
    ) -> Self {
        let mut buttons = stretched.buttons.clone();
        for Button { area, .. } in &mut buttons {
            (area.x, area.y) = (area.x + x, area.y + y);
        }
        let touch_layout = TouchLayout::over(lower.size);
        Self {
            upper,
            lower,
            stretched,
            origin,
            buttons,
            touch_layout,
            caption: None,
            surround: Vec::new(),
        }
    }

    pub(crate) fn button_at(&self, at: (i32, i32)) -> Option<usize> {
        let at = self.lower.pixel(at);
        self.buttons.iter().position(|button| button.enabled && button.area.contains(at))
    }

    /// Fills the window above and below a platformer, if it is upright.
    fn surrounding_world(mut self, layout: Layout) -> Self {
        if layout.is_upright() {
            let edge = |y| self.lower.pixel((0, y)).1;
            let (top, bottom) = (edge(self.upper.area.y), edge(self.upper.area.bottom()));
            let size = self.lower.size;
            let bands = [
                Rect { height: top + 1, ..size },
                Rect { y: bottom, height: size.height - bottom, ..size },
            ];
            self.surround = bands.into_iter().filter(|band| band.height > 1).collect();
        }
        self
    }
}

/// A stretched screen, and the scale and part of the window that it was made for.
struct FittedScreen {
    stretched: StretchedScreen,
    scale: f64,
    room: Rect,
}

impl Layout {
    /// A button's least side at a scale, with a pixel to spare for rounding.
    fn min_side_at(target: i32, scale: f64) -> i32 {
        (f64::from(target + target.signum()) / scale).ceil() as i32
    }

    /// Gives up a little scale first, then the better rooms, then more scale, and the size of the
    /// buttons last.
    fn fit(self, source: Rect, buttons: &[Button], rooms: &[Rect], most: f64) -> FittedScreen {
        /// How much of its largest scale a stretched screen keeps, in a first round of tries and a
        /// second.
        const SHARES: [f64; 2] = [0.8, 0.45];
        let targets = (0..=8).rev().map(|eighths| self.min_target * eighths / 8);
        let mut tries = targets.flat_map(|target| SHARES.map(|share| (target, share)));
        let fit = tries.find_map(|(target, share)| {
            rooms.iter().find_map(|&room| {
                self.scales(most.min(snug_scale(source, room)), share).find_map(|scale| {
                    let min_side = Self::min_side_at(target, scale);
                    let stretched = StretchedScreen::new(source, buttons.to_vec(), min_side);
                    let fits = stretched.size().height <= whole_pixels(room.height, scale);
                    fits.then_some(FittedScreen { stretched, scale, room })
                })
            })
        });
        fit.unwrap_or_else(|| {
            let (stretched, room) = (StretchedScreen::new(source, buttons.to_vec(), 0), rooms[0]);
            FittedScreen { stretched, scale: snug_scale(source, room), room }
        })
    }

    /// The scales that can be shown, from the largest down to a share of it.
    fn scales(self, largest: f64, share: f64) -> impl Iterator<Item = f64> {
        const SMOOTH_STEP: f64 = 0.98;
        let first = if self.is_smooth { largest } else { self.snap(largest) };
        let smaller =
            move |scale: &f64| Some(if self.is_smooth { scale * SMOOTH_STEP } else { scale - 1.0 });
        std::iter::successors(Some(first), smaller).take_while(move |&it| it >= first * share)
    }

    /// A puzzle's two screens.
    pub(crate) fn pair(
        self,
        own: Rect,
        buttons: &[Button],
        board: Option<(i32, i32)>,
    ) -> Arrangement {
        let Split { mut upper, lower, lower_scale } = self.split();
        // A tall menu may take up to half of the room of a screen above it.
        let rooms = [0, lower.y / 4, lower.y / 2].map(|taken| Rect {
            y: lower.y - taken,
            height: lower.height + taken,
            ..lower
        });
        let FittedScreen { stretched, scale, room } = self.fit(own, buttons, &rooms, lower_scale);
        upper.height -= lower.y - room.y;
        let (lower, size) = (ScaledArea::filling(room, scale), stretched.size());
        let origin = ((lower.size.width - size.width) / 2, (lower.size.height - size.height) / 2);
        let pair = Arrangement::new(self.upper(upper, board), lower, stretched, origin);
        Arrangement { surround: vec![lower.size], ..pair }
    }

    /// A platformer's own layer, or a menu over its middle, where no finger is expected.
    pub(crate) fn over_world(self, own: Rect, buttons: Vec<Button>) -> Arrangement {
        let world = self.world();
        let lower = if own == OVERLAY {
            ScaledArea { size: OVERLAY, ..world }
        } else {
            let scale = snug_scale(own, self.window).min(snug_scale(OVERLAY, world.area).max(1.0));
            ScaledArea::centred(own, self.snap(scale), self.window)
        };
        Arrangement::new(world, lower, StretchedScreen::new(own, buttons, 0), (0, 0))
    }

    pub(crate) fn caption(self) -> Option<Rect> {
        self.is_upright().then(|| self.level_for_fingers(Vec::new()).caption).flatten()
    }

    /// A level that is played with thumbs. Its controls and buttons go to whatever room the picture
    /// leaves.
    pub(crate) fn level_for_fingers(self, buttons: Vec<Button>) -> Arrangement {
        let world = self.world();
        let scale = snug_scale(OVERLAY, world.area);
        let lower = ScaledArea::filling(self.window, scale);
        let min_side = Self::min_side_at(self.min_target, scale);
        let origin =
            lower.pixel((world.area.x + scale as i32 / 2, world.area.y + scale as i32 / 2));
        let mut level =
            Arrangement::new(world, lower, StretchedScreen::new(OVERLAY, buttons, 0), origin);
        let picture = Rect { x: origin.0, y: origin.1, ..OVERLAY };
        let mut corner = (lower.size.right(), picture.y);
        if self.is_upright() {
            corner = (corner.0 - MARGIN, picture.bottom() + MARGIN);
            let top = corner.1 + min_side;
            level.touch_layout = TouchLayout::within(
                Rect { y: top, height: lower.size.height - top, ..lower.size },
                min_side,
            );
            let gap =
                Rect { y: corner.1, height: level.touch_layout.top() - corner.1, ..lower.size };
            // It is in the middle, and clear of the menu's button.
            let caption = gap.inset(min_side.max(MIN_CORNER) + 2 * MARGIN, 0);
            level.caption = Some(caption).filter(|it| it.width > 0 && it.height > 0);
        }
        for Button { area, .. } in &mut level.buttons {
            let (width, height) = (area.width.max(min_side), area.height.max(min_side));
            *area = Rect::new(corner.0 - width, corner.1, width, height);
            corner.0 = area.x - MARGIN;
        }
        level.surrounding_world(self)
    }

    /// A platformer's menu for fingers. `drawn` is the part of its own canvas that it draws on.
    pub(crate) fn menu_for_fingers(
        self,
        drawn: Option<Rect>,
        mut buttons: Vec<Button>,
        is_centred: bool,
    ) -> Arrangement {
        let (world, window) = (self.world(), self.window);
        if drawn.is_none() && self.is_upright() {
            // Bare buttons were kept narrow to show the picture, which they no longer cover.
            for Button { area, .. } in &mut buttons {
                (area.x, area.width) = (area.x * 3 / 2, area.width * 3 / 2);
            }
        }
        let parts = buttons.iter().map(|button| button.area).chain(drawn);
        let source = parts.reduce(Rect::hull).unwrap_or(OVERLAY);
        let top = world.area.bottom();
        let fit = if self.is_upright() {
            let rooms = [Rect { y: top, height: window.height - top, ..window }, window];
            self.fit(source, &buttons, &rooms, snug_scale(SCREEN, window))
        } else {
            self.fit(source, &buttons, &[window], snug_scale(OVERLAY, world.area))
        };
        let (lower, size) = (ScaledArea::filling(window, fit.scale), fit.stretched.size());
        let spare = (lower.size.width - size.width, lower.size.height - size.height);
        let (x, y) = if self.is_upright() {
            let top = lower.pixel((0, fit.room.y)).1.max(0);
            // Just under the picture it is clear of thumbs that are still on the controls.
            (spare.0 / 2, top + ((spare.1 - top) / 2).min(2 * MARGIN))
        } else {
            let middle = ScaledArea { size: OVERLAY, ..world }.in_window(source).centre();
            let (x, y) = lower.pixel(middle);
            // In the middle it is between them.
            (if is_centred { spare.0 / 2 } else { x - size.width / 2 }, y - size.height / 2)
        };
        let origin = (x.min(spare.0).max(0), y.min(spare.1).max(0));
        Arrangement::new(world, lower, fit.stretched, origin).surrounding_world(self)
    }
}
