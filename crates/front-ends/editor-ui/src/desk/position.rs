//! Playing a puzzle on the canvas, and asking what is known of the position that is shown.

use super::{Desk, Selection};
use levelproof_design::{Diagnosis, PushVerdict};
use levelproof_editor_core::{Dated, Judgement, PositionJudge, Question};
use levelproof_formats::Entry;
use levelproof_push::{Direction, Level, Play, Proof};

/// A level that begins after these inputs, which may go past the budget.
fn level_after(level: &Level, inputs: &[Direction]) -> Level {
    let mut play = Play::new(level.clone().with_budget(None));
    inputs.iter().for_each(|&input| _ = play.step(input));
    let left = level.budget().map(|budget| budget.saturating_sub(play.moves()));
    play.remainder().with_budget(left)
}

impl Desk {
    /// The puzzle as it is now, unless a doubt would keep anything said of it from being certain.
    pub(super) fn proved_puzzle(&self) -> Option<(&Entry, &Proof)> {
        match self.prover.as_ref()?.judgement.as_ref()? {
            Dated { value: Judgement::Push(entry, proof), is_stale: false } => {
                Some((&**entry, proof)).filter(|_| PushVerdict::is_certain(entry))
            }
            _ => None,
        }
    }

    /// Why the level cannot be won, while its start is what is shown.
    pub(super) fn cause_of_loss(&self) -> Option<&Diagnosis> {
        let is_at_start = self.solution.inputs_shown().is_empty();
        let position = self.position.as_ref().filter(|_| is_at_start)?;
        let (_, proof) = self.proved_puzzle()?;
        position.answer().diagnosis.as_ref().filter(|_| *proof == Proof::Impossible)
    }

    /// Whether the arrow keys are the player's.
    pub(super) fn can_try_moves(&self) -> bool {
        self.layers.pushes && self.selection == Selection::Nothing && self.proved_puzzle().is_some()
    }

    pub(super) fn try_move(&mut self, offset: (i32, i32)) {
        let direction = Direction::ALL.into_iter().find(|way| way.offset() == offset);
        let Some(((entry, _), direction)) = self.proved_puzzle().zip(direction) else { return };
        let mut inputs = self.solution.inputs_shown().to_vec();
        if Play::new(level_after(&entry.level, &inputs)).step(direction).is_some() {
            inputs.push(direction);
            self.solution.show(inputs);
        }
    }

    pub(super) fn take_move_back(&mut self) {
        if let [earlier @ .., _] = self.solution.inputs_shown() {
            self.solution.show(earlier.to_vec());
        }
    }

    pub(super) fn follow_position(&mut self, egui: &egui::Context) {
        let shown = self.solution.inputs_shown();
        let question = self.proved_puzzle().and_then(|(entry, proof)| {
            let win: Vec<_> = proof.solution().iter().flat_map(|win| win.inputs()).collect();
            let known = win.strip_prefix(shown).unwrap_or_default().to_vec();
            let wants_cause = match shown {
                [] => *proof == Proof::Impossible,
                _ => known.is_empty(),
            };
            let wants_pushes = self.layers.pushes;
            (wants_cause || wants_pushes || self.layers.dead_squares).then(|| Question {
                level: level_after(&entry.level, shown),
                known,
                wants_cause,
                wants_pushes,
            })
        });
        if self.position.is_none() && (question.is_some() || self.layers.pushes) {
            let egui = egui.clone();
            self.position = Some(PositionJudge::new(move || egui.request_repaint()));
        }
        if let Some(position) = &mut self.position {
            position.ask(question);
        }
    }
}
