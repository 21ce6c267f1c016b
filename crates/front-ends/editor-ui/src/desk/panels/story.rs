//! The words and pictures that a campaign shows around its levels.

use super::form::{Form, row, section, switch};
use crate::desk::Desk;
use crate::desk::removal::Known;
use egui::Ui;
use levelproof_editor_core::{Key, Part, keys};
use serde_json::json;

pub const PICTURE: &str = "a PNG, from its folder";

pub fn story(ui: &mut Ui, desk: &mut Desk) {
    section(ui, "Cover and settings", |ui| {
        let mut form = Form::new(&mut desk.workspace, Part::Campaign, &[]);
        form.word(ui, "Cover", "cover", PICTURE);
        form.text(ui, "Credits", "credits", Some("Made with levelproof."));
        form.word(ui, "Game", "game", "of levels that name none");
        let keeps = form.get("keep_codex") != false;
        if let Some(keeps) = row(ui, "", |ui, _| switch(ui, "Glyphs carry over", keeps)) {
            form.set("keep_codex", (!keeps).then_some(false));
        }
    });
    section(ui, "Opening", |ui| frames(ui, desk, "opening"));
    for (title, key) in [
        ("After each level", "success"),
        ("After a wrong answer", "failure"),
        ("After the last level", "finale"),
    ] {
        section(ui, title, |ui| {
            let mut form = Form::new(&mut desk.workspace, Part::Campaign, &keys![key]);
            if !form.get("text").is_null() {
                frame(ui, desk, "Words", &keys![key]);
            } else if ui.button("Write this page").clicked() {
                form.set("text", "");
            }
        });
    }
    section(ui, "Ending", |ui| frames(ui, desk, "ending"));
}

fn frames(ui: &mut Ui, desk: &mut Desk, list: &str) {
    for index in
        0..desk.workspace.draft(Part::Campaign).map_or(0, |draft| draft.count(&keys![list]))
    {
        frame(ui, desk, &format!("Page {}", index + 1), &keys![list, index]);
    }
    if ui.button(format!("Add a page to the {list}")).clicked() {
        desk.workspace
            .edit(Part::Campaign, |it| it.add_table(&keys![list], &[("text", json!(""))]));
    }
}

fn frame(ui: &mut Ui, desk: &mut Desk, label: &str, table: &[Key]) {
    let mut form = Form::new(&mut desk.workspace, Part::Campaign, table);
    form.text(ui, label, "text", None);
    form.word(ui, "Picture", "picture", PICTURE);
    row(ui, "", |ui, _| {
        if ui.button("Remove the page").clicked() {
            desk.remove_from_campaign(table, Known::Fields);
        } else if let [list, Key::Index(index @ 1..)] = table
            && ui.button("Earlier").clicked()
        {
            let list = std::slice::from_ref(list);
            desk.workspace.edit(Part::Campaign, |draft| draft.swap(list, *index, index - 1));
        }
    });
}
