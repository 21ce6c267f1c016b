//! The whole level in a corner of the canvas, while the view shows only a part. A click or drag moves the view.

use super::camera::size_of;
use super::pen::WHOLE_TEXTURE;
use crate::level_editor::LevelEditor;
use crate::theme;
use egui::accesskit::Role;
use egui::{
    Color32, Id, Pos2, Rect, Sense, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use levelproof_formats::Look;
use levelproof_render::Canvas;

/// In points.
const MAX_SIZE: Vec2 = vec2(260.0, 120.0);
const MAX_TILE: f32 = 6.0;
const MARGIN: f32 = 10.0;
/// With this share of the level in view, it would hide more than it shows.
const MOSTLY_IN_VIEW: f32 = 0.8;
/// The least side of a start, an exit or a pickup, which would otherwise be lost in a long level.
pub const MIN_MARK: i32 = 3;

pub const WALL: Color32 = Color32::from_rgb(0x8a, 0x86, 0xb4);

/// The picture, and the revision and scale that it is of.
pub struct Minimap {
    texture: TextureHandle,
    revision: u64,
    scale: f32,
}

/// A picture that is filled with boxes in tiles.
pub struct Plot {
    canvas: Canvas,
    /// Pixels to a tile.
    scale: f32,
}

impl Plot {
    fn new(look: &Look, scale: f32) -> Self {
        let size = (size_of(look) * scale).ceil();
        Self { canvas: Canvas::new(size.x as i32, size.y as i32, theme::INK.to_array()), scale }
    }

    /// Fills a box that is given in tiles, and makes each side at least `least` pixels long.
    pub fn fill(&mut self, area: Rect, colour: Color32, least: i32) {
        let edge = |tiles: f32| (tiles * self.scale).round() as i32;
        let (left, top) = (edge(area.left()), edge(area.top()));
        let (width, height) = (edge(area.right()) - left, edge(area.bottom()) - top);
        let area = levelproof_render::Rect::new(left, top, width.max(least), height.max(least));
        self.canvas.fill(area, colour.to_array());
    }
}

impl LevelEditor {
    /// Where on the screen it is, if it is shown.
    pub(super) fn minimap_area(&self) -> Option<Rect> {
        let size = size_of(self.workspace.look()?);
        let in_view = self.camera.view().size() / size;
        if !self.overlays.minimap || in_view.min_elem() > MOSTLY_IN_VIEW {
            return None;
        }
        let room = MAX_SIZE.min(self.camera.area.size() * 0.4);
        let size = size * (room / size).min_elem().min(MAX_TILE);
        let corner = self.camera.area.right_top() + vec2(-MARGIN - size.x, MARGIN);
        Some(Rect::from_min_size(corner.round(), size)).filter(Rect::is_positive)
    }

    pub(super) fn minimap(&mut self, ui: &Ui) {
        let Some((area, look)) = self.minimap_area().zip(self.workspace.look()) else { return };
        let (scale, revision) = (area.width() / size_of(look).x, self.workspace.revision());
        self.minimap.take_if(|old| old.revision != revision || old.scale != scale);
        let kind = self.kind();
        let Minimap { texture, .. } = self.minimap.get_or_insert_with(|| {
            let mut plot = Plot::new(look, scale);
            kind.plot_minimap(&mut plot, look);
            Minimap { texture: theme::texture(ui.ctx(), &plot.canvas), revision, scale }
        });

        let response = ui.interact(area, Id::unique("minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap view"));
        if let Some(point) = response.interact_pointer_pos().filter(|_| self.drag.is_none()) {
            self.camera.centre_on(((point - area.min) / scale).to_pos2());
            ui.ctx().request_repaint();
        }

        let painter = ui.painter_at(area.expand(4.0));
        painter.rect(
            area.expand(3.0),
            3.0,
            theme::INK,
            (1.0, theme::DUSK_LIGHT),
            StrokeKind::Inside,
        );
        let picture = Rect::from_min_size(area.min, texture.resolution_vec2());
        painter.image(texture.id(), picture, WHOLE_TEXTURE, Color32::WHITE);
        let on_map = |place: Pos2| area.min + place.to_vec2() * scale;
        let review = self.prover.as_ref().and_then(|prover| prover.review.as_ref());
        let review = review.filter(|review| self.overlays.findings && !review.is_stale);
        for finding in review.into_iter().flat_map(|review| &review.value.findings) {
            let place = pos2(finding.at.column as f32 + 0.5, finding.at.row as f32 + 0.5);
            let colour = theme::of_severity(finding.severity);
            painter.circle_stroke(on_map(place), 3.0, (1.0, colour));
        }
        let view = self.camera.view();
        let view = Rect::from_min_max(on_map(view.min), on_map(view.max)).intersect(area);
        painter.rect_stroke(view, 0.0, (1.5, theme::CREAM), StrokeKind::Outside);
    }
}
