//! Playing a puzzle on the canvas, and asking what is known of the position that is shown.

use crate::level_editor::{LevelEditor, Selection};
use levelproof_design::{Diagnosis, PushVerdict};
use levelproof_editor_core::{Cached, PositionAnalyser, PositionQuery, ProofResult, ProvedPush};
use levelproof_formats::Entry;
use levelproof_push::{Direction, Level, Play, Proof};

/// A level that begins after these inputs, which may go past the budget.
fn level_after(level: &Level, inputs: &[Direction]) -> Level {
    let mut play = Play::new(level.clone().with_budget(None));
    inputs.iter().for_each(|&input| _ = play.step(input));
    let left = level.budget().map(|budget| budget.saturating_sub(play.moves()));
    play.remainder().with_budget(left)
}

impl LevelEditor {
    /// The puzzle as it is now, unless a doubt would keep anything said of it from being certain.
    pub(super) fn proved_puzzle(&self) -> Option<(&Entry, &Proof)> {
        match self.result()? {
            Cached { value: ProofResult::Push(ProvedPush { entry, proof }), is_stale: false } => {
                Some((&**entry, proof)).filter(|_| PushVerdict::is_certain(entry))
            }
            _ => None,
        }
    }

    /// Why the level cannot be won, while its start is what is shown.
    pub(super) fn cause_of_loss(&self) -> Option<&Diagnosis> {
        let is_at_start = self.playback.inputs_shown().is_empty();
        let position = self.analyser.as_ref().filter(|_| is_at_start)?;
        let (_, proof) = self.proved_puzzle()?;
        position.analysis().diagnosis.as_ref().filter(|_| *proof == Proof::Impossible)
    }

    /// Whether the arrow keys are the player's.
    pub(super) fn can_try_moves(&self) -> bool {
        self.overlays.pushes
            && self.selection == Selection::Nothing
            && self.proved_puzzle().is_some()
    }

    pub(super) fn try_move(&mut self, offset: (i32, i32)) {
        let direction = Direction::ALL.into_iter().find(|way| way.offset() == offset);
        let Some(((entry, _), direction)) = self.proved_puzzle().zip(direction) else { return };
        let mut inputs = self.playback.inputs_shown().to_vec();
        if Play::new(level_after(&entry.level, &inputs)).step(direction).is_some() {
            inputs.push(direction);
            self.playback.show(inputs);
        }
    }

    pub(super) fn take_move_back(&mut self) {
        if let [earlier @ .., _] = self.playback.inputs_shown() {
            self.playback.show(earlier.to_vec());
        }
    }

    pub(super) fn sync_position(&mut self, egui: &egui::Context) {
        let shown = self.playback.inputs_shown();
        let query = self.proved_puzzle().and_then(|(entry, proof)| {
            let win: Vec<_> = proof.solution().iter().flat_map(|win| win.inputs()).collect();
            let known = win.strip_prefix(shown).unwrap_or_default().to_vec();
            let wants_cause = match shown {
                [] => *proof == Proof::Impossible,
                _ => known.is_empty(),
            };
            let wants_pushes = self.overlays.pushes;
            (wants_cause || wants_pushes || self.overlays.dead_squares).then(|| PositionQuery {
                level: level_after(&entry.level, shown),
                known,
                wants_cause,
                wants_pushes,
            })
        });
        if self.analyser.is_none() && (query.is_some() || self.overlays.pushes) {
            let egui = egui.clone();
            self.analyser = Some(PositionAnalyser::new(move || egui.request_repaint()));
        }
        if let Some(position) = &mut self.analyser {
            position.set_query(query);
        }
    }
}
