//! Where the top screen's pictures, buttons and touch controls lie in the window.

use super::deck::Deck;
use super::layout::{Layout, Place, Split, snug_scale, whole_pixels};
use super::sheet::{Sheet, drawn_part};
use super::{Button, OVERLAY, SCREEN, Shell};
use levelproof_render::{Canvas, Rect};

/// Around what has no frame of its own, in the lower picture's pixels.
const MARGIN: i32 = 6;
/// The width of a level's menu button before it is made larger for fingers.
const MIN_CORNER: i32 = 18;

pub(super) struct Arrangement {
    pub(super) upper: Place,
    pub(super) lower: Place,
    pub(super) sheet: Sheet,
    /// Where the sheet is on the lower picture. This and all that follow are in its pixels.
    pub(super) origin: (i32, i32),
    pub(super) buttons: Vec<Button>,
    pub(super) deck: Deck,
    /// The room for words between a level's picture and its controls.
    pub(super) caption: Option<Rect>,
    /// The parts that neither the sheet nor a platformer would fill.
    pub(super) surround: Vec<Rect>,
}

impl Arrangement {
    fn new(upper: Place, lower: Place, sheet: Sheet, origin @ (x, y): (i32, i32)) -> Self {
        let mut buttons = sheet.buttons.clone();
        for Button { area, .. } in &mut buttons {
            (area.x, area.y) = (area.x + x, area.y + y);
        }
        let deck = Deck::over(lower.size);
        Self { upper, lower, sheet, origin, buttons, deck, caption: None, surround: Vec::new() }
    }

    pub(super) fn button_at(&self, at: (i32, i32)) -> Option<usize> {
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

/// A sheet, and the scale and part of the window that it was made for.
struct Fit {
    sheet: Sheet,
    scale: f64,
    room: Rect,
}

impl Layout {
    /// A button's least side at a scale, with a pixel to spare for rounding.
    fn least_side(target: i32, scale: f64) -> i32 {
        (f64::from(target + target.signum()) / scale).ceil() as i32
    }

    /// Gives up a little scale first, then the better rooms, then more scale, and the size of the
    /// buttons last.
    fn fit(self, source: Rect, buttons: &[Button], rooms: &[Rect], most: f64) -> Fit {
        /// How much of its largest scale a sheet keeps, in a first round of tries and a second.
        const SHARES: [f64; 2] = [0.8, 0.45];
        let targets = (0..=8).rev().map(|eighths| self.least_target * eighths / 8);
        let mut tries = targets.flat_map(|target| SHARES.map(|share| (target, share)));
        let fit = tries.find_map(|(target, share)| {
            rooms.iter().find_map(|&room| {
                self.scales(most.min(snug_scale(source, room)), share).find_map(|scale| {
                    let least = Self::least_side(target, scale);
                    let sheet = Sheet::new(source, buttons.to_vec(), least);
                    let fits = sheet.size().height <= whole_pixels(room.height, scale);
                    fits.then_some(Fit { sheet, scale, room })
                })
            })
        });
        fit.unwrap_or_else(|| {
            let (sheet, room) = (Sheet::new(source, buttons.to_vec(), 0), rooms[0]);
            Fit { sheet, scale: snug_scale(source, room), room }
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
    fn pair(self, own: Rect, buttons: &[Button], board: Option<(i32, i32)>) -> Arrangement {
        let Split { mut upper, lower, lower_scale } = self.split();
        // A tall menu may take up to half of the room of a screen above it.
        let rooms = [0, lower.y / 4, lower.y / 2].map(|taken| Rect {
            y: lower.y - taken,
            height: lower.height + taken,
            ..lower
        });
        let Fit { sheet, scale, room } = self.fit(own, buttons, &rooms, lower_scale);
        upper.height -= lower.y - room.y;
        let (lower, size) = (Place::filling(room, scale), sheet.size());
        let origin = ((lower.size.width - size.width) / 2, (lower.size.height - size.height) / 2);
        let pair = Arrangement::new(self.upper(upper, board), lower, sheet, origin);
        Arrangement { surround: vec![lower.size], ..pair }
    }

    /// A platformer's own layer, or a menu over its middle, where no finger is expected.
    fn over_world(self, own: Rect, buttons: Vec<Button>) -> Arrangement {
        let world = self.world();
        let lower = if own == OVERLAY {
            Place { size: OVERLAY, ..world }
        } else {
            let scale = snug_scale(own, self.window).min(snug_scale(OVERLAY, world.area).max(1.0));
            Place::centred(own, self.snap(scale), self.window)
        };
        Arrangement::new(world, lower, Sheet::new(own, buttons, 0), (0, 0))
    }

    pub(super) fn caption(self) -> Option<Rect> {
        self.is_upright().then(|| self.level_for_fingers(Vec::new()).caption).flatten()
    }

    /// A level that is played with thumbs. Its controls and buttons go to whatever room the picture
    /// leaves.
    fn level_for_fingers(self, buttons: Vec<Button>) -> Arrangement {
        let world = self.world();
        let scale = snug_scale(OVERLAY, world.area);
        let lower = Place::filling(self.window, scale);
        let least = Self::least_side(self.least_target, scale);
        let origin =
            lower.pixel((world.area.x + scale as i32 / 2, world.area.y + scale as i32 / 2));
        let mut level = Arrangement::new(world, lower, Sheet::new(OVERLAY, buttons, 0), origin);
        let picture = Rect { x: origin.0, y: origin.1, ..OVERLAY };
        let mut corner = (lower.size.right(), picture.y);
        if self.is_upright() {
            corner = (corner.0 - MARGIN, picture.bottom() + MARGIN);
            let top = corner.1 + least;
            level.deck =
                Deck::within(Rect { y: top, height: lower.size.height - top, ..lower.size }, least);
            let gap = Rect { y: corner.1, height: level.deck.top() - corner.1, ..lower.size };
            // It is in the middle, and clear of the menu's button.
            let caption = gap.inset(least.max(MIN_CORNER) + 2 * MARGIN, 0);
            level.caption = Some(caption).filter(|it| it.width > 0 && it.height > 0);
        }
        for Button { area, .. } in &mut level.buttons {
            let (width, height) = (area.width.max(least), area.height.max(least));
            *area = Rect::new(corner.0 - width, corner.1, width, height);
            corner.0 = area.x - MARGIN;
        }
        level.surrounding_world(self)
    }

    /// A platformer's menu for fingers. `drawn` is the part of its own canvas that it draws on.
    fn menu_for_fingers(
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
        let (lower, size) = (Place::filling(window, fit.scale), fit.sheet.size());
        let spare = (lower.size.width - size.width, lower.size.height - size.height);
        let (x, y) = if self.is_upright() {
            let top = lower.pixel((0, fit.room.y)).1.max(0);
            // Just under the picture it is clear of thumbs that are still on the controls.
            (spare.0 / 2, top + ((spare.1 - top) / 2).min(2 * MARGIN))
        } else {
            let middle = Place { size: OVERLAY, ..world }.in_window(source).centre();
            let (x, y) = lower.pixel(middle);
            // In the middle it is between them.
            (if is_centred { spare.0 / 2 } else { x - size.width / 2 }, y - size.height / 2)
        };
        let origin = (x.min(spare.0).max(0), y.min(spare.1).max(0));
        Arrangement::new(world, lower, fit.sheet, origin).surrounding_world(self)
    }
}

impl Shell {
    /// All that the top screen draws on its lower canvas, at the size that it knows.
    pub fn draw_own(&self) -> Canvas {
        let (screen, size) = (&self.top().screen, self.own_size());
        let mut canvas = Canvas::new(size.width, size.height, [0; 4]);
        screen.draw_lower(&mut canvas, &self.context);
        canvas
    }

    fn own_size(&self) -> Rect {
        let screen = &self.top().screen;
        if screen.is_wide() {
            OVERLAY
        } else {
            Rect { height: screen.height(&self.context), ..SCREEN }
        }
    }

    pub(super) fn arrange(&self) -> Arrangement {
        let (layout, screen) = (self.context.layout, &self.top().screen);
        let buttons = screen.list(&self.context);
        let layers = || self.stack.iter().rev();
        if !layers().any(|layer| layer.screen.is_wide()) {
            let board = layers().find_map(|layer| layer.screen.board_size(layer.focus));
            layout.pair(self.own_size(), &buttons, board)
        } else if !layout.is_for_fingers() {
            layout.over_world(self.own_size(), buttons)
        } else if screen.is_real_time() {
            layout.level_for_fingers(buttons)
        } else {
            let is_centred = !screen.is_wide() || layers().any(|it| it.screen.is_real_time());
            layout.menu_for_fingers(drawn_part(&self.draw_own()), buttons, is_centred)
        }
    }
}
