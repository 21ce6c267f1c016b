//! Which controls a level offers to fingers.

use super::abilities::{has_move, needs_down};
use super::attempt::Attempt;
use crate::features::has_things_to_use;
use crate::phrases::Phrase;
use crate::shell::{Control, Face, Thumb};
use levelproof_platform::Buttons;
use levelproof_render::Icon;

fn on_left(buttons: Buttons, face: Face, offset: (i32, i32)) -> Control {
    Control { buttons, face, thumb: Thumb::Left, offset }
}

fn on_right(buttons: Buttons, face: Face, offset: (i32, i32)) -> Control {
    Control { buttons, face, thumb: Thumb::Right, offset }
}

/// One thumb must aim while the other dashes, so all eight directions are under the left.
fn cross() -> [Control; 8] {
    let (left, right, up, down) = (Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN);
    [
        on_left(left, Face::Arrow(Icon::Left), (19, 46)),
        on_left(right, Face::Arrow(Icon::Right), (73, 46)),
        on_left(up, Face::Word(Phrase::UP), (46, 73)),
        on_left(down, Face::Arrow(Icon::Down), (46, 19)),
        on_left(left | up, Face::Unseen, (17, 75)),
        on_left(right | up, Face::Unseen, (75, 75)),
        on_left(left | down, Face::Unseen, (17, 17)),
        on_left(right | down, Face::Unseen, (75, 17)),
    ]
}

/// Those that the player has a use for as things stand.
pub(super) fn controls(attempt: &Attempt) -> Vec<Control> {
    if attempt.course.run.is_won() {
        return Vec::new();
    }
    let (movement, plan) = (attempt.level().movement(attempt.state()), attempt.level().blueprint());
    let (has_dash, has_ladders) = (movement.dash.is_some(), !plan.ladders.is_empty());
    let aims = has_dash && has_move(movement, "aimed_dash");
    let has_down = has_ladders || needs_down(movement);
    let uses = has_things_to_use(plan);
    // A script may do anything with Up.
    let has_up = has_ladders || uses || plan.controller.is_some();
    let up = if uses && !has_ladders { Phrase::USE } else { Phrase::UP };
    let all = [
        (!aims, on_left(Buttons::LEFT, Face::Arrow(Icon::Left), (22, 24))),
        (!aims, on_left(Buttons::RIGHT, Face::Arrow(Icon::Right), (64, 24))),
        (!aims && has_down, on_right(Buttons::DOWN, Face::Arrow(Icon::Down), (64, 66))),
        (!aims && has_up, on_right(Buttons::UP, Face::Word(up), (22, 66))),
        (has_dash, on_right(Buttons::DASH, Face::Word(Phrase::DASH), (64, 24))),
        (true, on_right(Buttons::JUMP, Face::Word(Phrase::JUMP), (22, 24))),
    ];
    let used = all.into_iter().filter_map(|(is_used, control)| is_used.then_some(control));
    used.chain(cross().into_iter().filter(|_| aims)).collect()
}
