//! The words and pictures that a campaign shows around its levels.

use crate::level_editor::LevelEditor;
use crate::level_editor::dialogs::Awareness;
use crate::level_editor::form::{Form, row, section, switch};
use egui::Ui;
use levelproof_editor_core::{FileRole, KeySegment, keys};
use serde_json::json;

pub const PICTURE: &str = "a PNG, from its folder";

pub fn story(ui: &mut Ui, editor: &mut LevelEditor) {
    section(ui, "Cover and settings", |ui| {
        let mut form = Form::new(&mut editor.workspace, FileRole::Campaign, &[]);
        form.word(ui, "Cover", "cover", PICTURE);
        form.text(ui, "Credits", "credits", Some("Made with levelproof."));
        form.word(ui, "Game", "game", "of levels that name none");
        let keeps = form.get("keep_codex") != false;
        if let Some(keeps) = row(ui, "", |ui, _| switch(ui, "Glyphs carry over", keeps)) {
            form.set("keep_codex", (!keeps).then_some(false));
        }
    });
    section(ui, "Opening", |ui| frames(ui, editor, "opening"));
    for (title, key) in [
        ("After each level", "success"),
        ("After a wrong answer", "failure"),
        ("After the last level", "finale"),
    ] {
        section(ui, title, |ui| {
            let mut form = Form::new(&mut editor.workspace, FileRole::Campaign, &keys![key]);
            if !form.get("text").is_null() {
                frame(ui, editor, "Words", &keys![key]);
            } else if ui.button("Write this page").clicked() {
                form.set("text", "");
            }
        });
    }
    section(ui, "Ending", |ui| frames(ui, editor, "ending"));
}

fn frames(ui: &mut Ui, editor: &mut LevelEditor, list: &str) {
    for index in 0..editor
        .workspace
        .document(FileRole::Campaign)
        .map_or(0, |document| document.count(&keys![list]))
    {
        frame(ui, editor, &format!("Page {}", index + 1), &keys![list, index]);
    }
    if ui.button(format!("Add a page to the {list}")).clicked() {
        editor
            .workspace
            .edit(FileRole::Campaign, |it| it.add_table(&keys![list], &[("text", json!(""))]));
    }
}

fn frame(ui: &mut Ui, editor: &mut LevelEditor, label: &str, table: &[KeySegment]) {
    let mut form = Form::new(&mut editor.workspace, FileRole::Campaign, table);
    form.text(ui, label, "text", None);
    form.word(ui, "Picture", "picture", PICTURE);
    row(ui, "", |ui, _| {
        if ui.button("Remove the page").clicked() {
            editor.remove_from_campaign(table, Awareness::Fields);
        } else if let [list, KeySegment::Index(index @ 1..)] = table
            && ui.button("Earlier").clicked()
        {
            let list = std::slice::from_ref(list);
            editor
                .workspace
                .edit(FileRole::Campaign, |document| document.swap(list, *index, index - 1));
        }
    });
}
