//! What the game shows, as pixels and as words.

use super::{FADE_TIME, Shell};
use crate::display::{OVERLAY, SCREEN};
use crate::phrases::Phrase;
use crate::ui::{Arrangement, Context, RunView, TouchControl, drawn_part, mean_colour};
use levelproof_platform::Buttons;
use levelproof_render::{Align, Canvas, Colour, Rect, palette, text_width};

/// One screen's picture, and where in the window it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// The picture, with its alpha premultiplied. The second may lie over the first.
    pub canvas: Canvas,
    /// A whole multiple of the picture's size, unless [`Shell::scale_smoothly`] allows another or
    /// the window has room for none.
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
    /// The touch controls that it shows.
    pub controls: Vec<ControlView>,
}

/// A touch control.
#[derive(Clone, Debug, PartialEq)]
pub struct ControlView {
    /// What it says, or for an arrow its way.
    pub label: &'static str,
    /// What a finger on it holds.
    pub buttons: Buttons,
    /// The square around it, in the window.
    pub area: Rect,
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

/// A lattice on a plain colour, ruled off from a picture above or below it.
fn draw_surround(canvas: &mut Canvas, area: Rect, tint: Colour) {
    const PITCH: i32 = 12;
    const BRIGHTEST: u32 = 72;
    const LIGHT: Colour = [0xb4, 0xab, 0xdc, 22];
    // A bright picture is not to outshine the screen that lies on its colour.
    let brightest = u32::from(tint[0].max(tint[1]).max(tint[2])).max(BRIGHTEST);
    let [red, green, blue, _] = tint.map(|part| (u32::from(part) * BRIGHTEST / brightest) as u8);
    canvas.fill(area, [red, green, blue, 255]);
    canvas.fill(area, LIGHT);
    for (row, y) in (0..).zip((area.y + PITCH / 2..area.bottom() - 2).step_by(PITCH as usize)) {
        for x in (area.x + row % 2 * PITCH + PITCH / 2..area.right()).step_by(2 * PITCH as usize) {
            canvas.fill(Rect::new(x - 1, y, 3, 1), LIGHT);
            canvas.fill(Rect::new(x, y - 1, 1, 3), LIGHT);
        }
    }
    let inner_edges = [area.y, area.bottom() - 1].into_iter();
    let last = canvas.bounds().height - 1;
    for y in inner_edges.filter(|&y| y > 0 && y < last) {
        canvas.fill(Rect { y, height: 1, ..area }, palette::DUSK_LIGHT);
    }
}

impl Shell {
    /// The upper and lower screens, or `None` if they are as they were when last asked for.
    pub fn frame(&mut self) -> Option<[Panel; 2]> {
        std::mem::take(&mut self.is_stale).then(|| self.draw())
    }

    /// The upper and lower screens, changed or not.
    pub fn draw(&self) -> [Panel; 2] {
        let (top, arrangement) = (self.top(), self.arrange());
        let size = arrangement.upper.size;
        let mut upper = Canvas::new(size.width, size.height, palette::INK);
        let drawn_by = self
            .stack
            .iter()
            .rposition(|layer| layer.screen.draw_upper(&mut upper, layer.focus, &self.context));
        if drawn_by != Some(self.stack.len() - 1) && top.screen.dims() {
            darken(&mut upper, 90);
        }

        let mut own = self.draw_own();
        if self.context.recorder.is_on() && top.screen.is_playing() {
            let is_wide = top.screen.is_wide();
            draw_badge(if is_wide { &mut own } else { &mut upper }, is_wide, &self.context);
        }
        // A puzzle's lower screen lies on the colour of the picture's edge.
        let is_wide = self.stack.iter().any(|layer| layer.screen.is_wide());
        let edge = Rect { width: 1, ..upper.bounds() };
        let tint = if is_wide { palette::NIGHT } else { mean_colour(&upper, edge) };
        let mut lower = self.draw_lower(&arrangement, &own, tint);

        let fade = self.fade_ends.saturating_sub(self.context.now).min(FADE_TIME);
        if fade > 0 {
            let amount = (fade * 255 / FADE_TIME) as u8;
            darken(&mut lower, amount);
            if !top.screen.is_wide() {
                darken(&mut upper, amount);
            }
        }
        [
            Panel { canvas: upper, area: arrangement.upper.area },
            Panel { canvas: lower, area: arrangement.lower.area },
        ]
    }

    fn draw_lower(&self, arrangement: &Arrangement, own: &Canvas, tint: Colour) -> Canvas {
        let (top, size) = (self.top(), arrangement.lower.size);
        let mut lower = Canvas::new(size.width, size.height, [0; 4]);
        arrangement.surround.iter().for_each(|&area| draw_surround(&mut lower, area, tint));
        if self.context.has_touch {
            arrangement.touch_layout.draw(&mut lower, &top.screen.touch_controls(), &self.context);
        }
        if arrangement.caption.is_some() {
            top.screen.draw_caption(&mut lower, &self.context);
        }
        arrangement.stretched.draw(own, &mut lower, arrangement.origin);
        for (index, button) in arrangement.buttons.iter().enumerate() {
            button.draw(&mut lower, top.focus == Some(index));
        }
        lower
    }

    /// What the top screen says.
    pub fn view(&self) -> View {
        let (top, Arrangement { lower, buttons, touch_layout, .. }) = (self.top(), self.arrange());
        let buttons = buttons.into_iter().enumerate().map(|(index, button)| ButtonView {
            area: lower.in_window(button.area),
            label: button.label,
            detail: button.detail,
            enabled: button.enabled,
            focused: top.focus == Some(index),
        });
        let controls = if self.context.has_touch { top.screen.touch_controls() } else { vec![] };
        let control = |(control, area): (&TouchControl, _)| ControlView {
            label: self.context.say(control.name()),
            buttons: control.buttons,
            area: lower.in_window(area),
        };
        View {
            screen: top.screen.name(),
            words: top.screen.words(&self.context),
            buttons: buttons.collect(),
            controls: touch_layout.areas(&controls).map(control).collect(),
        }
    }

    /// The level that is being played, even under a menu.
    pub fn run(&self) -> Option<RunView> {
        self.stack.iter().rev().find_map(|layer| layer.screen.run())
    }
}

/// Shows in a corner that the level is being recorded.
fn draw_badge(canvas: &mut Canvas, is_wide: bool, context: &Context) {
    const SHADE: Colour = [0x12, 0x0e, 0x1e, 150];
    let word = context.say(Phrase::RECORDING);
    let width = text_width(word) + 14;
    // The platformer's menu button has the corner itself.
    let area =
        Rect::new(canvas.bounds().width - width - 3, if is_wide { 23 } else { 3 }, width, 12);
    canvas.fill(area, SHADE);
    let dot = Rect::new(area.x + 3, area.y + 4, 5, 5);
    canvas.fill(dot.inset(1, 0), palette::EMBER);
    canvas.fill(dot.inset(0, 1), palette::EMBER);
    canvas.text(word, (area.x + 11, area.y), Align::Left, palette::MIST);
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
