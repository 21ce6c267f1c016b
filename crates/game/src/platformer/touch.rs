//! Controls drawn on the screen, for fingers.

use crate::phrases::Phrase;
use crate::shell::{Context, OVERLAY};
use levelproof_platform::{Blueprint, Buttons};
use levelproof_render::{Align, Canvas, Colour, Icon, LINE_HEIGHT, Rect, palette};

const RADIUS: i32 = 18;

#[derive(Clone, Copy)]
enum Face {
    Arrow(Icon),
    Word(Phrase),
}

/// Those that the level has a use for, with their centres.
fn controls(plan: &Blueprint) -> impl Iterator<Item = (Buttons, Face, (i32, i32))> {
    let (has_dash, has_ladders) = (plan.movement.dash.is_some(), !plan.ladders.is_empty());
    let up = if has_ladders { Phrase::Up } else { Phrase::Use };
    let all = [
        (true, Buttons::LEFT, Face::Arrow(Icon::Left), (22, 156)),
        (true, Buttons::RIGHT, Face::Arrow(Icon::Right), (64, 156)),
        (has_ladders, Buttons::DOWN, Face::Arrow(Icon::Down), (256, 114)),
        (true, Buttons::UP, Face::Word(up), (298, 114)),
        (has_dash, Buttons::DASH, Face::Word(Phrase::Dash), (256, 156)),
        (true, Buttons::JUMP, Face::Word(Phrase::Jump), (298, 156)),
    ];
    all.into_iter().filter_map(|(is_used, button, face, at)| is_used.then_some((button, face, at)))
}

/// A thumb is not exact, so the nearest control counts, from well outside it and beyond the screen.
pub(super) fn control_at(plan: &Blueprint, (x, y): (i32, i32)) -> Option<Buttons> {
    let (x, y) = (x.clamp(0, OVERLAY.width), y.clamp(0, OVERLAY.height));
    let distances =
        controls(plan).map(|(button, _, at)| (button, (at.0 - x).pow(2) + (at.1 - y).pow(2)));
    let (button, distance) = distances.min_by_key(|&(_, distance)| distance)?;
    (distance <= (2 * RADIUS).pow(2)).then_some(button)
}

fn disc(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, colour: Colour) {
    for row in -radius..=radius {
        let half = (radius * radius + radius - row * row).isqrt();
        canvas.fill(Rect::new(x - half, y + row, 2 * half + 1, 1), colour);
    }
}

pub(super) fn draw(canvas: &mut Canvas, plan: &Blueprint, context: &Context) {
    for (button, face, at @ (x, y)) in controls(plan) {
        let [red, green, blue, _] =
            if context.held.is_down(button) { palette::GOLD } else { palette::MIST };
        disc(canvas, at, RADIUS, [red, green, blue, 90]);
        disc(canvas, at, RADIUS - 2, [0x12, 0x0e, 0x1e, 120]);
        match face {
            Face::Arrow(icon) => canvas.icon(icon, (x - Icon::SIZE / 2, y - Icon::SIZE / 2), true),
            Face::Word(word) => canvas.text(
                context.say(word),
                (x + 1, y - LINE_HEIGHT / 2),
                Align::Centre,
                palette::CREAM,
            ),
        }
    }
}
