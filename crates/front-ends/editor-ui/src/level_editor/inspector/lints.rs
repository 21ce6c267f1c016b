//! The severity of each lint, as a file sets it.

use crate::level_editor::form::{FROM_GAME, Form, list};
use egui::Ui;
use levelproof_design::RULES;

/// The rules whose severity the file sets, and a list of the others for this `kind` of level.
pub fn severities(ui: &mut Ui, form: &mut Form, kind: &str) {
    let own = form.get("lints").as_object().cloned().unwrap_or_default();
    for rule in own.keys() {
        form.choice(
            ui,
            rule,
            &format!("lints.{rule}"),
            FROM_GAME,
            &["error", "warning", "info", "off"],
        );
    }
    let rules = RULES.iter().filter(|rule| rule.kinds().any(|it| it == kind));
    let mut others: Vec<_> = rules.map(|it| it.name).filter(|it| !own.contains_key(*it)).collect();
    others.sort_unstable();
    if let Some(rule) = list(ui, "Turn off", "lint", "a rule", &others) {
        form.set(&format!("lints.{rule}"), "off");
    }
}
