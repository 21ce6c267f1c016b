//! Which controls a level offers to fingers.

use super::abilities::{has_move, needs_down};
use super::attempt::Attempt;
use crate::campaign::has_things_to_use;
use crate::phrases::Phrase;
use crate::ui::{ControlFace, Thumb, TouchControl};
use levelproof_platform::Buttons;
use levelproof_render::Icon;

fn on_left(buttons: Buttons, face: ControlFace, offset: (i32, i32)) -> TouchControl {
    TouchControl { buttons, face, thumb: Thumb::Left, offset }
}

fn on_right(buttons: Buttons, face: ControlFace, offset: (i32, i32)) -> TouchControl {
    TouchControl { buttons, face, thumb: Thumb::Right, offset }
}

/// One thumb must aim while the other dashes, so all eight directions are under the left.
fn cross() -> [TouchControl; 8] {
    let (left, right, up, down) = (Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN);
    [
        on_left(left, ControlFace::Arrow(Icon::Left), (19, 46)),
        on_left(right, ControlFace::Arrow(Icon::Right), (73, 46)),
        on_left(up, ControlFace::Word(Phrase::UP), (46, 73)),
        on_left(down, ControlFace::Arrow(Icon::Down), (46, 19)),
        on_left(left | up, ControlFace::Unseen, (17, 75)),
        on_left(right | up, ControlFace::Unseen, (75, 75)),
        on_left(left | down, ControlFace::Unseen, (17, 17)),
        on_left(right | down, ControlFace::Unseen, (75, 17)),
    ]
}

/// The touch controls that the player has a use for as things stand.
pub(super) fn controls(attempt: &Attempt) -> Vec<TouchControl> {
    if attempt.playthrough.run.is_won() {
        return Vec::new();
    }
    let (movement, blueprint) =
        (attempt.level().movement(attempt.state()), attempt.level().blueprint());
    let (has_dash, has_ladders) = (movement.dash.is_some(), !blueprint.ladders.is_empty());
    let aims = has_dash && has_move(movement, "aimed_dash");
    let has_down = has_ladders || needs_down(movement);
    let uses = has_things_to_use(blueprint);
    // A script may do anything with Up.
    let has_up = has_ladders || uses || blueprint.controller.is_some();
    let up = if uses && !has_ladders { Phrase::USE } else { Phrase::UP };
    let all = [
        (!aims, on_left(Buttons::LEFT, ControlFace::Arrow(Icon::Left), (22, 24))),
        (!aims, on_left(Buttons::RIGHT, ControlFace::Arrow(Icon::Right), (64, 24))),
        (!aims && has_down, on_right(Buttons::DOWN, ControlFace::Arrow(Icon::Down), (64, 66))),
        (!aims && has_up, on_right(Buttons::UP, ControlFace::Word(up), (22, 66))),
        (has_dash, on_right(Buttons::DASH, ControlFace::Word(Phrase::DASH), (64, 24))),
        (true, on_right(Buttons::JUMP, ControlFace::Word(Phrase::JUMP), (22, 24))),
    ];
    let used = all.into_iter().filter_map(|(is_used, control)| is_used.then_some(control));
    used.chain(cross().into_iter().filter(|_| aims)).collect()
}
