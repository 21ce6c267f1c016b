//! What the game shows, as pixels and as words.

use super::deck::Deck;
use super::layout::{Place, filled_size};
use super::{FADE_TIME, OVERLAY, Shell};
use crate::recording::draw_badge;
use levelproof_render::{Canvas, Rect, palette};

/// One screen's picture, and where in the window it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// The picture, with its alpha premultiplied. The second may lie over the first.
    pub canvas: Canvas,
    /// A whole multiple of the picture's size, if the window has room for one.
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

/// How a level stands, to compare with `levelproof replay`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunView {
    /// The moves or ticks so far.
    pub steps: u32,
    /// Whether it is won.
    pub is_won: bool,
    /// The simulation's hash of its state.
    pub hash: u64,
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
        let places = self.places();
        let [mut upper, mut lower] = [(places[0], palette::INK), (places[1], [0; 4])]
            .map(|(Place { size, .. }, colour)| Canvas::new(size.width, size.height, colour));
        let drawn_by = self
            .stack
            .iter()
            .rposition(|layer| layer.screen.draw_upper(&mut upper, layer.focus, &self.context));
        if drawn_by != Some(self.stack.len() - 1) && self.top().screen.dims() {
            darken(&mut upper, 90);
        }

        let top = self.top();
        if !top.screen.is_wide() {
            lower.fill(lower.bounds(), palette::INK);
        }
        if self.context.has_touch {
            Deck::over(OVERLAY).draw(&mut lower, &top.screen.touch_controls(), &self.context);
        }
        top.screen.draw_lower(&mut lower, &self.context);
        for (index, button) in top.screen.list(&self.context).iter().enumerate() {
            button.draw(&mut lower, top.focus == Some(index));
        }

        if self.context.recorder.is_on() && top.screen.is_playing() {
            let is_wide = top.screen.is_wide();
            draw_badge(if is_wide { &mut lower } else { &mut upper }, is_wide, &self.context);
        }

        let fade = self.fade_ends.saturating_sub(self.context.now).min(FADE_TIME);
        if fade > 0 {
            let amount = (fade * 255 / FADE_TIME) as u8;
            darken(&mut lower, amount);
            if !top.screen.is_wide() {
                darken(&mut upper, amount);
            }
        }
        [
            Panel { canvas: upper, area: places[0].area },
            Panel { canvas: lower, area: places[1].area },
        ]
    }

    /// What the top screen says.
    pub fn view(&self) -> View {
        let (top, [_, lower]) = (self.top(), self.places());
        let buttons =
            top.screen.list(&self.context).into_iter().enumerate().map(|(index, button)| {
                ButtonView {
                    area: lower.in_window(button.area),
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

    /// The level that is being played, even under a menu.
    pub fn run(&self) -> Option<RunView> {
        self.stack.iter().rev().find_map(|layer| layer.screen.run())
    }

    /// A size of the same shape as a window, which the present screens fill at a whole scale. It is
    /// for a caller that can shrink the pictures smoothly, and cannot choose its window.
    pub fn filled_size(&self, window: (i32, i32)) -> (i32, i32) {
        filled_size(window, self.stack.iter().any(|layer| layer.screen.is_wide()))
    }

    /// Where the upper and lower pictures go.
    pub(super) fn places(&self) -> [Place; 2] {
        let layers = || self.stack.iter().rev();
        match layers().position(|layer| layer.screen.is_wide()) {
            Some(0) => [self.layout.world(), self.layout.overlay()],
            Some(_) => [self.layout.world(), self.layout.dialog()],
            None => {
                self.layout.pair(layers().find_map(|layer| layer.screen.board_size(layer.focus)))
            }
        }
    }
}
