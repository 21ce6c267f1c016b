//! The right panel: findings, and forms for the piece, the level and its campaign.

mod campaign;
mod findings;
mod form;
mod keyed;
mod keys;
mod level;
mod moves;
mod piece;
mod rules;
mod story;

pub use form::line;

use super::{Desk, Selection};
use crate::theme;
use egui::{ScrollArea, TextEdit, Ui};
use levelproof_edit::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Findings,
    Piece,
    Level,
    Campaign,
    Text,
}

impl Desk {
    pub(super) fn tabs(&mut self, ui: &mut Ui) {
        let (is_editable, keyed) = (!self.is_read_only(), self.selected_keyed_piece());
        let has_piece = keyed.is_some() || matches!(self.selection, Selection::Piece(_));
        let tabs = [
            (Tab::Findings, "Findings", true),
            (Tab::Piece, "Piece", has_piece),
            (Tab::Level, "Level", is_editable),
            (Tab::Campaign, "Campaign", self.file().is_some()),
            (Tab::Text, "Text", is_editable),
        ];
        let tabs: Vec<_> = tabs.into_iter().filter(|tab| tab.2).collect();
        if tabs.iter().all(|tab| tab.0 != self.tab) {
            self.tab = Tab::Findings;
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            tabs.into_iter()
                .for_each(|(tab, label, _)| _ = ui.selectable_value(&mut self.tab, tab, label));
        });
        ui.separator();
        let scroll =
            ScrollArea::new([self.tab == Tab::Text, true]).id_salt(self.tab).auto_shrink(false);
        scroll.show(ui, |ui| match self.tab {
            Tab::Findings => self.findings(ui),
            Tab::Piece => match &keyed {
                Some(piece) => self.keyed_form(ui, piece),
                None => self.piece_form(ui),
            },
            Tab::Level => self.level_form(ui),
            Tab::Campaign => self.campaign_form(ui),
            Tab::Text => self.text(ui),
        });
    }

    fn text(&mut self, ui: &mut Ui) {
        let id = egui::Id::unique("text of");
        let mut part = ui.data(|data| data.get_temp(id)).unwrap_or(Part::Level);
        if self.workspace.text(Part::Campaign).is_some() {
            ui.horizontal(|ui| {
                ui.radio_value(&mut part, Part::Level, "the level's file");
                ui.radio_value(&mut part, Part::Campaign, "the campaign's");
            });
        } else {
            part = Part::Level;
            theme::aside(ui, "The file itself, for keys that have no field.");
        }
        ui.data_mut(|data| _ = data.insert_temp(id, part));
        let mut text = self.workspace.text(part).unwrap_or_default().to_owned();
        let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
            ui.painter().layout_no_wrap(
                text.as_str().into(),
                egui::FontId::monospace(12.0),
                theme::CREAM,
            )
        };
        let field = TextEdit::multiline(&mut text).code_editor().desired_width(f32::INFINITY);
        if ui.add(field.id_salt("text").layouter(&mut unwrapped)).changed() {
            self.workspace.retype(part, &text);
        }
    }
}
