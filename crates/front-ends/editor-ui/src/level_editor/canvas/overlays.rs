//! What is known of a level, drawn over it.

use super::drag::line;
use super::pen::Pen;
use crate::level_editor::{LevelEditor, Selection, Tool};
use crate::theme;
use egui::{Align2, Color32, FontId, Rect, Shape, StrokeKind, vec2};
use levelproof_editor_core::{Cached, Review};
use std::collections::HashMap;

/// Which overlays are on.
pub struct Overlays {
    pub art: bool,
    pub solution: bool,
    pub reachable: bool,
    pub pushes: bool,
    pub dead_squares: bool,
    pub cause: bool,
    pub traps: bool,
    pub arcs: bool,
    pub timing: bool,
    pub cones: bool,
    pub findings: bool,
    pub grid: bool,
    pub minimap: bool,
    pub unnamed: bool,
    pub setbacks: bool,
    pub paths: bool,
}

/// The checkbox of one overlay.
pub struct Toggle {
    pub flag: fn(&mut Overlays) -> &mut bool,
    pub label: &'static str,
    pub tip: &'static str,
}

/// What a heatmap of recordings counts.
#[derive(Clone, Copy)]
pub enum Heatmap {
    Setbacks,
    Paths,
}

impl Overlays {
    pub fn heatmap(&self) -> Option<Heatmap> {
        self.setbacks.then_some(Heatmap::Setbacks).or(self.paths.then_some(Heatmap::Paths))
    }

    pub fn new(has_playtests: bool) -> Self {
        Self {
            art: true,
            solution: true,
            reachable: false,
            pushes: false,
            dead_squares: false,
            cause: true,
            traps: true,
            arcs: false,
            timing: true,
            cones: true,
            findings: true,
            grid: true,
            minimap: true,
            unnamed: true,
            setbacks: has_playtests,
            paths: false,
        }
    }
}

impl LevelEditor {
    pub(super) fn draw_overlays(&self, pen: &Pen, map: Rect) {
        if self.overlays.grid && pen.camera.scale() >= 8.0 {
            draw_grid(pen, map);
        }
        pen.painter.rect_stroke(map, 0.0, (1.0, theme::DUSK_LIGHT), StrokeKind::Outside);
        let Some(prover) = &self.prover else { return };
        let review =
            prover.review.as_ref().map(|Cached { value, is_stale }| (value, pen.faded(*is_stale)));
        if let Some((review, pen)) = &review {
            self.draw_ground(pen, review);
        }
        self.kind().draw_overlays(self, pen);
        if let Some((review, pen)) = review.filter(|_| self.overlays.findings) {
            draw_pins(&pen, review);
        }
        if let Some(coord) = self.hovered_suggestion.or(self.highlighted) {
            let (middle, radius) = (pen.cell(coord).center(), pen.camera.scale() * 0.7 + 6.0);
            pen.painter.circle_stroke(middle, radius, (6.0, theme::INK));
            pen.painter.circle_stroke(middle, radius, (3.0, theme::CREAM));
        }
    }

    fn draw_ground(&self, pen: &Pen, review: &Review) {
        let shown = |areas: &[[f64; 4]], is_on: bool| -> Vec<Rect> {
            let areas = areas.iter().map(|&area| pen.rect(area));
            areas.filter(|area| is_on && area.intersects(pen.camera.area)).collect()
        };
        for area in shown(&review.ground, self.overlays.reachable) {
            self.kind().draw_reachable(pen, area);
        }
        for area in shown(&review.traps, self.overlays.traps) {
            let band = area.with_min_y(area.top() - 7.0).intersect(pen.camera.area);
            pen.painter.rect(band, 0.0, theme::ALARM, (1.0, theme::INK), StrokeKind::Outside);
            let middle = [band.left_center(), band.right_center()];
            pen.painter.extend(Shape::dashed_line(&middle, (7.0, Color32::WHITE), 4.0, 6.0));
        }
    }

    /// The pen to draw the solution with, if that overlay is on.
    pub(in crate::level_editor) fn solution_pen(&self, pen: &Pen) -> Option<Pen> {
        self.overlays.solution.then(|| pen.faded(self.result().is_none_or(|it| it.is_stale)))
    }

    pub(super) fn draw_cursor(&self, pen: &Pen, is_hovered: bool) {
        if let Selection::Region(region) = self.selection {
            pen.painter.rect_filled(pen.rect(region.area()), 0.0, theme::ICE.gamma_multiply(0.15));
            pen.outline(pen.rect(region.area()), theme::ICE);
        }
        if let Some(coord) = self.cursor.filter(|_| is_hovered && self.drag.is_none()) {
            let colour = if self.tool == Tool::Eraser { theme::ALARM } else { theme::CREAM };
            let from = self.line_start(pen.painter.ctx().input(|input| input.modifiers));
            for cell in line(from.unwrap_or(coord), coord).into_iter().map(|coord| pen.cell(coord))
            {
                pen.painter.rect_stroke(cell, 0.0, (3.0, theme::INK), StrokeKind::Inside);
                pen.painter.rect_stroke(cell, 0.0, (1.5, colour), StrokeKind::Inside);
            }
        }
    }
}

fn draw_grid(pen: &Pen, map: Rect) {
    let (shown, scale) = (map.intersect(pen.camera.area), pen.camera.scale());
    let stroke = (1.0, Color32::from_rgba_unmultiplied(150, 145, 190, 40));
    let lines = |origin: f32, range: egui::Rangef| {
        let first = ((range.min - origin) / scale).ceil() as i32;
        (first..)
            .map(move |index| origin + index as f32 * scale)
            .take_while(move |&at| at < range.max)
    };
    lines(map.left(), shown.x_range())
        .for_each(|x| _ = pen.painter.vline(x, shown.y_range(), stroke));
    lines(map.top(), shown.y_range())
        .for_each(|y| _ = pen.painter.hline(shown.x_range(), y, stroke));
}

/// Numbered as in the list of findings. Those of one cell stand side by side.
fn draw_pins(pen: &Pen, review: &Review) {
    let mut counts = HashMap::<_, f32>::new();
    for (number, finding) in (1..).zip(&review.findings) {
        let coord = (finding.at.column as i32, finding.at.row as i32);
        let count = counts.entry(coord).and_modify(|count| *count += 1.0).or_default();
        let middle = pen.cell(coord).right_top() + vec2(*count * 17.0 + 2.0, -5.0);
        if pen.camera.area.contains(middle) {
            pen.painter.circle(
                middle,
                9.0,
                theme::of_severity(finding.severity),
                (1.5, theme::INK),
            );
            pen.painter.text(
                middle,
                Align2::CENTER_CENTER,
                number.to_string(),
                FontId::monospace(11.0),
                theme::INK,
            );
        }
    }
}
