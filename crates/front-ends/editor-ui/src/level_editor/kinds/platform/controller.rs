//! The movement of a player whom a script moves: where its numbers come from, and those that a file can set.

use super::numbers;
use crate::level_editor::form::Form;
use crate::theme;
use crate::words::{file_name, label_of};
use egui::Ui;
use levelproof_editor_core::{Workspace, keys, number};
use levelproof_formats::{Loaded, Scripted, Tunable};
use levelproof_platform::{Blueprint, Moves};

/// What is known of the level's controller.
#[derive(Default)]
pub struct ControllerFields {
    /// The workspace's, when this was last brought up to date.
    revision: Option<u64>,
    /// As the level last had it. It stays while a half-typed number has the level refused.
    known: Option<(Scripted, Vec<Tunable>)>,
}

impl ControllerFields {
    pub fn sync(&mut self, workspace: &Workspace, blueprint: &Blueprint) {
        if self.revision.replace(workspace.revision()) == self.revision {
            return;
        }
        let may_have_one = blueprint.controller.is_some() || self.known.is_some();
        let Some(Ok(Loaded::Platform(entry))) = may_have_one.then(|| workspace.level()) else {
            return;
        };
        let names = |it: &Scripted| Vec::from_iter(it.settings.iter().map(|it| it.name.clone()));
        let old = self.known.take();
        self.known = entry.game.settings.scripted().map(|new| {
            // Finding them compiles the script once for each, which is too slow for every key press.
            let same = old.filter(|(old, _)| old.name() == new.name() && names(old) == names(new));
            (new.clone(), same.map_or_else(|| new.tunables(), |(_, tunables)| tunables))
        });
    }

    pub fn is_known(&self) -> bool {
        self.known.is_some()
    }

    pub fn fields(&self, ui: &mut Ui, form: &mut Form, blueprint: &Blueprint) {
        theme::heading(ui, "Movement");
        let words = match self.known.as_ref().map(|(script, _)| (script, script.built_in())) {
            Some((_, Some(name))) => format!(
                "The built-in controller “{name}” moves the player, with these numbers, in pixels and seconds."
            ),
            Some((script, None)) => format!(
                "{} moves the player. The grey numbers come from it, and any others can be changed \
                 only there. One that is typed here goes under [exports], and changes what is \
                 proved but not your game.",
                file_name(script.name())
            ),
            None => "A script moves the player. Its numbers are listed once the level is finished."
                .into(),
        };
        theme::aside(ui, words);
        if let Some((script, tunables)) = &self.known {
            let own =
                tunables.iter().filter(|it| (it.table, &*it.name) != ("movement", "climb_speed"));
            own.for_each(|tunable| field(ui, form, script, tunable));
        }
        theme::heading(ui, "The player's body");
        numbers::body(ui, form, blueprint);
    }
}

fn field(ui: &mut Ui, form: &mut Form, script: &Scripted, tunable: &Tunable) {
    let name = tunable.name.as_str();
    let setting = script.settings.iter().find(|setting| setting.name == name);
    let usual = setting.filter(|_| tunable.value.is_some()).map(|it| number(it.value).to_string());
    let usual = usual.as_deref().unwrap_or("not set");
    let is_move = name == "dash" || Moves::KINDS.iter().any(|kind| kind.name == name);
    match (tunable.table, numbers::label_of_number(name)) {
        ("movement", Some(label)) => form.number(ui, label, &format!("movement.{name}"), usual),
        ("movement", None) if is_move => {
            form.flag(ui, &label_of(name), &format!("movement.{name}"), "not set");
        }
        _ => {
            let mut exports = Form::new(form.workspace, form.role, &keys!["exports"]);
            exports.has_script_names = true;
            exports.number(ui, name, name, usual);
        }
    }
}
