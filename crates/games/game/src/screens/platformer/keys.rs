//! The names of the controls, on the device in use.

use super::attempt::Attempt;
use crate::campaign::has_things_to_use;
use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{Context, Device};

/// What to press for `{move}`, `{jump}`, `{dash}` and `{use}`.
fn control_names(context: &Context) -> [String; 4] {
    let key = |command| context.key_name(command);
    match context.device {
        _ if context.has_touch => {
            ["< >", context.say(Phrase::JUMP), context.say(Phrase::DASH), context.say(Phrase::USE)]
                .map(str::to_owned)
        }
        Device::Pad => [context.say(Phrase::STICK), "A", "X", "Y"].map(str::to_owned),
        _ => {
            let [jump, dash, up] = [Command::Jump, Command::Dash, Command::Up].map(key);
            let sideways = format!("{}/{}", key(Command::Left), key(Command::Right));
            [sideways, jump.to_owned(), dash.to_owned(), up.to_owned()]
        }
    }
}

/// What to press for the route.
pub(super) fn route_key(context: &Context) -> &str {
    if context.device == Device::Pad { "LB" } else { context.key_name(Command::Hint) }
}

/// Puts the name of a control, in brackets, in place of each blank such as `{jump}`.
pub(super) fn with_controls(text: &str, context: &Context) -> String {
    let blanks = ["{move}", "{jump}", "{dash}", "{use}"].into_iter().zip(control_names(context));
    blanks.fold(text.to_owned(), |text, (blank, name)| {
        // A touch control is named after what it does, which need not be said twice.
        text.replace(&format!("{blank} {name}"), blank).replace(blank, &format!("[{name}]"))
    })
}

/// Each control that the level has a use for: what it does, and its name.
pub(super) fn controls_in_use(attempt: &Attempt, context: &Context) -> Vec<(Phrase, String)> {
    let [run, jump, dash, up] = control_names(context);
    let blueprint = attempt.level().blueprint();
    let uses = has_things_to_use(blueprint);
    let climb = if context.has_touch { context.say(Phrase::UP).to_owned() } else { up.clone() };
    let all = [
        (true, Phrase::TO_MOVE, run),
        (true, Phrase::TO_JUMP, jump),
        (attempt.level().movement(attempt.state()).dash.is_some(), Phrase::TO_DASH, dash),
        (uses, Phrase::TO_USE, if blueprint.ladders.is_empty() { up } else { climb.clone() }),
        (!uses && !blueprint.ladders.is_empty(), Phrase::TO_CLIMB, climb),
    ];
    all.into_iter().filter_map(|(is_used, job, name)| is_used.then_some((job, name))).collect()
}

/// The controls in use, on one line for a banner.
pub(super) fn summary(attempt: &Attempt, context: &Context) -> String {
    let part = |(job, name): (Phrase, String)| {
        let is_self_evident = context.say_with(job, &[&""]).trim().eq_ignore_ascii_case(&name);
        let name = format!("[{name}]");
        if is_self_evident { name } else { context.say_with(job, &[&name]) }
    };
    controls_in_use(attempt, context).into_iter().map(part).collect::<Vec<_>>().join("   ")
}
