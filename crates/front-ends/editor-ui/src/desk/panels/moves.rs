//! A switch for each move, and fields for the keys of those that are on.

use super::form::Form;
use super::keys::field;
use crate::desk::brushes::{label_of, plain};
use egui::Ui;
use levelproof_platform::{Blueprint, Moves};

/// `table` leads to keys of `[movement]`.
pub fn moves(ui: &mut Ui, form: &mut Form, plan: &Blueprint, table: &str) {
    for kind in Moves::KINDS {
        let (path, in_force) = (format!("{table}.{}", kind.name), plan.movement.moves.get(kind));
        let own = form.get(&path);
        let mut is_on = if own.is_null() { in_force.is_some() } else { own != false };
        if ui.checkbox(&mut is_on, label_of(kind.name)).on_hover_text(plain(kind.about)).changed() {
            // An ability need not give what the player has already.
            let is_idle = form.keyed.is_some() && is_on == in_force.is_some();
            form.set(&path, (!is_idle).then_some(is_on));
        }
        for key in kind.keys.iter().filter(|_| is_on) {
            let value = in_force.as_ref().and_then(|values| values.get(key.name));
            let usual = value.and_then(|value| value.number(plan.movement.tick_rate));
            let usual = usual.map(|number| ((number * 1e3).round() / 1e3).to_string());
            let path = format!("{path}.{}", key.name);
            let row = ui.scope(|ui| field(ui, form, plan, key, &path, usual.as_deref()));
            row.response.on_hover_text(plain(key.about));
        }
    }
}
