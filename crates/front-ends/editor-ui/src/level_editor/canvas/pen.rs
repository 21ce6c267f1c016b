//! Drawing on the canvas in tiles, so that it shows over any art.

use super::Camera;
use crate::theme;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use levelproof_platform::{Level, Point};

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub fn in_tiles(level: &Level, (x, y): Point) -> Pos2 {
    let tile = f64::from(level.blueprint().tile);
    pos2((f64::from(x) / tile) as f32, (f64::from(y) / tile) as f32)
}

pub fn tiles([column, row, width, height]: [f64; 4]) -> Rect {
    Rect::from_min_size(pos2(column as f32, row as f32), vec2(width as f32, height as f32))
}

pub fn dashed_box(painter: &Painter, area: Rect, colour: Color32) {
    // Dashes off the screen cost as much as those on it.
    let area = area.intersect(painter.clip_rect().expand(4.0));
    if area.is_positive() {
        let corners = [
            area.left_top(),
            area.right_top(),
            area.right_bottom(),
            area.left_bottom(),
            area.left_top(),
        ];
        painter.extend(Shape::dashed_line(&corners, Stroke::new(1.0, colour), 5.0, 4.0));
    }
}

pub struct Pen {
    pub painter: Painter,
    pub camera: Camera,
}

impl Pen {
    /// The same pen, paler for what is stale.
    pub fn faded(&self, is_stale: bool) -> Self {
        let mut painter = self.painter.clone();
        painter.multiply_opacity(if is_stale { 0.3 } else { 1.0 });
        Self { painter, camera: self.camera }
    }

    pub fn rect(&self, area: [f64; 4]) -> Rect {
        Rect::from_min_max(
            self.camera.on_screen(tiles(area).min),
            self.camera.on_screen(tiles(area).max),
        )
    }

    pub fn cell(&self, coord: levelproof_editor_core::Coord) -> Rect {
        self.rect(levelproof_editor_core::Region::between(coord, coord).area())
    }

    pub fn line(&self, places: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        let points: Vec<_> = places.into_iter().map(|place| self.camera.on_screen(place)).collect();
        let near = self.camera.area.expand(8.0);
        // One by one, because a joined line that turns back on itself grows a spike.
        for stroke in [Stroke::new(width + 2.0, theme::INK), Stroke::new(width, colour)] {
            for ends in points.windows(2).filter(|ends| near.intersects(Rect::from_points(ends))) {
                let overshoot = (ends[1] - ends[0]).normalized() * width / 2.0;
                self.painter.line_segment([ends[0], ends[1] + overshoot], stroke);
            }
        }
    }

    pub fn outline(&self, area: Rect, colour: Color32) {
        self.painter.rect_stroke(area, 0.0, (4.0, theme::INK), StrokeKind::Middle);
        self.painter.rect_stroke(area, 0.0, (2.0, colour), StrokeKind::Middle);
    }

    /// Words on a dark label, at a point of the screen.
    pub fn tag(&self, point: Pos2, anchor: Align2, text: &str, colour: Color32) {
        let words =
            self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(12.0), colour);
        let area = anchor.anchor_size(point, words.size() + vec2(8.0, 2.0));
        self.painter.rect_filled(area, 3.0, theme::INK.gamma_multiply(0.9));
        self.painter.galley(area.min + vec2(4.0, 1.0), words, colour);
    }
}
