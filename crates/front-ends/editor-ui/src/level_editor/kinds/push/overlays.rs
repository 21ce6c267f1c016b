//! What is known of a puzzle's position: its dead squares, why it is lost, and which pushes lose.
//!
//! Each mark has the shape that it has in `render`'s pictures.

use crate::level_editor::LevelEditor;
use crate::level_editor::canvas::{Pen, Toggle};
use crate::theme;
use crate::words::sentence;
use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use levelproof_editor_core::PositionAnalysis;
use levelproof_push::{Cause, Cell, Direction, Verdict};
use levelproof_render::push_arrow;
use std::collections::HashSet;

pub static TOGGLES: [Toggle; 3] = [
    Toggle {
        flag: |it| &mut it.pushes,
        label: "Pushes",
        tip: "Which pushes lose. The arrow keys then play.",
    },
    Toggle {
        flag: |it| &mut it.dead_squares,
        label: "Dead floor",
        tip: "Where a crate can reach no target.",
    },
    Toggle {
        flag: |it| &mut it.cause,
        label: "Cause",
        tip: "The crates or targets that make it unbeatable.",
    },
];

const CAUSE: Color32 = Color32::from_rgb(0xff, 0x2b, 0x6d);
const LOSING: Color32 = Color32::from_rgb(0xd9, 0x1f, 0x4e);

fn cell(pen: &Pen, at: Cell) -> Rect {
    pen.cell((at.column as i32, at.row as i32))
}

fn vector(direction: Direction) -> Vec2 {
    let (across, down) = direction.offset();
    vec2(across as f32, down as f32)
}

pub fn draw(editor: &LevelEditor, pen: &Pen) {
    editor.draw_dead_squares(pen);
    editor.draw_solution(pen);
    editor.draw_position(pen);
}

impl LevelEditor {
    fn analysis(&self) -> Option<&PositionAnalysis> {
        self.analyser.as_ref().map(|position| position.analysis())
    }

    /// What goes under the solution's line.
    fn draw_dead_squares(&self, pen: &Pen) {
        let Some(analysis) = self.analysis().filter(|_| self.overlays.dead_squares) else { return };
        let cells = analysis.dead_squares.iter().map(|&at| cell(pen, at));
        for area in cells.filter(|area| area.intersects(pen.camera.area)) {
            pen.painter.rect_filled(area, 0.0, theme::INK.gamma_multiply(0.25));
            let stroke = Stroke::new(area.width() / 20.0, theme::INK.gamma_multiply(0.55));
            for ends in [
                [area.left_center(), area.center_top()],
                [area.left_bottom(), area.right_top()],
                [area.center_bottom(), area.right_center()],
            ] {
                pen.painter.line_segment(ends, stroke);
            }
        }
    }

    fn draw_solution(&self, pen: &Pen) {
        let Some(pen) = self.solution_pen(pen) else { return };
        // A scrubbed board no longer has the pieces that the line was drawn among, and the line would
        // hide the arrows of pushes.
        let is_scrubbed = !self.playback.inputs_shown().is_empty();
        let pen = pen.faded(is_scrubbed || self.overlays.pushes);
        for line in self.playback.lines() {
            pen.line(line.iter().copied(), 3.0, theme::CREAM);
            for step in line.windows(2).filter(|_| pen.camera.scale() >= 24.0) {
                let (way, middle) = (step[1] - step[0], step[0].lerp(step[1], 0.4));
                let wing = |side: f32| middle - way * 0.1 + way.rot90() * side;
                pen.line([wing(0.09), middle, wing(-0.09)], 2.0, theme::CREAM);
            }
        }
    }

    fn draw_position(&self, pen: &Pen) {
        let Some(analysis) = self.analysis() else { return };
        if let Some(diagnosis) = analysis.diagnosis.as_ref().filter(|_| self.overlays.cause) {
            draw_cause(pen, &diagnosis.cause);
        }
        for push in &analysis.pushes {
            let middle = cell(pen, push.at).center();
            draw_arrow(pen, middle, vector(push.direction), pen.camera.scale(), push.verdict);
        }
        if self.overlays.pushes {
            self.caption_pushes(pen, analysis);
        }
    }

    /// A key to the arrows with their counts, and under it how to play or why the position is lost.
    fn caption_pushes(&self, pen: &Pen, analysis: &PositionAnalysis) {
        const ARROW_SCALE: f32 = 32.0;
        const ROW: f32 = 24.0;
        const PADDING: f32 = 8.0;
        let moves = self.playback.inputs_shown().len();
        let (note, colour) = match &analysis.diagnosis {
            Some(diagnosis) if moves > 0 => {
                (sentence(&format!("lost: {}", diagnosis.message)), theme::ALARM)
            }
            _ if self.proved_puzzle().is_none() => {
                ("Pushes are judged once there is a verdict, and no doubt.".into(), theme::MIST)
            }
            _ if !self.can_try_moves() => ("Select nothing to play from here.".into(), theme::MIST),
            _ if moves == 0 => ("The arrow keys play from here.".into(), theme::MIST),
            _ => ("Backspace takes a move back, and Escape all of them.".into(), theme::MIST),
        };
        let (font, area) = (FontId::proportional(13.0), pen.camera.area.shrink(PADDING));
        let note = pen.painter.layout(note, font.clone(), colour, area.width() - 2.0 * PADDING);
        let open = if analysis.is_final { "Not known" } else { "Judging" };
        let names = [
            (Verdict::Unbeatable, "Loses"),
            (Verdict::Beatable, "Can still win"),
            (Verdict::Unknown, open),
        ];
        let entries = names.map(|(verdict, name)| {
            let count = analysis.pushes.iter().filter(|push| push.verdict == verdict).count();
            let words = format!("{name}: {count}");
            (verdict, pen.painter.layout_no_wrap(words, font.clone(), theme::CREAM))
        });
        let length = |words: &egui::Galley| ROW + words.size().x + 2.0 * PADDING;
        let width = entries.iter().map(|(_, words)| length(words)).sum::<f32>().max(note.size().x);
        let size = vec2(width, ROW + note.size().y) + vec2(2.0 * PADDING, PADDING);
        let panel = Align2::LEFT_TOP.anchor_size(area.left_top(), size);
        pen.painter.rect_filled(panel, 4.0, theme::INK.gamma_multiply(0.9));
        let mut at = panel.left_top() + vec2(PADDING, PADDING / 4.0 + ROW / 2.0);
        pen.painter.galley(at + vec2(0.0, ROW / 2.0), note, colour);
        for (verdict, words) in entries {
            let behind = push_arrow::OUTLINE[0][0] * ARROW_SCALE;
            draw_arrow(pen, at - vec2(behind, 0.0), Vec2::X, ARROW_SCALE, verdict);
            let step = length(&words);
            pen.painter.galley(at + vec2(ROW, -words.size().y / 2.0), words, theme::CREAM);
            at.x += step;
        }
    }
}

fn draw_cause(pen: &Pen, cause: &Cause) {
    let room: HashSet<_> = cause.room.iter().map(|at| (at.column as i32, at.row as i32)).collect();
    for &(column, row) in room.iter().filter(|&&it| pen.cell(it).intersects(pen.camera.area)) {
        let area = pen.cell((column, row));
        pen.painter.rect_filled(area, 0.0, CAUSE.gamma_multiply(0.25));
        for direction in Direction::ALL {
            let ((across, down), out) =
                (direction.offset(), vector(direction) * area.width() / 2.0);
            if !room.contains(&(column + across, row + down)) {
                let edge = [out + out.rot90(), out - out.rot90()].map(|it| area.center() + it);
                pen.painter.line_segment(edge, (2.0, CAUSE));
                pen.painter.extend(Shape::dashed_line(&edge, (2.0, theme::CREAM), 4.0, 4.0));
            }
        }
    }
    for area in cause.related().map(|at| cell(pen, at).shrink(2.0)) {
        for corner in [area.left_top(), area.right_top(), area.left_bottom(), area.right_bottom()] {
            let inward = (area.center() - corner) / 2.0;
            let bracket = vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)];
            pen.painter.line(bracket.clone(), (5.0, theme::INK));
            pen.painter.line(bracket, (3.0, theme::CREAM));
        }
    }
    for area in cause.subjects().iter().map(|&at| cell(pen, at)) {
        let width = (area.width() / 12.0).clamp(2.0, 5.0);
        pen.painter.rect_stroke(area, 0.0, (width + 1.5, theme::INK), StrokeKind::Inside);
        pen.painter.rect_stroke(area, 0.0, (width, CAUSE), StrokeKind::Inside);
        pen.painter.rect_stroke(area, 0.0, (1.5, theme::CREAM), StrokeKind::Outside);
    }
}

/// `middle` is that of what is pushed, and `scale` the side of a cell.
fn draw_arrow(pen: &Pen, middle: Pos2, way: Vec2, scale: f32, verdict: Verdict) {
    let (fill, edge, sign) = match verdict {
        Verdict::Beatable => (theme::MINT, theme::INK, Some((push_arrow::TICK, theme::INK))),
        Verdict::Unbeatable => (LOSING, theme::INK, Some((push_arrow::CROSS, Color32::WHITE))),
        Verdict::Unknown => (theme::DUSK, theme::CREAM, None),
    };
    let corner = |[along, across]: [f32; 2]| middle + (way * along - way.rot90() * across) * scale;
    let outline = push_arrow::OUTLINE.map(corner).to_vec();
    pen.painter.add(Shape::convex_polygon(outline, fill, (1.5, edge)));
    let Some((sign, ink)) = sign else { return };
    for stroke in sign {
        let ends = stroke.map(|it| middle + (way * push_arrow::SIGN_AT + Vec2::from(it)) * scale);
        pen.painter.line_segment(ends, (scale / 13.0, ink));
    }
}
