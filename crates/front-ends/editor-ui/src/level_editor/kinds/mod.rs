//! All that the editor shows differently for each kind of level.
//!
//! A kind is a folder that implements [`KindUi`], and a line in each of the two functions here.

mod platform;
mod push;

pub use platform::ControllerFields;

use super::LevelEditor;
use super::brushes::Brush;
use super::canvas::{Heatmap, Pen, Plot, Toggle};
use super::commands::Command;
use super::playback::Replay;
use egui::{Pos2, Rect, Ui};
use levelproof_editor_core::{BackgroundProver, Coord, ProofResult};
use levelproof_formats::{Inventory, LegendLine, Look, Theme};
use levelproof_playtest::Figures;
use levelproof_render::{Canvas, Heat};

/// The kind of a level. One that cannot be drawn at all has a puzzle's tools.
pub fn of(look: Option<&Look>) -> &'static dyn KindUi {
    match look {
        Some(Look::Push { .. }) | None => &push::PushUi,
        Some(Look::Platform { .. }) => &platform::PlatformUi,
    }
}

/// The prover's newest win, if it has one.
pub fn replay(prover: &BackgroundProver) -> Option<Box<dyn Replay>> {
    let review = prover.review.as_ref().filter(|review| !review.is_stale);
    match &prover.result.as_ref()?.value {
        ProofResult::Refused(_) => None,
        ProofResult::Push(proved) => push::replay(proved),
        ProofResult::Platform(proved) => platform::replay(proved, review.map(|it| &it.value)),
    }
}

/// One kind of level's part in the toolbox, the canvas and the inspector. Each `look` that a method
/// is given is of that kind.
pub trait KindUi {
    /// Tells the kinds apart.
    fn name(&self) -> &'static str;

    // The toolbox

    /// The palette. A level opens with the first brush.
    fn brushes(&self) -> &'static [Brush];

    fn brush_icon(&self, brush: &Brush, look: &Look) -> Option<Canvas>;

    /// The level's theme, if the icons are drawn in it.
    fn icon_theme(&self, _look: &Look) -> Option<Theme> {
        None
    }

    /// The checkboxes of the overlays that only this kind has.
    fn overlay_toggles(&self) -> &'static [Toggle];

    // The canvas

    /// Where the view opens, in tiles, if the level is too large to show whole.
    fn start(&self, _look: &Look) -> Option<Pos2> {
        None
    }

    /// Called once a frame, before the canvas is drawn.
    fn before_drawing(&self, _desk: &mut LevelEditor, _egui: &egui::Context) {}

    /// What to draw in place of the level at this moment of its playback.
    fn scrubbed_look(&self, _desk: &LevelEditor) -> Option<Look> {
        None
    }

    fn heat(&self, heatmap: Heatmap, figures: &Figures) -> Heat;

    /// Marks a cell or surface that the player can reach, which is at `area` on the screen.
    fn draw_reachable(&self, pen: &Pen, area: Rect);

    /// Draws the solution, and the overlays that only this kind has.
    fn draw_overlays(&self, editor: &LevelEditor, pen: &Pen);

    fn plot_minimap(&self, plot: &mut Plot, look: &Look);

    /// Sees each command first, and says whether it has used it up.
    fn take_command(&self, _desk: &mut LevelEditor, _command: Command) -> bool {
        false
    }

    /// Why the level is unbeatable, if more is known of that than its proof says.
    fn cause_of_loss(&self, _desk: &LevelEditor) -> Option<String> {
        None
    }

    // The inspector

    /// The Level tab, under the title.
    fn level_fields(&self, editor: &mut LevelEditor, ui: &mut Ui);

    /// Whether a change to the number of rows is made at the top, and not at the bottom.
    fn grows_at_top(&self) -> bool {
        false
    }

    /// The end of the Findings tab.
    fn after_findings(&self, _desk: &mut LevelEditor, _ui: &mut Ui) {}

    // Imported maps

    /// The Game tab.
    fn game_fields(&self, editor: &mut LevelEditor, ui: &mut Ui);

    /// What the Legend tab offers for the cell that was clicked.
    fn picked_cell_buttons(
        &self,
        _desk: &mut LevelEditor,
        _ui: &mut Ui,
        _inventory: &Inventory,
        _cell: Coord,
    ) {
    }

    /// The fields for the keys of a line of the legend.
    fn legend_line_fields(
        &self,
        _desk: &mut LevelEditor,
        _ui: &mut Ui,
        _inventory: &Inventory,
        _line: &LegendLine,
    ) {
    }

    /// The cell that one of the game file's guesses is about, such as `start`.
    fn guessed_cell(&self, _look: &Look, _guess: &str) -> Option<Coord> {
        None
    }
}
