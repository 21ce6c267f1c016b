//! The names of the controls, on the device in use.

use crate::controls::Command;
use crate::phrases::Phrase;
use crate::ui::{Context, Device};

/// What to press for `{move}`, `{jump}`, `{dash}` and `{use}`.
pub(super) fn control_names(context: &Context) -> [String; 4] {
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
