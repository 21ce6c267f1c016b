//! The level itself: its picture, the overlays on it, and what the pointer does there.

mod art;
mod camera;
mod drag;
mod elements;
mod handles;
mod minimap;
mod overlays;
mod pen;
mod pointer;

pub use art::ArtCache;
pub use camera::Camera;
pub use drag::Drag;
pub use minimap::{MIN_MARK, Minimap, Plot, WALL};
pub use overlays::{Heatmap, Overlays, Toggle};
pub use pen::{Pen, WHOLE_TEXTURE, dashed_box, in_tiles};

use super::LevelEditor;
use egui::{Sense, Ui, WidgetInfo, accesskit::Role};

impl LevelEditor {
    /// `is_covered` says that a menu or dialog is open, so that a click is meant for that.
    pub(super) fn canvas(&mut self, ui: &mut Ui, is_covered: bool) {
        let (area, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::DRAG | Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Canvas"));
        let Some(look) = self.workspace.look() else { return };
        let kind = self.kind();
        self.camera.frame(area, look, || kind.start(look));
        if !is_covered {
            self.handle_pointer(ui, &response);
        }

        // A screen reader, or a test, finds the map by this.
        let (columns, rows) = self.workspace.look().map_or((0, 0), |look| look.size());
        let pen = Pen { painter: ui.painter_at(area), camera: self.camera };
        let map = pen.rect([0.0, 0.0, columns as f64, rows as f64]);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let [x0, y0, x1, y1] =
                [map.left(), map.top(), map.right(), map.bottom()].map(f64::from);
            node.set_bounds(egui::accesskit::Rect { x0, y0, x1, y1 });
        });

        kind.before_drawing(self, ui.ctx());
        self.draw_art(&pen);
        self.draw_elements(&pen);
        self.draw_overlays(&pen, map);
        self.draw_pieces(&pen);
        self.caption_heat(&pen);
        let minimap = self.minimap_area();
        let pointer = ui.input(|input| input.pointer.latest_pos());
        let pointer = pointer.filter(|&point| {
            response.contains_pointer() && minimap.is_none_or(|area| !area.contains(point))
        });
        self.draw_cursor(&pen, pointer.is_some());
        self.minimap(ui);
        if let Some(pointer) = pointer.filter(|_| self.drag.is_none() && !is_covered) {
            self.draw_card(&pen, pointer);
        }
    }
}
