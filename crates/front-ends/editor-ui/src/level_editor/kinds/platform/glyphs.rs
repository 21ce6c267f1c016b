//! Choosing a letter's glyph by its picture.

use crate::level_editor::form::{Form, row};
use crate::theme;
use egui::accesskit::Role;
use egui::{Color32, Popup, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use levelproof_editor_core::Document;
use levelproof_render::Canvas;
use levelproof_render::platform::{GLYPH_SIZE, draw_glyph, glyph_names};

/// In points.
const PIXEL: f32 = 2.0;
const BUTTON_SIDE: f32 = 34.0;
const GLYPHS_A_ROW: usize = 6;

fn button(ui: &mut Ui, glyph: &str, label: &str, is_chosen: bool) -> Response {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(BUTTON_SIDE), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label));
    let is_lit = is_chosen || response.hovered();
    let edge = if is_lit { theme::GOLD } else { theme::DUSK_LIGHT };
    ui.painter().rect(area, 4.0, theme::INK, (1.0, edge), StrokeKind::Inside);

    let mut picture = Canvas::new(GLYPH_SIZE, GLYPH_SIZE, [0; 4]);
    draw_glyph(&mut picture, glyph, (0, 0), 1, Color32::WHITE.to_array());
    let corner = (area.center() - Vec2::splat(GLYPH_SIZE as f32 * PIXEL / 2.0)).round();
    let pixels = (0..GLYPH_SIZE).flat_map(|y| (0..GLYPH_SIZE).map(move |x| (x, y)));
    for (x, y) in pixels.filter(|&(x, y)| picture.pixel(x, y)[3] > 0) {
        let at = corner + vec2(x as f32, y as f32) * PIXEL;
        ui.painter().rect_filled(Rect::from_min_size(at, Vec2::splat(PIXEL)), 0.0, theme::CREAM);
    }
    response
}

/// Gives the one that is clicked. `known` has each glyph that stands for a letter already.
fn picker(ui: &mut Ui, current: &str, letter: char, known: &[(String, char)]) -> Option<String> {
    let mut glyphs: Vec<&str> = glyph_names().collect();
    for (glyph, _) in known.iter().filter(|known| known.1 == letter) {
        glyphs.extend((!glyphs.contains(&&**glyph)).then_some(&**glyph));
    }
    let mut chosen = None;
    for glyphs in glyphs.chunks(GLYPHS_A_ROW) {
        ui.horizontal(|ui| {
            for &glyph in glyphs {
                let other = known.iter().find(|known| known.0 == glyph && known.1 != letter);
                let add = |ui: &mut Ui| button(ui, glyph, glyph, glyph == current);
                let response = ui.add_enabled_ui(other.is_none(), add).inner.on_hover_text(glyph);
                if let Some((_, other)) = other {
                    response.on_disabled_hover_text(format!("{glyph} stands for {other}"));
                } else if response.clicked() {
                    chosen = Some(glyph.to_owned());
                }
            }
        });
    }
    chosen
}

/// A button for the glyph of each letter. A choice is made for the whole level, so that its clues
/// and its words still agree.
pub fn glyph_buttons(ui: &mut Ui, form: &mut Form, glyphs: &[&str], letters: &str) {
    let mut known = form.workspace.document(form.role).map(Document::glyphs).unwrap_or_default();
    known.extend(form.workspace.codex.iter().cloned());
    let mut buttons = |ui: &mut Ui| {
        for (&glyph, letter) in glyphs.iter().zip(letters.trim().to_uppercase().chars()) {
            let label = format!("Picture of {letter}");
            let response = button(ui, glyph, &label, false).on_hover_text(&label);
            let popup = Popup::menu(&response).show(|ui| picker(ui, glyph, letter, &known));
            if let Some(new) = popup.and_then(|popup| popup.inner) {
                form.workspace.edit(form.role, |document| document.replace_glyph(glyph, &new));
            }
        }
    };
    row(ui, "", |ui, _| ui.horizontal_wrapped(&mut buttons));
}
