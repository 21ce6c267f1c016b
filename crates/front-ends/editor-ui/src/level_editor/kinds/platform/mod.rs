//! Platform levels in the editor's window. The forms for pieces are here too, since only these have any.

mod brushes;
mod controller;
mod glyphs;
mod keyed;
mod keys;
mod legend;
mod minimap;
mod movement;
mod numbers;
mod overlays;
mod piece;
mod replay;
mod settings;

pub use controller::ControllerFields;
pub use replay::replay;

use super::KindUi;
use crate::level_editor::LevelEditor;
use crate::level_editor::brushes::Brush;
use crate::level_editor::canvas::{Heatmap, Pen, Plot, Toggle, in_tiles};
use crate::theme;
use egui::{Pos2, Rect, StrokeKind, Ui};
use levelproof_editor_core::Coord;
use levelproof_formats::{Inventory, LegendLine, Look};
use levelproof_platform::Level;
use levelproof_playtest::{Figures, SQUARES_PER_TILE};
use levelproof_render::{Canvas, Heat};
use std::sync::Arc;

pub struct PlatformUi;

/// The level as it is drawn now. A form holds on to this while it changes the level.
fn shown_level(editor: &LevelEditor) -> Option<Arc<Level>> {
    let Look::Platform { level, .. } = editor.workspace.look()? else { return None };
    Some(Arc::clone(level))
}

impl KindUi for PlatformUi {
    fn name(&self) -> &'static str {
        "platform"
    }

    fn brushes(&self) -> &'static [Brush] {
        &brushes::BRUSHES
    }

    fn brush_icon(&self, brush: &Brush, _look: &Look) -> Option<Canvas> {
        brushes::icon(brush)
    }

    fn overlay_toggles(&self) -> &'static [Toggle] {
        &overlays::TOGGLES
    }

    fn start(&self, look: &Look) -> Option<Pos2> {
        let Look::Platform { level, .. } = look else { return None };
        Some(in_tiles(level, level.start().position()))
    }

    fn heat(&self, heatmap: Heatmap, figures: &Figures) -> Heat {
        let (spots, squares_per_tile, radius) = match heatmap {
            Heatmap::Setbacks => (figures.trouble_spots(), 1, 0.9),
            Heatmap::Paths => (figures.trails.clone(), SQUARES_PER_TILE, 0.25),
        };
        Heat { spots, squares_per_tile, radius, ..Heat::default() }
    }

    fn draw_reachable(&self, pen: &Pen, area: Rect) {
        let band = area.with_min_y(area.top() - 4.0);
        pen.painter.rect(band, 0.0, theme::MINT, (1.0, theme::INK), StrokeKind::Outside);
    }

    fn draw_overlays(&self, editor: &LevelEditor, pen: &Pen) {
        if let Some(level) = shown_level(editor) {
            overlays::draw(editor, pen, &level);
        }
    }

    fn plot_minimap(&self, plot: &mut Plot, look: &Look) {
        if let Look::Platform { level, has_start, .. } = look {
            minimap::plot(plot, level, *has_start);
        }
    }

    fn level_fields(&self, editor: &mut LevelEditor, ui: &mut Ui) {
        if let Some(level) = shown_level(editor) {
            settings::level_fields(editor, ui, &level);
        }
    }

    /// Its floor then stays at the bottom.
    fn grows_at_top(&self) -> bool {
        true
    }

    fn game_fields(&self, editor: &mut LevelEditor, ui: &mut Ui) {
        if let Some(level) = shown_level(editor) {
            settings::game_fields(editor, ui, &level);
        }
    }

    fn picked_cell_buttons(
        &self,
        editor: &mut LevelEditor,
        ui: &mut Ui,
        inventory: &Inventory,
        cell: Coord,
    ) {
        legend::ends_here(editor, ui, inventory, cell);
    }

    fn legend_line_fields(
        &self,
        editor: &mut LevelEditor,
        ui: &mut Ui,
        inventory: &Inventory,
        line: &LegendLine,
    ) {
        if let Some(level) = shown_level(editor) {
            legend::line_fields(editor, ui, &level, inventory, line);
        }
    }

    fn guessed_cell(&self, look: &Look, guess: &str) -> Option<Coord> {
        let Look::Platform { level, has_start, .. } = look else { return None };
        let blueprint = level.blueprint();
        match guess {
            "start" if *has_start => {
                Some((blueprint.start.column as i32, blueprint.start.row as i32))
            }
            "goal" => {
                let pickup = blueprint.pickups.first().filter(|_| blueprint.wins_by_collecting);
                let middle = in_tiles(level, pickup.or(blueprint.exits.first())?.centre());
                (middle.x >= 0.0).then_some((middle.x as i32, middle.y.max(0.0) as i32))
            }
            _ => None,
        }
    }
}
