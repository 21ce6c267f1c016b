//! Recording runs for the designer, and asking the tester what no replay can tell.

mod recorder;
mod survey;

pub(crate) use recorder::Recorder;
pub(crate) use survey::ask_then;

use crate::phrases::Phrase;
use crate::shell::Context;
use levelproof_render::{Align, Canvas, Colour, Rect, palette, text_width};

/// Shows in a corner that the level is being recorded.
pub(crate) fn draw_badge(canvas: &mut Canvas, is_wide: bool, context: &Context) {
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
