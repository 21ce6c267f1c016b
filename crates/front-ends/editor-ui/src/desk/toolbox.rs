//! The left panel: tools, brushes and overlays.

use super::brushes::{self, Brush, Paint};
use super::canvas::{WHOLE_TEXTURE, dashed_box};
use super::commands::Command;
use super::{Desk, Tool};
use crate::theme;
use egui::{Align2, Button, FontId, Rect, ScrollArea, Sense, StrokeKind, TextureHandle, Ui, vec2};

const TOOLS: [(Tool, &str); 6] = [
    (Tool::Brush, "Paints. With Shift a click draws a line, and a drag a rectangle. Alt picks up."),
    (Tool::Eraser, "Takes the top thing out of a cell. So does the right button, with any tool."),
    (Tool::Rectangle, "Paints a filled rectangle."),
    (Tool::Fill, "Paints all the like cells that are joined to one."),
    (Tool::Select, "Click a piece for its settings and handles, and drag it to move it."),
    (Tool::Region, "Drag round cells to move, copy, flip or delete them."),
];

/// In points. The palette scrolls, so that the overlays stay in view under it.
const OVERLAYS_HEIGHT: f32 = 150.0;
const MIN_PALETTE_HEIGHT: f32 = 220.0;

impl Desk {
    pub(super) fn toolbox(&mut self, ui: &mut Ui) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.workspace.inventory().is_some() {
                self.imported_notes(ui);
            } else if self.is_read_only() {
                theme::heading(ui, "Read-only");
                let why = match self.file() {
                    Some(_) => {
                        "Change this file in its own editor. Each save there is proved here."
                    }
                    None => "To change a built-in level, keep a copy of it with Save as, in the File menu.",
                };
                theme::aside(ui, why);
            } else {
                self.tools(ui);
                self.brushes(ui);
            }
            self.layer_switches(ui);
        });
    }

    fn tools(&mut self, ui: &mut Ui) {
        for pair in TOOLS.chunks(2) {
            ui.horizontal(|ui| {
                for &(tool, tip) in pair {
                    let command = Command::Use(tool);
                    let button = Button::new(command.label()).shortcut_text(command.keys(ui));
                    let button = button.selected(self.tool == tool).min_size(vec2(98.0, 24.0));
                    if ui.add(button).on_hover_text(tip).clicked() {
                        self.run(command, ui);
                    }
                }
            });
        }
    }

    fn brushes(&mut self, ui: &mut Ui) {
        let Some(look) = self.workspace.look() else { return };
        self.icons.follow(ui.ctx(), look);
        ui.add_space(4.0);
        let mut chosen = None;
        let swatches = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
            for (brush, icon) in brushes::of(self.is_push()).iter().zip(&self.icons.textures) {
                let is_chosen = brush == self.brush;
                chosen = chosen.or(swatch(ui, brush, icon.as_ref(), is_chosen).then_some(brush));
            }
        };
        let height = (ui.available_height() - OVERLAYS_HEIGHT).max(MIN_PALETTE_HEIGHT);
        ui.scope(|ui| {
            // The bar is all that says that there are more brushes below.
            ui.spacing_mut().scroll.dormant_handle_opacity = 0.6;
            let palette = ScrollArea::vertical().id_salt("palette").max_height(height);
            palette.show(ui, |ui| ui.horizontal_wrapped(swatches));
        });
        chosen.into_iter().for_each(|brush| self.take_up(brush));
    }

    pub(super) fn take_up(&mut self, brush: &'static Brush) {
        self.brush = brush;
        self.model = None;
        if !matches!(self.tool, Tool::Fill | Tool::Rectangle) {
            self.tool = Tool::Brush;
        }
    }

    fn layer_switches(&mut self, ui: &mut Ui) {
        theme::heading(ui, "Overlays");
        let (showed_paths, showed_heat) =
            (self.layers.paths, self.layers.paths || self.layers.trouble);
        let is_imported = self.workspace.inventory().is_some();
        let (is_push, layers) = (self.is_push(), &mut self.layers);
        let mut switches = vec![
            (&mut layers.solution, "Solution", "The way that the prover found."),
            (&mut layers.ground, "Reachable", "Where the player may get to."),
            (&mut layers.findings, "Pins", "A numbered pin for each finding."),
            (&mut layers.grid, "Grid", "Lines between cells."),
            (&mut layers.trouble, "Setbacks", "Where testers died, undid or restarted."),
            (&mut layers.paths, "Paths", "Where testers went."),
        ];
        if is_push {
            switches.splice(
                2..2,
                [
                    (&mut layers.pushes, "Pushes", "Which pushes lose. The arrow keys then play."),
                    (&mut layers.dead_squares, "Dead floor", "Where a crate can reach no target."),
                    (&mut layers.cause, "Cause", "The crates or targets that make it unbeatable."),
                ],
            );
        } else {
            switches.splice(
                2..2,
                [
                    (&mut layers.traps, "Traps", "Ground from which the level cannot be won."),
                    (
                        &mut layers.arcs,
                        "Jump arcs",
                        "Each jump from the cursor's cell, ignoring walls.",
                    ),
                    (
                        &mut layers.windows,
                        "Timing",
                        "For each jump, the ticks in a row on which it works.",
                    ),
                    (&mut layers.cones, "Cones", "What Watchers see."),
                ],
            );
        }
        if is_imported {
            switches.push((&mut layers.unnamed, "Unnamed", "What the legend does not name."));
        }
        if self.picture.has_art() {
            let tip =
                "The level's own tiles and sprites. Without them, it is as the prover sees it.";
            switches.insert(0, (&mut layers.art, "Own art", tip));
        }
        egui::Grid::new("layers").min_col_width(98.0).spacing(vec2(4.0, 2.0)).show(ui, |ui| {
            for (index, (is_on, label, tip)) in switches.into_iter().enumerate() {
                ui.checkbox(is_on, label).on_hover_text(tip);
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        // One heatmap would hide the other.
        if self.layers.trouble && self.layers.paths {
            (self.layers.trouble, self.layers.paths) = (showed_paths, !showed_paths);
        }
        if self.layers.trouble || self.layers.paths {
            let folder = ui.horizontal_top(|ui| self.playtest_folder(ui)).response;
            if !showed_heat {
                folder.scroll_to_me(None);
            }
        }
    }

    fn playtest_folder(&mut self, ui: &mut Ui) {
        let label = ui.label("Recordings");
        let folder = self.playtests.as_ref().map(|it| it.display().to_string()).unwrap_or_default();
        if let Some(typed) = super::panels::line(ui, label.id, "playtests", &folder, "their folder")
        {
            self.playtests = Some(typed.trim()).filter(|it| !it.is_empty()).map(Into::into);
            self.revision = None;
        }
    }
}

fn swatch(ui: &mut Ui, brush: &Brush, icon: Option<&TextureHandle>, is_chosen: bool) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(66.0, 52.0), Sense::click());
    let role = egui::accesskit::Role::RadioButton;
    response.widget_info(|| egui::WidgetInfo::selected(role, true, is_chosen, &brush.label));
    let painter = ui.painter();
    if is_chosen || response.hovered() {
        let edge = if is_chosen { theme::GOLD } else { theme::DUSK_LIGHT };
        painter.rect(area, 4.0, theme::DUSK, (1.0, edge), StrokeKind::Inside);
    }
    let picture = Rect::from_center_size(area.center_top() + vec2(0.0, 20.0), vec2(36.0, 36.0));
    icon.map(|icon| painter.image(icon.id(), picture, WHOLE_TEXTURE, egui::Color32::WHITE));
    let (words, tint) = match brush.paint {
        Paint::Piece("rooms") => ("1A", theme::CREAM),
        Paint::Piece("prompts") => ("Hi!", theme::CREAM),
        Paint::Piece("bays") => ("bay", theme::GOLD),
        Paint::Piece("refuges") => ("hide", theme::ICE),
        _ => ("", theme::CREAM),
    };
    if !words.is_empty() {
        dashed_box(painter, picture.shrink(4.0), tint);
        painter.text(
            picture.center(),
            Align2::CENTER_CENTER,
            words,
            FontId::proportional(12.0),
            tint,
        );
    }
    let colour = if is_chosen { theme::GOLD } else { theme::CREAM };
    painter.text(
        area.center_bottom() - vec2(0.0, 1.0),
        Align2::CENTER_BOTTOM,
        &brush.label,
        FontId::proportional(11.5),
        colour,
    );
    response.on_hover_text(brushes::plain(brush.tip)).clicked()
}
