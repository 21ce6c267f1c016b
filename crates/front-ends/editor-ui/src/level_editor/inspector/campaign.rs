//! The order of a campaign's levels, and the questions that follow the one that is shown.

use super::story::{PICTURE, story};
use crate::level_editor::LevelEditor;
use crate::level_editor::dialogs::Awareness;
use crate::level_editor::form::{Form, line, list, row};
use crate::presets::PRESETS;
use crate::theme;
use crate::words::file_name;
use egui::{Align, Button, Layout, Ui, WidgetInfo, accesskit::Role};
use levelproof_editor_core::{FileRole, Workspace, keys};
use serde_json::json;

/// The games that a new level can be of.
#[derive(Clone)]
struct GameChoice {
    /// Each one's label, and its name or path. The first is that of the shown level.
    games: Vec<(String, Option<String>)>,
    chosen: usize,
}

impl GameChoice {
    fn new(workspace: &Workspace) -> Self {
        let mut games = vec![("As this level".to_owned(), None)];
        let files = workspace.game_files().into_iter();
        games.extend(files.map(|file| (file_name(&file), Some(file.display().to_string()))));
        games.extend(PRESETS.map(|it| (it.label.to_owned(), Some(it.game.to_owned()))));
        Self { games, chosen: 0 }
    }

    fn show(&mut self, ui: &mut Ui) {
        let labels: Vec<_> = self.games.iter().map(|(label, _)| label.as_str()).collect();
        let new = list(ui, "If new, its game", "new level's game", labels[self.chosen], &labels);
        let new = new.and_then(|new| labels.iter().position(|&label| label == new));
        self.chosen = new.unwrap_or(self.chosen);
    }

    fn game(&self) -> Option<&str> {
        self.games[self.chosen].1.as_deref()
    }
}

impl LevelEditor {
    pub(super) fn campaign_form(&mut self, ui: &mut Ui) {
        if self.workspace.document(FileRole::Campaign).is_some() {
            Form::new(&mut self.workspace, FileRole::Campaign, &[]).text(
                ui,
                "Title",
                "title",
                Some("the file's name"),
            );
            theme::heading(ui, "Levels, in order");
            self.level_list(ui);
            self.level_adder(ui);
        }
        match self.workspace.entry() {
            Some(entry) => self.questions(ui, entry),
            None => self.offer_to_join(ui),
        }
        if self.workspace.document(FileRole::Campaign).is_some() {
            ui.separator();
            story(ui, self);
        }
    }

    fn offer_to_join(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        theme::aside(
            ui,
            "A campaign puts levels in order, and asks questions after each. This level is in none.",
        );
        if ui.button("Put it in a campaign").clicked() {
            let outcome = self.workspace.join_campaign();
            self.show_if_error(outcome);
        }
    }

    fn level_list(&mut self, ui: &mut Ui) {
        let list = keys!["levels"];
        let Some(levels) = self.workspace.document(FileRole::Campaign).map(|it| it.get(&list))
        else {
            return;
        };
        let (levels, shown) =
            (levels.as_array().cloned().unwrap_or_default(), self.workspace.entry());
        for (index, level) in levels.iter().enumerate() {
            let name = format!("{}. {}", index + 1, level["file"].as_str().unwrap_or_default());
            ui.allocate_ui_with_layout(
                egui::vec2(ui.available_width(), 22.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let mut small = |sign: &str, verb: &str, is_enabled: bool| {
                        let button =
                            ui.add_enabled(is_enabled, Button::new(sign)).on_hover_text(verb);
                        button.widget_info(|| {
                            WidgetInfo::labeled(Role::Button, is_enabled, format!("{verb}: {name}"))
                        });
                        button.clicked()
                    };
                    if small("×", "Take out of the campaign", levels.len() > 1) {
                        self.remove_from_campaign(&keys!["levels", index], Awareness::Places);
                    }
                    let (later, earlier) = (
                        small("Down", "Later", index + 1 < levels.len()),
                        small("Up", "Earlier", index > 0),
                    );
                    if later || earlier {
                        let other = if later { index + 1 } else { index - 1 };
                        self.workspace.edit(FileRole::Campaign, |document| {
                            document.swap(&list, index, other)
                        });
                    }
                    let button = Button::selectable(shown == Some(index), &name).truncate();
                    if ui
                        .with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(button))
                        .inner
                        .clicked()
                    {
                        let outcome = self.workspace.show_entry(index);
                        self.show_if_error(outcome);
                    }
                },
            );
        }
    }

    fn level_adder(&mut self, ui: &mut Ui) {
        let id = egui::Id::unique("level to add");
        let mut name = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_default();
        name = row(ui, "Add a level", |ui, label| line(ui, label, id, &name, "a file, old or new"))
            .unwrap_or(name);
        let games_id = id.with("games");
        if name.trim().is_empty() {
            ui.data_mut(|data| data.remove::<GameChoice>(games_id));
        } else {
            let games = ui.data(|data| data.get_temp(games_id));
            let mut games = games.unwrap_or_else(|| GameChoice::new(&self.workspace));
            games.show(ui);
            if row(ui, "", |ui, _| ui.button("Add it").clicked()) {
                let outcome = self.workspace.add_level(&std::mem::take(&mut name), games.game());
                self.show_if_error(outcome);
            }
            ui.data_mut(|data| _ = data.insert_temp(games_id, games));
        }
        ui.data_mut(|data| _ = data.insert_temp(id, name));
    }

    fn questions(&mut self, ui: &mut Ui, entry: usize) {
        theme::heading(ui, "With this level");
        let mut form = Form::new(&mut self.workspace, FileRole::Campaign, &keys!["levels", entry]);
        form.text(ui, "Note", "note", Some("shown beside it"));
        form.text(ui, "Host", "host", Some("who asks"));
        form.word(ui, "Portrait", "portrait", PICTURE);
        let list = keys!["levels", entry, "questions"];
        for index in 0..form.get("questions").as_array().map_or(0, Vec::len) {
            let (path, number) = (keys!["levels", entry, "questions", index], index + 1);
            let mut form = Form::new(&mut self.workspace, FileRole::Campaign, &path);
            theme::heading(ui, &format!("Question {number}"));
            form.text(ui, "Asks", "text", None);
            form.text(ui, "First", "answers.0", None);
            form.text(ui, "Second", "answers.1", None);
            row(ui, "Right answer", |ui, _| {
                for (answer, label) in [(0, "first"), (1, "second")] {
                    if ui.radio(form.get("right") == answer, label).clicked() {
                        form.set("right", answer);
                    }
                }
            });
            if row(ui, "", |ui, _| ui.button(format!("Remove question {number}")).clicked()) {
                self.remove_from_campaign(&path, Awareness::Fields);
                return;
            }
        }
        ui.add_space(6.0);
        if ui.button("Add a question").clicked() {
            let fields =
                [("text", json!("")), ("answers", json!(["Yes", "No"])), ("right", json!(0))];
            self.workspace.edit(FileRole::Campaign, |document| document.add_table(&list, &fields));
        }
    }
}
