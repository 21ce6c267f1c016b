//! An imported map's tiles and objects: which are unnamed, which a line is for, and what is under the pointer.

use super::pen::Pen;
use crate::level_editor::LevelEditor;
use crate::level_editor::inspector::Tab;
use crate::level_editor::inventory::{meanings_of, name_of};
use crate::theme;
use egui::{Align2, Color32, FontId, Pos2, Rect, StrokeKind, vec2};
use levelproof_formats::Element;

/// The most elements of one cell that the pointer's card lists.
const MAX_ON_CARD: usize = 5;
/// In points.
const CARD_WIDTH: f32 = 460.0;
const CARD_MARGIN: f32 = 7.0;

fn boxes_in_view<'a>(pen: &'a Pen, element: &'a Element) -> impl Iterator<Item = Rect> + 'a {
    let boxes = element.areas.iter().map(|area| pen.rect(area.map(f64::from)));
    boxes.filter(|area| area.intersects(pen.camera.area))
}

/// Tiles come in their thousands, so they are only tinted.
fn mark(pen: &Pen, element: &Element, colour: Color32, sign: &str) {
    for area in boxes_in_view(pen, element) {
        pen.painter.rect_filled(area, 0.0, colour.gamma_multiply(0.22));
        if !element.is_tile {
            pen.painter.rect_stroke(area, 0.0, (1.5, colour), StrokeKind::Inside);
            if !sign.is_empty() {
                pen.tag(area.center(), Align2::CENTER_CENTER, sign, colour);
            }
        }
    }
}

impl LevelEditor {
    pub(super) fn draw_elements(&self, pen: &Pen) {
        let Some(inventory) = self.workspace.inventory() else { return };
        if self.overlays.unnamed {
            let unnamed = inventory.elements.iter().filter(|element| element.is_unnamed());
            unnamed.for_each(|element| mark(pen, element, theme::GOLD, "?"));
        }
        if self.tab != Tab::Legend {
            return;
        }
        if let Some(focus) = self.focus.as_ref().filter(|focus| !focus.selector.is_empty()) {
            let matched = inventory.decided_by(&focus.selector);
            matched.for_each(|element| mark(pen, element, theme::ICE, ""));
        }
        self.picked_cell.into_iter().for_each(|cell| pen.outline(pen.cell(cell), theme::ICE));
    }

    /// Names the layer, the tile or object, and the legend's line, for all that is in the cursor's cell.
    pub(super) fn draw_card(&self, pen: &Pen, pointer: Pos2) {
        let Some((inventory, (column, row))) = self.workspace.inventory().zip(self.cursor) else {
            return;
        };
        let found = inventory.at(column, row);
        if found.is_empty() || !pen.cell((column, row)).expand(1.0).contains(pointer) {
            return;
        }
        let mut lines = Vec::new();
        for element in found.iter().take(MAX_ON_CARD).map(|&index| &inventory.elements[index]) {
            lines.push((name_of(element), theme::CREAM));
            lines.extend(meanings_of(element, inventory));
        }
        if found.len() > MAX_ON_CARD {
            lines.push((format!("And {} more", found.len() - MAX_ON_CARD), theme::MIST));
        }

        let width = CARD_WIDTH.min(pen.camera.area.width() - 4.0 * CARD_MARGIN);
        let laid_out =
            |(text, colour)| pen.painter.layout(text, FontId::proportional(13.0), colour, width);
        let lines: Vec<_> = lines.into_iter().map(laid_out).collect();
        let size = vec2(
            lines.iter().map(|line| line.size().x).fold(0.0, f32::max),
            lines.iter().map(|line| line.size().y + 1.0).sum(),
        );
        let room = pen.camera.area.shrink(2.0 * CARD_MARGIN);
        let below = pointer.y + 28.0;
        let top = if below + size.y <= room.bottom() { below } else { pointer.y - 24.0 - size.y };
        let left = (pointer.x + 16.0).min(room.right() - size.x);
        let mut corner = Pos2::new(left, top).max(room.min);
        let card = Rect::from_min_size(corner, size).expand(CARD_MARGIN);
        pen.painter.rect(card, 4.0, theme::INK, (1.0, theme::DUSK_LIGHT), StrokeKind::Inside);
        for line in lines {
            let height = line.size().y + 1.0;
            pen.painter.galley(corner, line, theme::CREAM);
            corner.y += height;
        }
    }
}
