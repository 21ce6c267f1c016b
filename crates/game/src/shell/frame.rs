//! What the game shows, as pixels and as words.

use super::{FADE_TIME, SCREEN, Shell};
use levelproof_render::{Canvas, Rect, palette};

/// One screen's picture, and where in the window it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// The picture.
    pub canvas: Canvas,
    /// A whole multiple of the picture's size.
    pub area: Rect,
}

/// The top screen in words.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// What kind of screen it is, such as `title`, `level` or `question`.
    pub screen: &'static str,
    /// Its heading, and then its other text.
    pub words: Vec<String>,
    /// Its buttons.
    pub buttons: Vec<ButtonView>,
}

/// A button in words.
#[derive(Clone, Debug, PartialEq)]
pub struct ButtonView {
    /// What it says.
    pub label: String,
    /// Its value, if it has one.
    pub detail: String,
    /// Where it is in the window.
    pub area: Rect,
    /// Whether it can be pressed.
    pub enabled: bool,
    /// Whether the confirm key would press it.
    pub focused: bool,
}

fn darken(canvas: &mut Canvas, amount: u8) {
    let [red, green, blue, _] = palette::INK;
    canvas.fill(canvas.bounds(), [red, green, blue, amount]);
}

impl Shell {
    /// The upper and lower screens, or `None` if they are as they were when last asked for.
    pub fn frame(&mut self) -> Option<[Panel; 2]> {
        std::mem::take(&mut self.is_stale).then(|| self.draw())
    }

    /// The upper and lower screens, changed or not.
    pub fn draw(&self) -> [Panel; 2] {
        let (area, _, size) = self.upper_geometry();
        let mut upper = Canvas::new(size.width, size.height, palette::INK);
        let drawn_by = self
            .stack
            .iter()
            .rposition(|layer| layer.screen.draw_upper(&mut upper, layer.focus, &self.context));
        if drawn_by != Some(self.stack.len() - 1) {
            darken(&mut upper, 90);
        }

        let mut lower = Canvas::new(SCREEN.width, SCREEN.height, palette::INK);
        let top = self.top();
        top.screen.draw_lower(&mut lower, &self.context);
        for (index, button) in top.screen.list(&self.context).iter().enumerate() {
            button.draw(&mut lower, top.focus == Some(index));
        }

        let fade = self.fade_ends.saturating_sub(self.context.now).min(FADE_TIME);
        if fade > 0 {
            [&mut upper, &mut lower]
                .into_iter()
                .for_each(|canvas| darken(canvas, (fade * 255 / FADE_TIME) as u8));
        }
        [Panel { canvas: upper, area }, Panel { canvas: lower, area: self.layout.lower }]
    }

    /// What the top screen says.
    pub fn view(&self) -> View {
        let (top, lower, scale) = (self.top(), self.layout.lower, self.layout.scale);
        let in_window = |area: Rect| {
            Rect::new(
                lower.x + area.x * scale,
                lower.y + area.y * scale,
                area.width * scale,
                area.height * scale,
            )
        };
        let buttons =
            top.screen.list(&self.context).into_iter().enumerate().map(|(index, button)| {
                ButtonView {
                    area: in_window(button.area),
                    label: button.label,
                    detail: button.detail,
                    enabled: button.enabled,
                    focused: top.focus == Some(index),
                }
            });
        View {
            screen: top.screen.name(),
            words: top.screen.words(&self.context),
            buttons: buttons.collect(),
        }
    }

    /// The upper picture's place in the window, its scale, and its own size. A level too large for
    /// one screen is drawn on more pixels at a smaller scale.
    pub(super) fn upper_geometry(&self) -> (Rect, i32, Rect) {
        let board = self.stack.iter().rev().find_map(|layer| layer.screen.board_size(layer.focus));
        let (room, scale) = (
            self.layout.upper,
            board.map_or(self.layout.scale, |size| self.layout.board_scale(size)),
        );
        let size = Rect::new(0, 0, room.width / scale, room.height / scale);
        (Rect { width: size.width * scale, height: size.height * scale, ..room }, scale, size)
    }
}
