//! Which controls a level has a use for, in words.

use crate::campaign::has_things_to_use;
use crate::phrases::Phrase;
use crate::screens::platformer::attempt::Attempt;
use crate::screens::platformer::control_names::control_names;
use crate::ui::Context;

/// Each control that the level has a use for: what it does, and its name.
pub(crate) fn controls_in_use(attempt: &Attempt, context: &Context) -> Vec<(Phrase, String)> {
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
pub(crate) fn controls_summary(attempt: &Attempt, context: &Context) -> String {
    let part = |(job, name): (Phrase, String)| {
        let is_self_evident = context.say_with(job, &[&""]).trim().eq_ignore_ascii_case(&name);
        let name = format!("[{name}]");
        if is_self_evident { name } else { context.say_with(job, &[&name]) }
    };
    controls_in_use(attempt, context).into_iter().map(part).collect::<Vec<_>>().join("   ")
}
