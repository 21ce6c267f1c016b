//! The right panel: findings, and forms for the piece, the level, its game and its campaign.

mod campaign;
mod findings;
mod game;
mod legend;
mod legend_line;
mod level;
mod lints;
mod project;
mod story;

pub use findings::{card, coord_of_cell};
pub use level::game_field;
pub use lints::severities;

use super::{LevelEditor, Selection};
use crate::theme;
use egui::{ScrollArea, TextEdit, Ui};
use levelproof_editor_core::FileRole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Findings,
    Piece,
    Level,
    Legend,
    Game,
    Campaign,
    Project,
    Text,
}

impl LevelEditor {
    pub(super) fn tabs(&mut self, ui: &mut Ui) {
        let (is_editable, keyed) = (!self.is_read_only(), self.selected_keyed_piece());
        let has_piece = keyed.is_some() || matches!(self.selection, Selection::Piece(_));
        let has_game = self.workspace.text(FileRole::Game).is_some();
        let tabs = [
            (Tab::Findings, "Findings", true),
            (Tab::Piece, "Piece", has_piece),
            (Tab::Level, "Level", is_editable),
            (Tab::Legend, "Legend", self.workspace.inventory().is_some()),
            (Tab::Game, "Game", has_game),
            (Tab::Campaign, "Campaign", self.file().is_some()),
            (Tab::Project, "Project", self.file().is_some()),
            (Tab::Text, "Text", is_editable || has_game),
        ];
        let tabs: Vec<_> = tabs.into_iter().filter(|tab| tab.2).collect();
        if tabs.iter().all(|tab| tab.0 != self.tab) {
            self.tab = Tab::Findings;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 4.0;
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
            Tab::Legend => self.legend(ui),
            Tab::Game => self.game_form(ui),
            Tab::Campaign => self.campaign_form(ui),
            Tab::Project => self.project_list(ui),
            Tab::Text => self.text(ui),
        });
    }

    fn text(&mut self, ui: &mut Ui) {
        let id = egui::Id::unique("text of");
        let mut roles = vec![
            (FileRole::Level, "the level's file"),
            (FileRole::Game, "the game file"),
            (FileRole::Campaign, "the campaign's"),
        ];
        roles.retain(|&(role, _)| self.workspace.text(role).is_some());
        let last = roles.iter().find(|it| ui.data(|data| data.get_temp(id)) == Some(it.0));
        let Some(&(mut role, _)) = last.or(roles.first()) else { return };
        if roles.len() > 1 {
            ui.horizontal(|ui| {
                roles.into_iter().for_each(|(it, label)| _ = ui.radio_value(&mut role, it, label));
            });
        } else if role == FileRole::Game {
            theme::aside(ui, "The game file itself, for keys that have no field.");
        } else {
            theme::aside(ui, "The file itself, for keys that have no field.");
        }
        ui.data_mut(|data| _ = data.insert_temp(id, role));
        let mut text = self.workspace.text(role).unwrap_or_default().to_owned();
        let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
            ui.painter().layout_no_wrap(
                text.as_str().into(),
                egui::FontId::monospace(12.0),
                theme::CREAM,
            )
        };
        let field = TextEdit::multiline(&mut text).code_editor().desired_width(f32::INFINITY);
        if ui.add(field.id_salt("text").layouter(&mut unwrapped)).changed() {
            self.workspace.retype(role, &text);
        }
    }
}
