//! Every level of the project, with its verdict.

use super::Tab;
use crate::level_editor::LevelEditor;
use crate::level_editor::verdict::headline;
use crate::theme;
use crate::words::{file_name, sentence};
use egui::{Button, Color32, RichText, Ui, WidgetInfo, accesskit::Role, vec2};
use levelproof_design::counted;
use levelproof_editor_core::{Cached, LevelStatus, ListedLevel, Project};
use levelproof_push::Verdict;

/// In points.
const ROW_HEIGHT: f32 = 22.0;

fn word_for(status: &LevelStatus) -> (String, Color32) {
    match *status {
        LevelStatus::Refused(_) => ("unfinished".into(), headline(None).1),
        LevelStatus::Judged(verdict) => (verdict.name().into(), headline(Some(verdict)).1),
        LevelStatus::Provisional(verdict) => {
            (format!("{}?", verdict.name()), headline(Some(Verdict::Unknown)).1)
        }
    }
}

fn summary(project: &Project) -> String {
    let fresh = || {
        let standings = project.levels.iter().filter_map(|level| level.status.as_ref());
        standings.filter(|it| !it.is_stale).map(|it| &it.value)
    };
    let word = |status: &LevelStatus| match status {
        LevelStatus::Provisional(_) => "provisional".to_owned(),
        other => word_for(other).0,
    };
    let count_of = |wanted: &str| {
        let count = fresh().filter(|it| word(it) == wanted).count();
        (count > 0).then(|| format!("{count} {wanted}"))
    };
    let words = ["beatable", "unbeatable", "provisional", "unknown", "unfinished"];
    let mut parts: Vec<_> = words.into_iter().filter_map(count_of).collect();
    let waiting = project.levels.len() - fresh().count();
    parts.extend((waiting > 0).then(|| format!("{waiting} to prove")));
    match project.levels.len() {
        0 if project.is_busy => "Looking for levels…".into(),
        0 => "No level has been saved here yet.".into(),
        count => format!("{}: {}.", counted(count as u64, "level"), parts.join(", ")),
    }
}

fn row(ui: &mut Ui, level: &ListedLevel, is_shown: bool) -> bool {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    // A collection may have many thousands.
    if !ui.is_rect_visible(egui::Rect::from_min_size(ui.cursor().min, size)) {
        ui.allocate_space(size);
        return false;
    }
    let (word, colour) = match &level.status {
        None => ("…".to_owned(), theme::MIST),
        Some(Cached { value, is_stale: true }) => (word_for(value).0, theme::DUSK_LIGHT),
        Some(Cached { value, .. }) => word_for(value),
    };
    let button =
        Button::selectable(is_shown, &level.title).right_text(RichText::new(&word).color(colour));
    let button = ui.add(button.truncate().min_size(size));
    let label = || format!("{} is {word}", level.name);
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
    let why = match level.status.as_ref().map(|status| &status.value) {
        Some(LevelStatus::Refused(cause)) => format!("\n{}", sentence(cause)),
        Some(LevelStatus::Provisional(_)) => "\nProvisional: its findings list the doubts.".into(),
        _ => String::new(),
    };
    button.on_hover_text(format!("{}{why}", level.name)).clicked()
}

impl LevelEditor {
    /// Nothing is searched until the list is first shown.
    pub(in crate::level_editor) fn sync_project(&mut self, ui: &Ui) {
        let is_shown = self.tab == Tab::Project;
        if self.project.is_none() && is_shown {
            let egui = ui.ctx().clone();
            let begin = |folder| Project::new(folder, move || egui.request_repaint());
            self.project = self.workspace.project_folder().map(begin);
        }
        // Each step of a drag would begin the search again.
        if let Some(project) = &mut self.project {
            project.sync(&self.workspace, is_shown && self.drag.is_none());
        }
    }

    pub(super) fn project_list(&mut self, ui: &mut Ui) {
        let Some(project) = &self.project else { return ui.ctx().request_repaint() };
        theme::heading(ui, &format!("Levels in {}", file_name(&project.folder)));
        theme::aside(ui, summary(project));
        ui.spacing_mut().item_spacing.y = 1.0;
        let (shown, mut clicked) = (self.workspace.position_in(&project.levels), None);
        let mut group = "./";
        for (index, level) in project.levels.iter().enumerate() {
            if std::mem::replace(&mut group, &level.group) != level.group {
                ui.add_space(6.0);
                theme::aside(ui, group);
            }
            if row(ui, level, shown == Some(index)) {
                clicked = Some(level.clone());
            }
        }
        if let Some(level) = clicked {
            let outcome = self.workspace.show_listed(&level);
            self.message = None;
            self.show_if_error(outcome);
        }
    }
}
