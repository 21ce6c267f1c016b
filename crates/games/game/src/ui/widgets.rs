//! The backdrops, rows and columns that menus are made of.

use super::button::{Button, ButtonStyle};
use super::context::Context;
use crate::phrases::Phrase;
use levelproof_render::{Align, BoxStyle, Canvas, Colour, Icon, Rect, palette, text_width};

/// Draws the backdrop of a menu, with its heading on a plate.
pub(crate) fn backdrop(canvas: &mut Canvas, heading: &str) {
    panel(canvas, canvas.bounds(), heading);
}

/// Draws the backdrop of a menu that takes part of a screen.
pub(crate) fn panel(canvas: &mut Canvas, area: Rect, heading: &str) {
    canvas.framed_box(area, BoxStyle::Panel);
    canvas.wallpaper(area.inset(4, 4));
    if !heading.is_empty() {
        let width = (text_width(heading) + 24).clamp(80, area.width - 24);
        let plate = Rect::new(area.x + (area.width - width) / 2, area.y + 7, width, 18);
        canvas.framed_box(plate, BoxStyle::Plate);
        canvas.text_in(heading, plate.inset(8, 2), Align::Centre, palette::INK);
    }
}

/// The places of `count` buttons of a width, in a column in the middle of the space below the
/// heading.
pub(crate) fn column(count: usize, width: i32) -> impl Iterator<Item = Rect> {
    const SPACE: Rect = Rect::spanning((0, 28), (255, 186));
    let pitch = (SPACE.height / count as i32).min(27);
    let top = SPACE.y + (SPACE.height - pitch * count as i32 + 3) / 2;
    (0..count as i32).map(move |index| {
        Rect::new((SPACE.width - width) / 2, top + index * pitch, width, pitch - 3)
    })
}

/// Buttons side by side, across a menu.
pub(crate) fn row<C: Copy>(y: i32, height: i32, buttons: &[(Icon, &str, C)]) -> Vec<(Button, C)> {
    let edge = |index: i32| 14 + 231 * index / buttons.len() as i32;
    let button = |(index, &(icon, label, choice))| {
        let area = Rect::new(edge(index), y, edge(index + 1) - edge(index) - 3, height);
        (Button::new(ButtonStyle::Centred, area, icon, label), choice)
    };
    (0..).zip(buttons).map(button).collect()
}

/// The look of the button that leaves a level.
pub(crate) fn exit_button(context: &Context) -> (Icon, Phrase) {
    if context.is_trial() { (Icon::Pencil, Phrase::EDITOR) } else { (Icon::Menu, Phrase::MENU) }
}

/// Draws a picture in the middle of the canvas. Any room around it takes the colours of its edges.
pub(crate) fn draw_centred(canvas: &mut Canvas, picture: &Canvas) {
    let (room, size) = (canvas.bounds(), picture.bounds());
    let (x, y) = ((room.width - size.width) / 2, (room.height - size.height) / 2);
    if x > 0 || y > 0 {
        let [red, green, blue, _] = palette::INK;
        for row in 0..room.height {
            let line = Rect { y: row, height: 1, ..room };
            canvas.fill(line, mean_colour(picture, Rect { y: row - y - 8, height: 17, ..size }));
            // It darkens in steps away from the picture.
            let distance = (y - row).max(row - y - size.height).max(0);
            canvas.fill(line, [red, green, blue, (70 + distance / 6 * 20).min(190) as u8]);
        }
        canvas.fill(Rect { x, y, ..size }.inset(-1, -1), palette::INK);
    }
    canvas.paste(picture, (x, y));
}

/// The mean colour of up to 8×8 samples of a part of a picture, whose edges go on past it.
pub(crate) fn mean_colour(picture: &Canvas, part: Rect) -> Colour {
    const MOST: i32 = 8;
    let size = picture.bounds();
    let samples = |first: i32, length: i32, limit: i32| {
        let count = length.clamp(1, MOST);
        (0..count).map(move |index| (first + index * length / count).clamp(0, limit - 1))
    };
    let (mut sums, mut count) = ([0_u32; 4], 0);
    for y in samples(part.y, part.height, size.height) {
        for x in samples(part.x, part.width, size.width) {
            sums.iter_mut().zip(picture.pixel(x, y)).for_each(|(sum, it)| *sum += u32::from(it));
            count += 1;
        }
    }
    sums.map(|sum| (sum / count) as u8)
}
