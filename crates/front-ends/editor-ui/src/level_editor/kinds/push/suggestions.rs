//! The edits that are suggested for a puzzle, each of which a click makes.

use crate::level_editor::LevelEditor;
use crate::level_editor::inspector::{card, coord_of_cell};
use crate::theme;
use egui::Ui;
use levelproof_design::counted;
use levelproof_editor_core::{FileRole, ProofResult, ProvedPush, keys};
use levelproof_generate::push::Suggestion;
use levelproof_push::{Thing, Verdict};

const MAX_SUGGESTIONS: usize = 8;

impl LevelEditor {
    /// Offers the shortest solution as the budget, if it is proved and is not that already.
    pub(super) fn budget_button(&mut self, ui: &mut Ui) {
        let result = self.result().filter(|it| !it.is_stale);
        let Some(ProofResult::Push(ProvedPush { entry, proof })) = result.map(|it| &it.value)
        else {
            return;
        };
        let shortest =
            proof.shortest().filter(|&it| Some(it) != entry.level.budget() && !self.is_read_only());
        if let Some(moves) =
            shortest.filter(|moves| ui.button(format!("Set the budget to {moves}")).clicked())
        {
            self.workspace.edit(FileRole::Level, |document| document.set(&keys!["budget"], moves));
        }
    }

    pub(super) fn suggestions(&mut self, ui: &mut Ui) {
        let Some(prover) = &self.prover else { return };
        let verdict = prover.result.as_ref().and_then(|it| it.value.verdict());
        if verdict == Some(Verdict::Unknown) {
            return;
        }
        let is_beatable = verdict == Some(Verdict::Beatable);
        theme::heading(
            ui,
            if is_beatable {
                "Single edits that make it longer"
            } else {
                "Single edits that make it beatable"
            },
        );
        let Some(found) =
            prover.suggestions.as_ref().filter(|it| !it.is_stale).map(|it| it.value.clone())
        else {
            return theme::aside(ui, "Searching…");
        };
        theme::aside(
            ui,
            match (found.edits.is_empty(), found.is_complete) {
                (true, true) => "There is none.",
                (true, false) => "None was found in time.",
                (false, true) if self.is_read_only() => "Point at one to see where.",
                (false, true) => "Point at one to see where. A click makes it.",
                (false, false) => "Time ran out, so there may be better ones.",
            },
        );
        // The best edit of each cell, since traps and spikes often do the same.
        let mut cells = std::collections::HashSet::new();
        let best = found.edits.iter().filter(|edit| cells.insert(coord_of_cell(edit.at)));
        for suggestion in best.take(MAX_SUGGESTIONS) {
            let (Suggestion { things, shortest, fits_budget, .. }, coord) =
                (suggestion, coord_of_cell(suggestion.at));
            let names: Vec<_> =
                things.iter().copied().filter(|&it| it != Thing::Floor).map(Thing::name).collect();
            let what = if names.is_empty() { "floor".into() } else { names.join(" and ") };
            let over = if *fits_budget { "" } else { ", over the budget" };
            let heading = format!("{}{over}", counted(*shortest, "move"));
            let card = card(
                ui,
                &heading,
                theme::MINT,
                &format!("{what} at column {}, row {}", coord.0, coord.1),
                "",
            );
            if card.hovered() {
                self.hovered_suggestion = Some(coord);
            }
            if card.clicked() {
                self.camera.go_to(coord);
                self.workspace.edit(FileRole::Level, |document| document.put(coord, &names));
            }
        }
    }
}
