//! The controls that are drawn for thumbs: where they lie, and which one a finger holds.

use super::context::Context;
use crate::phrases::Phrase;
use levelproof_platform::Buttons;
use levelproof_render::{Align, Canvas, Colour, Icon, LINE_HEIGHT, Rect, palette};

/// The radius of a control over the picture. One with room of its own is larger.
const RADIUS: i32 = 18;
/// The most that the controls of both thumbs take at their least size.
const CLUSTER: Rect = Rect::new(0, 0, 186, 96);

#[derive(Clone, Copy)]
pub(crate) enum ControlFace {
    Arrow(Icon),
    Word(Phrase),
    /// The corner between two others, which holds both.
    Unseen,
}

#[derive(Clone, Copy)]
pub(crate) enum Thumb {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct TouchControl {
    pub(crate) buttons: Buttons,
    pub(crate) face: ControlFace,
    pub(crate) thumb: Thumb,
    /// How far in and how far up its centre is from that thumb's corner.
    pub(crate) offset: (i32, i32),
}

impl TouchControl {
    pub(crate) fn name(&self) -> Phrase {
        match self.face {
            ControlFace::Word(word) => word,
            ControlFace::Arrow(Icon::Left) => Phrase::LEFT,
            ControlFace::Arrow(Icon::Right) => Phrase::RIGHT,
            ControlFace::Arrow(_) | ControlFace::Unseen => Phrase::DOWN,
        }
    }
}

/// The part of the lower picture whose bottom corners hold the controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TouchLayout {
    pub(crate) area: Rect,
    /// The controls' size, as a percentage of that over the picture.
    pub(crate) percent: i32,
}

impl TouchLayout {
    pub(crate) fn over(area: Rect) -> Self {
        Self { area, percent: 100 }
    }

    /// In room of their own the controls are larger, and lie where thumbs rest rather than at the
    /// very bottom. `min_side` is the side of the smallest target.
    pub(crate) fn within(room: Rect, min_side: i32) -> Self {
        let fitting = (100 * room.width / CLUSTER.width).min(100 * room.height / CLUSTER.height);
        let percent = (100 * min_side / RADIUS).min(fitting).max(100);
        let lift = (room.height - CLUSTER.height * percent / 100).max(0) / 3;
        Self { area: Rect { height: room.height - lift, ..room }, percent }
    }

    /// The first row that a control may take.
    pub(crate) fn top(self) -> i32 {
        self.area.bottom() - CLUSTER.height * self.percent / 100
    }

    /// The square around each control that is drawn.
    pub(crate) fn areas(
        self,
        controls: &[TouchControl],
    ) -> impl Iterator<Item = (&TouchControl, Rect)> {
        let seen = controls.iter().filter(|control| !matches!(control.face, ControlFace::Unseen));
        seen.map(move |control| {
            let ((x, y), radius) = (self.centre(control), self.radius());
            (control, Rect::spanning((x - radius, y - radius), (x + radius, y + radius)))
        })
    }

    fn radius(self) -> i32 {
        RADIUS * self.percent / 100
    }

    fn centre(self, control: &TouchControl) -> (i32, i32) {
        let [across, up] = [control.offset.0, control.offset.1].map(|it| it * self.percent / 100);
        let x = match control.thumb {
            Thumb::Left => self.area.x + across,
            Thumb::Right => self.area.right() - across,
        };
        (x, self.area.bottom() - up)
    }

    /// A thumb is not exact, so the nearest control counts, from well outside it and beyond the
    /// layout.
    pub(crate) fn held_at(self, controls: &[TouchControl], (x, y): (i32, i32)) -> Option<Buttons> {
        let (x, y) = (x.clamp(self.area.x, self.area.right()), y.min(self.area.bottom()));
        let distances = controls.iter().map(|control| {
            let centre = self.centre(control);
            (control.buttons, f64::from(centre.0 - x).hypot(f64::from(centre.1 - y)))
        });
        let (buttons, distance) = distances.min_by(|one, other| one.1.total_cmp(&other.1))?;
        (distance <= f64::from(2 * self.radius())).then_some(buttons)
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, controls: &[TouchControl], context: &Context) {
        for control in
            controls.iter().filter(|control| !matches!(control.face, ControlFace::Unseen))
        {
            let at @ (x, y) = self.centre(control);
            let [red, green, blue, _] = if context.input_buffer.is_down(control.buttons) {
                palette::GOLD
            } else {
                palette::MIST
            };
            // Over the picture they let it show through.
            let (rim, face) = if self.percent > 100 { (230, 190) } else { (60, 120) };
            disc(canvas, at, self.radius(), [red, green, blue, rim]);
            disc(canvas, at, self.radius() - 2, [0x12, 0x0e, 0x1e, face]);
            ring(canvas, at, self.radius(), [red, green, blue, 255]);
            match control.face {
                ControlFace::Unseen => {}
                ControlFace::Arrow(icon) => {
                    let mut arrow = Canvas::new(Icon::SIZE, Icon::SIZE, [0; 4]);
                    arrow.icon(icon, (0, 0), true);
                    let arrow = arrow.enlarged((self.percent + 50) / 100);
                    let half = arrow.bounds().width / 2;
                    canvas.paste(&arrow, (x - half, y - half));
                }
                ControlFace::Word(word) => canvas.text(
                    context.say(word),
                    (x + 1, y - LINE_HEIGHT / 2),
                    Align::Centre,
                    palette::CREAM,
                ),
            }
        }
    }
}

/// How far a row of a disc reaches to each side of the middle column, or -1 if it is past the disc.
fn reach(radius: i32, row: i32) -> i32 {
    // A pixel is inside if x² + y² < (r + ½)², which in integers is x² + y² ≤ r² + r.
    (radius * radius + radius - row * row).checked_isqrt().unwrap_or(-1)
}

fn ring(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, colour: Colour) {
    for row in -radius..=radius {
        let (outer, inner) = (reach(radius, row), reach(radius - 1, row));
        for left in [x - outer, x + inner + 1] {
            canvas.fill(Rect::new(left, y + row, outer - inner, 1), colour);
        }
    }
}

fn disc(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, colour: Colour) {
    for row in -radius..=radius {
        let half = reach(radius, row);
        canvas.fill(Rect::new(x - half, y + row, 2 * half + 1, 1), colour);
    }
}
