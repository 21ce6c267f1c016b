//! The editor's colours, which are the games' own.

use egui::{Color32, FontId, RichText, Stroke, TextStyle, Ui, vec2};
use levelproof_formats::Severity;
use levelproof_render::{Canvas, Colour, palette};

const fn colour([red, green, blue, _]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const INK: Color32 = colour(palette::INK);
pub const NIGHT: Color32 = colour(palette::NIGHT);
pub const DUSK: Color32 = colour(palette::DUSK);
pub const DUSK_LIGHT: Color32 = colour(palette::DUSK_LIGHT);
pub const MIST: Color32 = colour(palette::MIST);
pub const CREAM: Color32 = colour(palette::CREAM);
pub const GOLD: Color32 = colour(palette::GOLD);
pub const MINT: Color32 = Color32::from_rgb(0x6e, 0xe7, 0xa8);
pub const ALARM: Color32 = Color32::from_rgb(0xff, 0x70, 0x78);
pub const ICE: Color32 = Color32::from_rgb(0x8c, 0xdc, 0xff);

pub fn of_severity(severity: Severity) -> Color32 {
    match severity {
        Severity::Error => ALARM,
        Severity::Warning => GOLD,
        Severity::Info | Severity::Off => ICE,
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).color(GOLD).size(15.0));
}

pub fn aside(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).color(MIST).size(13.0));
}

/// Pixel art stays sharp when it is enlarged, and smooth when it is shrunk.
pub fn texture(egui: &egui::Context, canvas: &Canvas) -> egui::TextureHandle {
    let size = [canvas.bounds().width as usize, canvas.bounds().height as usize];
    let options = egui::TextureOptions {
        magnification: egui::TextureFilter::Nearest,
        ..egui::TextureOptions::LINEAR
    };
    egui.load_texture(
        "art",
        egui::ColorImage::from_rgba_premultiplied(size, canvas.rgba()),
        options,
    )
}

pub fn apply(ui: &mut Ui) {
    if ui.visuals().panel_fill == NIGHT {
        return;
    }
    let mut style = egui::Style { visuals: egui::Visuals::dark(), ..Default::default() };
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (NIGHT, NIGHT, INK);
    visuals.window_stroke = Stroke::new(1.0, DUSK_LIGHT);
    visuals.weak_text_color = Some(Color32::from_rgb(0x94, 0x8e, 0xc0));
    visuals.selection.bg_fill = Color32::from_rgb(0x5a, 0x4c, 0xa8);
    visuals.selection.stroke = Stroke::new(1.0, GOLD);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, NIGHT),
        (&mut widgets.inactive, DUSK),
        (&mut widgets.open, DUSK),
        (&mut widgets.hovered, Color32::from_rgb(0x52, 0x50, 0x86)),
        (&mut widgets.active, DUSK_LIGHT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, CREAM);
    }
    widgets.noninteractive.bg_stroke.color = DUSK;
    (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(6.0, 5.0), vec2(7.0, 3.0));
    style.interaction.selectable_labels = false;
    for text in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(text, FontId::proportional(14.0));
    }
    ui.ctx().all_styles_mut(|each| *each = style.clone());
    ui.set_style(style);
}
