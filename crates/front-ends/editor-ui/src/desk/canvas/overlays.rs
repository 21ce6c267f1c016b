//! What is known of a level, drawn over it.

use super::drag::line;
use super::pen::Pen;
use crate::desk::{Desk, Selection, Tool};
use crate::theme;
use egui::{Align2, Color32, FontId, Rect, Shape, StrokeKind, vec2};
use levelproof_editor_core::{Dated, Review};
use std::collections::HashMap;

/// Which overlays are on.
pub struct Layers {
    pub art: bool,
    pub solution: bool,
    pub ground: bool,
    pub pushes: bool,
    pub dead_squares: bool,
    pub cause: bool,
    pub traps: bool,
    pub arcs: bool,
    pub windows: bool,
    pub cones: bool,
    pub findings: bool,
    pub grid: bool,
    pub minimap: bool,
    pub unnamed: bool,
    pub trouble: bool,
    pub paths: bool,
}

impl Layers {
    pub fn new(has_playtests: bool) -> Self {
        Self {
            art: true,
            solution: true,
            ground: false,
            pushes: false,
            dead_squares: false,
            cause: true,
            traps: true,
            arcs: false,
            windows: true,
            cones: true,
            findings: true,
            grid: true,
            minimap: true,
            unnamed: true,
            trouble: has_playtests,
            paths: false,
        }
    }
}

impl Desk {
    pub(super) fn draw_overlays(&self, pen: &Pen, map: Rect) {
        if self.layers.grid && pen.camera.scale() >= 8.0 {
            draw_grid(pen, map);
        }
        pen.painter.rect_stroke(map, 0.0, (1.0, theme::DUSK_LIGHT), StrokeKind::Outside);
        let Some(prover) = &self.prover else { return };
        let review =
            prover.review.as_ref().map(|Dated { value, is_stale }| (value, pen.faded(*is_stale)));
        if let Some((review, pen)) = &review {
            self.draw_ground(pen, review);
        }
        self.draw_dead_squares(pen);
        if self.layers.solution {
            self.draw_solution(&pen.faded(prover.judgement.as_ref().is_none_or(|it| it.is_stale)));
        }
        self.draw_platform_overlays(pen);
        self.draw_position(pen);
        if let Some((review, pen)) = review.filter(|_| self.layers.findings) {
            draw_pins(&pen, review);
        }
        if let Some(spot) = self.hinted.or(self.beacon) {
            let (middle, radius) = (pen.cell(spot).center(), pen.camera.scale() * 0.7 + 6.0);
            pen.painter.circle_stroke(middle, radius, (6.0, theme::INK));
            pen.painter.circle_stroke(middle, radius, (3.0, theme::CREAM));
        }
    }

    fn draw_ground(&self, pen: &Pen, review: &Review) {
        let shown = |areas: &[[f64; 4]], is_on: bool| -> Vec<Rect> {
            let areas = areas.iter().map(|&area| pen.rect(area));
            areas.filter(|area| is_on && area.intersects(pen.camera.area)).collect()
        };
        for area in shown(&review.ground, self.layers.ground) {
            if self.is_push() {
                pen.painter.rect_filled(area, 0.0, theme::MINT.gamma_multiply(0.3));
            } else {
                pen.painter.rect(
                    area.with_min_y(area.top() - 4.0),
                    0.0,
                    theme::MINT,
                    (1.0, theme::INK),
                    StrokeKind::Outside,
                );
            }
        }
        for area in shown(&review.traps, self.layers.traps) {
            let band = area.with_min_y(area.top() - 7.0).intersect(pen.camera.area);
            pen.painter.rect(band, 0.0, theme::ALARM, (1.0, theme::INK), StrokeKind::Outside);
            let middle = [band.left_center(), band.right_center()];
            pen.painter.extend(Shape::dashed_line(&middle, (7.0, Color32::WHITE), 4.0, 6.0));
        }
    }

    fn draw_solution(&self, pen: &Pen) {
        // A scrubbed board no longer has the pieces that the line was drawn among, and the line would
        // hide the arrows of pushes.
        let is_scrubbed = !self.solution.inputs_shown().is_empty();
        let pen = pen.faded(is_scrubbed || self.is_push() && self.layers.pushes);
        for line in &self.solution.lines {
            pen.line(line.iter().copied(), if self.is_push() { 3.0 } else { 1.5 }, theme::CREAM);
            for step in line.windows(2).filter(|_| self.is_push() && pen.camera.scale() >= 24.0) {
                let (way, middle) = (step[1] - step[0], step[0].lerp(step[1], 0.4));
                let wing = |side: f32| middle - way * 0.1 + way.rot90() * side;
                pen.line([wing(0.09), middle, wing(-0.09)], 2.0, theme::CREAM);
            }
        }
    }

    pub(super) fn draw_cursor(&self, pen: &Pen, is_hovered: bool) {
        if let Selection::Region(region) = self.selection {
            pen.painter.rect_filled(pen.rect(region.area()), 0.0, theme::ICE.gamma_multiply(0.15));
            pen.outline(pen.rect(region.area()), theme::ICE);
        }
        if let Some(spot) = self.cursor.filter(|_| is_hovered && self.drag.is_none()) {
            let colour = if self.tool == Tool::Eraser { theme::ALARM } else { theme::CREAM };
            let from = self.line_start(pen.painter.ctx().input(|input| input.modifiers));
            for cell in line(from.unwrap_or(spot), spot).into_iter().map(|spot| pen.cell(spot)) {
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
        let spot = (finding.at.column as i32, finding.at.row as i32);
        let count = counts.entry(spot).and_modify(|count| *count += 1.0).or_default();
        let middle = pen.cell(spot).right_top() + vec2(*count * 17.0 + 2.0, -5.0);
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
