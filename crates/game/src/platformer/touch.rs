//! Controls drawn on the screen, for fingers.

use super::abilities::{has_move, needs_down};
use super::attempt::Attempt;
use crate::features::has_things_to_use;
use crate::phrases::Phrase;
use crate::shell::{Context, OVERLAY};
use levelproof_platform::Buttons;
use levelproof_render::{Align, Canvas, Colour, Icon, LINE_HEIGHT, Rect, palette};

const RADIUS: i32 = 18;

#[derive(Clone, Copy)]
enum Face {
    Arrow(Icon),
    Word(Phrase),
    /// The corner between two others, which holds both.
    Unseen,
}

type Control = (Buttons, Face, (i32, i32));

/// One thumb must aim while the other dashes, so all eight directions are under the left.
fn cross() -> [Control; 8] {
    let (left, right, up, down) = (Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN);
    [
        (left, Face::Arrow(Icon::Left), (19, 135)),
        (right, Face::Arrow(Icon::Right), (71, 135)),
        (up, Face::Word(Phrase::UP), (45, 109)),
        (down, Face::Arrow(Icon::Down), (45, 161)),
        (left | up, Face::Unseen, (17, 107)),
        (right | up, Face::Unseen, (73, 107)),
        (left | down, Face::Unseen, (17, 163)),
        (right | down, Face::Unseen, (73, 163)),
    ]
}

/// Those that the player has a use for as things stand, with their centres.
fn controls(attempt: &Attempt) -> impl Iterator<Item = Control> {
    let movement = attempt.level().movement(attempt.state());
    let (has_dash, has_ladders) =
        (movement.dash.is_some(), !attempt.level().blueprint().ladders.is_empty());
    let aims = has_dash && has_move(movement, "aimed_dash");
    let has_down = has_ladders || needs_down(movement);
    let plan = attempt.level().blueprint();
    let uses = has_things_to_use(plan);
    // A script may do anything with Up.
    let has_up = has_ladders || uses || plan.controller.is_some();
    let up = if uses && !has_ladders { Phrase::USE } else { Phrase::UP };
    let all = [
        (!aims, Buttons::LEFT, Face::Arrow(Icon::Left), (22, 156)),
        (!aims, Buttons::RIGHT, Face::Arrow(Icon::Right), (64, 156)),
        (!aims && has_down, Buttons::DOWN, Face::Arrow(Icon::Down), (256, 114)),
        (!aims && has_up, Buttons::UP, Face::Word(up), (298, 114)),
        (has_dash, Buttons::DASH, Face::Word(Phrase::DASH), (256, 156)),
        (true, Buttons::JUMP, Face::Word(Phrase::JUMP), (298, 156)),
    ];
    let used = all.into_iter().filter(|control| control.0);
    used.map(|(_, button, face, at)| (button, face, at))
        .chain(cross().into_iter().filter(move |_| aims))
}

/// A thumb is not exact, so the nearest control counts, from well outside it and beyond the screen.
pub(super) fn control_at(attempt: &Attempt, (x, y): (i32, i32)) -> Option<Buttons> {
    let (x, y) = (x.clamp(0, OVERLAY.width), y.clamp(0, OVERLAY.height));
    let distances =
        controls(attempt).map(|(button, _, at)| (button, (at.0 - x).pow(2) + (at.1 - y).pow(2)));
    let (button, distance) = distances.min_by_key(|&(_, distance)| distance)?;
    (distance <= (2 * RADIUS).pow(2)).then_some(button)
}

fn disc(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32, colour: Colour) {
    for row in -radius..=radius {
        let half = (radius * radius + radius - row * row).isqrt();
        canvas.fill(Rect::new(x - half, y + row, 2 * half + 1, 1), colour);
    }
}

pub(super) fn draw(canvas: &mut Canvas, attempt: &Attempt, context: &Context) {
    for (button, face, at @ (x, y)) in controls(attempt).filter(|it| !matches!(it.1, Face::Unseen))
    {
        let [red, green, blue, _] =
            if context.held.is_down(button) { palette::GOLD } else { palette::MIST };
        disc(canvas, at, RADIUS, [red, green, blue, 90]);
        disc(canvas, at, RADIUS - 2, [0x12, 0x0e, 0x1e, 120]);
        match face {
            Face::Unseen => {}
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
