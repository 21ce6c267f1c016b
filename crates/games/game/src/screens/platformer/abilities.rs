//! What the player is told of the moves that they have.

use crate::phrases::Phrase;
use crate::ui::Context;
use levelproof_platform::{Movement, Moves};
use levelproof_render::platform::AbilityGain;

/// The names of the moves that are on.
fn moves(movement: &Movement) -> impl Iterator<Item = &'static str> {
    Moves::KINDS.iter().filter(|kind| movement.moves.get(kind).is_some()).map(|kind| kind.name)
}

pub(super) fn has_move(movement: &Movement, name: &str) -> bool {
    moves(movement).any(|own| own == name)
}

/// Whether a move may need Down. One that is not known here is taken to, so it can be played.
pub(super) fn needs_down(movement: &Movement) -> bool {
    moves(movement).any(|name| {
        !matches!(name, "wall_jump" | "auto_run" | "corner_forgiveness" | "ledge_forgiveness")
    })
}

/// How to use what an ability gave, with blanks such as `{jump}` for the controls.
pub(super) fn lesson(gain: AbilityGain, context: &Context) -> String {
    let (control, phrase) = match gain {
        AbilityGain::Dash => ("{dash} ", Phrase::DASH),
        AbilityGain::Jump => ("{jump} ", Phrase::JUMP),
        AbilityGain::AirJump => ("{jump} ", Phrase::AIR_JUMP),
        AbilityGain::Tuning => ("", Phrase::TUNED),
        AbilityGain::Move(kind) => match kind.name {
            "wall_jump" => ("{jump} ", Phrase::WALL_JUMP),
            "aimed_dash" => ("{dash} ", Phrase::AIMED_DASH),
            "drop_through" => ("", Phrase::DROP_THROUGH),
            name => return context.say_with(Phrase::NEW_MOVE, &[&name.replace('_', " ")]),
        },
    };
    format!("{control}{}", context.say(phrase))
}
