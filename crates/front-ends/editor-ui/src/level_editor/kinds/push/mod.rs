//! Push puzzles in the editor's window.

mod brushes;
mod minimap;
mod overlays;
mod position;
mod replay;
mod settings;
mod suggestions;

pub use replay::replay;

use super::KindUi;
use crate::level_editor::LevelEditor;
use crate::level_editor::brushes::Brush;
use crate::level_editor::canvas::{Heatmap, Pen, Plot, Toggle};
use crate::level_editor::commands::Command;
use crate::theme;
use egui::{Rect, Ui};
use levelproof_editor_core::ProofResult;
use levelproof_formats::{Look, Theme};
use levelproof_playtest::Figures;
use levelproof_render::{Canvas, Heat};

pub struct PushUi;

impl KindUi for PushUi {
    fn name(&self) -> &'static str {
        "push"
    }

    fn brushes(&self) -> &'static [Brush] {
        &brushes::BRUSHES
    }

    fn brush_icon(&self, brush: &Brush, look: &Look) -> Option<Canvas> {
        Some(brushes::icon(brush, self.icon_theme(look)?))
    }

    fn icon_theme(&self, look: &Look) -> Option<Theme> {
        let Look::Push { theme, .. } = look else { return None };
        Some(*theme)
    }

    fn overlay_toggles(&self) -> &'static [Toggle] {
        &overlays::TOGGLES
    }

    fn before_drawing(&self, editor: &mut LevelEditor, egui: &egui::Context) {
        editor.sync_position(egui);
    }

    fn scrubbed_look(&self, editor: &LevelEditor) -> Option<Look> {
        let ProofResult::Push(proved) = &editor.result()?.value else { return None };
        let inputs = editor.playback.inputs_shown();
        (!inputs.is_empty()).then(|| replay::board_after(&proved.entry, inputs))
    }

    fn heat(&self, heatmap: Heatmap, figures: &Figures) -> Heat {
        let (spots, radius) = match heatmap {
            Heatmap::Setbacks => (figures.trouble_spots(), 0.45),
            Heatmap::Paths => (figures.trails.clone(), 0.35),
        };
        Heat { spots, squares_per_tile: 1, radius, ..Heat::default() }
    }

    fn draw_reachable(&self, pen: &Pen, area: Rect) {
        pen.painter.rect_filled(area, 0.0, theme::MINT.gamma_multiply(0.3));
    }

    fn draw_overlays(&self, editor: &LevelEditor, pen: &Pen) {
        overlays::draw(editor, pen);
    }

    fn plot_minimap(&self, plot: &mut Plot, look: &Look) {
        if let Look::Push { cells, .. } = look {
            minimap::plot(plot, cells);
        }
    }

    fn take_command(&self, editor: &mut LevelEditor, command: Command) -> bool {
        match command {
            Command::Nudge(by) if editor.can_try_moves() => editor.try_move(by),
            Command::Delete if editor.can_try_moves() => editor.take_move_back(),
            Command::Deselect => {
                editor.playback.rewind();
                return false;
            }
            _ => return false,
        }
        true
    }

    fn cause_of_loss(&self, editor: &LevelEditor) -> Option<String> {
        editor.cause_of_loss().map(|diagnosis| diagnosis.message.clone())
    }

    fn level_fields(&self, editor: &mut LevelEditor, ui: &mut Ui) {
        settings::level_fields(editor, ui);
    }

    fn after_findings(&self, editor: &mut LevelEditor, ui: &mut Ui) {
        editor.budget_button(ui);
        editor.suggestions(ui);
    }

    fn game_fields(&self, editor: &mut LevelEditor, ui: &mut Ui) {
        settings::game_fields(editor, ui);
    }
}
