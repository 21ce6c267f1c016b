//! The left panel: tools, brushes and overlays.

use super::brushes::{Brush, Paint};
use super::canvas::{Toggle, WHOLE_TEXTURE, dashed_box};
use super::commands::Command;
use super::{LevelEditor, Tool};
use crate::theme;
use crate::words::plain;
use egui::{Align2, Button, FontId, Rect, ScrollArea, Sense, StrokeKind, TextureHandle, Ui, vec2};
use levelproof_formats::Theme;

const TOOLS: [(Tool, &str); 6] = [
    (Tool::Brush, "Paints. With Shift a click draws a line, and a drag a rectangle. Alt picks up."),
    (Tool::Eraser, "Takes the top thing out of a cell. So does the right button, with any tool."),
    (Tool::Rectangle, "Paints a filled rectangle."),
    (Tool::Fill, "Paints all the like cells that are joined to one."),
    (Tool::Select, "Click a piece for its settings and handles, and drag it to move it."),
    (Tool::Region, "Drag round cells to move, copy, flip or delete them."),
];

const ART: Toggle = Toggle {
    flag: |it| &mut it.art,
    label: "Own art",
    tip: "The level's own tiles and sprites. Without them, it is as the prover sees it.",
};
/// The toggles of the level's own kind go between these and the next.
static FIRST_TOGGLES: [Toggle; 2] = [
    Toggle {
        flag: |it| &mut it.solution,
        label: "Solution",
        tip: "The way that the prover found.",
    },
    Toggle {
        flag: |it| &mut it.reachable,
        label: "Reachable",
        tip: "Where the player may get to.",
    },
];
static LAST_TOGGLES: [Toggle; 4] = [
    Toggle { flag: |it| &mut it.findings, label: "Pins", tip: "A numbered pin for each finding." },
    Toggle { flag: |it| &mut it.grid, label: "Grid", tip: "Lines between cells." },
    Toggle {
        flag: |it| &mut it.setbacks,
        label: "Setbacks",
        tip: "Where testers died, undid or restarted.",
    },
    Toggle { flag: |it| &mut it.paths, label: "Paths", tip: "Where testers went." },
];
const UNNAMED: Toggle =
    Toggle { flag: |it| &mut it.unnamed, label: "Unnamed", tip: "What the legend does not name." };

/// In points. The palette scrolls, so that the overlays stay in view under it.
const OVERLAYS_HEIGHT: f32 = 150.0;
const MIN_PALETTE_HEIGHT: f32 = 220.0;

/// The picture of each brush.
#[derive(Default)]
pub struct Icons {
    /// The kind of level and the theme that they were drawn for.
    style: Option<(&'static str, Option<Theme>)>,
    textures: Vec<Option<TextureHandle>>,
}

impl LevelEditor {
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
            self.overlay_toggles(ui);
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
        let kind = self.kind();
        let style = Some((kind.name(), kind.icon_theme(look)));
        if self.icons.style != style {
            let texture = |brush| Some(theme::texture(ui.ctx(), &kind.brush_icon(brush, look)?));
            self.icons = Icons { style, textures: kind.brushes().iter().map(texture).collect() };
        }
        ui.add_space(4.0);
        let mut chosen = None;
        let swatches = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
            for (brush, icon) in kind.brushes().iter().zip(&self.icons.textures) {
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
        chosen.into_iter().for_each(|brush| self.select_brush(brush));
    }

    pub(super) fn select_brush(&mut self, brush: &'static Brush) {
        self.brush = brush;
        self.sample = None;
        if !matches!(self.tool, Tool::Fill | Tool::Rectangle) {
            self.tool = Tool::Brush;
        }
    }

    fn overlay_toggles(&mut self, ui: &mut Ui) {
        theme::heading(ui, "Overlays");
        let (showed_paths, showed_heat) =
            (self.overlays.paths, self.overlays.paths || self.overlays.setbacks);
        let is_imported = self.workspace.inventory().is_some();
        let kind_toggles = self.kind().overlay_toggles();
        let mut toggles = Vec::new();
        toggles.extend(self.art.has_art().then_some(&ART));
        toggles.extend(FIRST_TOGGLES.iter().chain(kind_toggles).chain(&LAST_TOGGLES));
        toggles.extend(is_imported.then_some(&UNNAMED));
        egui::Grid::new("layers").min_col_width(98.0).spacing(vec2(4.0, 2.0)).show(ui, |ui| {
            for (index, toggle) in toggles.into_iter().enumerate() {
                ui.checkbox((toggle.flag)(&mut self.overlays), toggle.label)
                    .on_hover_text(toggle.tip);
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        // One heatmap would hide the other.
        if self.overlays.setbacks && self.overlays.paths {
            (self.overlays.setbacks, self.overlays.paths) = (showed_paths, !showed_paths);
        }
        if self.overlays.setbacks || self.overlays.paths {
            let folder = ui.horizontal_top(|ui| self.playtest_folder(ui)).response;
            if !showed_heat {
                folder.scroll_to_me(None);
            }
        }
    }

    fn playtest_folder(&mut self, ui: &mut Ui) {
        let label = ui.label("Recordings");
        let folder = self.playtests.as_ref().map(|it| it.display().to_string()).unwrap_or_default();
        if let Some(typed) = super::form::line(ui, label.id, "playtests", &folder, "their folder") {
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
    response.on_hover_text(plain(brush.tip)).clicked()
}
