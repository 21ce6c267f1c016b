//! The settings of the piece that is selected.

use super::glyphs::glyph_buttons;
use crate::level_editor::form::{Form, row, switch};
use crate::level_editor::{LevelEditor, Selection};
use crate::theme;
use crate::words::sentence;
use egui::Ui;
use levelproof_editor_core::{FileRole, PieceId, keys, number};
use levelproof_formats::UsualWatcher;
use serde_json::{Value as Json, json};

impl LevelEditor {
    pub(in crate::level_editor) fn piece_form(&mut self, ui: &mut Ui) {
        let Selection::Piece(selected) = self.selection else { return };
        let Some((document, piece)) =
            self.document().and_then(|it| Some((it, it.piece(selected)?)))
        else {
            return self.selection = Selection::Nothing;
        };
        let (list, lights) = (selected.list(), document.names("lights"));
        let tables = document.count(&keys![list]);
        // A bare mark's table will be the last of its list.
        let id = if matches!(selected, PieceId::Bare(..)) {
            PieceId::Table(list, tables)
        } else {
            selected
        };
        let mut form = Form::new(&mut self.workspace, FileRole::Level, &id.key("")[..2]);
        form.bare = (id != selected).then_some(selected);

        let [column, line, ..] = piece.area.map(number);
        let name = sentence(list).replace("s.", "");
        theme::heading(ui, &format!("{name} at column {column}, row {line}"));
        if !form.get("area").is_null() {
            let typed = form.typed(ui, "Box", "area", "column, row, width, height");
            let numbers = typed.and_then(|it| {
                it.split(',').map(|it| it.trim().parse().ok()).collect::<Option<Vec<f64>>>()
            });
            if let Some(area) = numbers
                .filter(|it| it.iter().all(|it| it.is_finite()))
                .and_then(|it| it.try_into().ok())
            {
                form.change("area", |document| document.reshape(id, area));
            }
        }
        match list {
            "lights" => light(ui, &mut form, id),
            "platforms" => platform(ui, &mut form, id, piece.area, &lights),
            "relays" => relay(ui, &mut form, &lights),
            "watchers" => watcher(ui, &mut form, id),
            "clues" => teacher(ui, &mut form, id),
            "terminals" => terminal(ui, &mut form, id),
            "landmarks" => {
                form.name(ui, "Name", "name");
                theme::aside(
                    ui,
                    "A word in it picks the look: dish, bell, mirror, transmitter, mast, sundial, arch, lamp, orrery, statue or rings.",
                );
            }
            "bays" => theme::aside(ui, "The light round it is checked as a place to charge."),
            "refuges" => theme::aside(ui, "The shadow round it is checked as a place to hide."),
            "rooms" => room(ui, &mut form),
            "prompts" => {
                form.text(ui, "Words", "text", None);
                theme::aside(ui, "{move}, {jump}, {dash} and {use} become the player's own keys.");
            }
            _ => {}
        }
        if self.document().is_some_and(|document| document.count(&keys![list]) > tables) {
            self.selection = Selection::Piece(id);
        }
        ui.add_space(8.0);
        if ui.button("Remove this piece").clicked() {
            self.delete();
        }
    }
}

fn light(ui: &mut Ui, form: &mut Form, id: PieceId) {
    if let Some(name) = form.typed(ui, "Name", "name", "for relays and beams") {
        form.change("name", |document| document.rename_light(id, &name));
    }
    let pulses = !form.get("pulse").is_null();
    if let Some(pulses) = switch(ui, "Pulses", pulses) {
        form.set("pulse", if pulses { json!({"period": 2}) } else { Json::Null });
    }
    if pulses {
        form.number(ui, "Period, s", "pulse.period", "");
        form.number(ui, "On for, s", "pulse.on", "half the period");
        form.number(ui, "Offset, s", "pulse.offset", "0");
    }
}

fn platform(
    ui: &mut Ui,
    form: &mut Form,
    id: PieceId,
    [column, line, ..]: [f64; 4],
    lights: &[String],
) {
    let (is_beam, is_moving) = (!form.get("light").is_null(), !form.get("to").is_null());
    let usual = if is_beam {
        "beam"
    } else if is_moving {
        "moving"
    } else {
        "one-way"
    };
    if let Some(kind) =
        form.chosen(ui, "Kind", "kind", usual, &["moving", "beam", "one-way", "light"])
    {
        form.change("kind", |document| {
            let moves = kind == "moving";
            document.set(
                &id.key("light"),
                (kind == "beam").then(|| lights.last().cloned().unwrap_or("light".into())),
            );
            document.set(&id.key("to"), moves.then(|| json!([number(column + 4.0), number(line)])));
            document.set(&id.key("period"), moves.then_some(4));
            document.set(&id.key("kind"), kind);
        });
    }
    if is_beam {
        form.choice(
            ui,
            "Light zone",
            "light",
            "",
            &lights.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    } else if is_moving {
        form.numbers(ui, "Goes to", "to", 2, "column, row");
        form.number(ui, "Period, s", "period", "there and back");
    }
}

fn relay(ui: &mut Ui, form: &mut Form, lights: &[String]) {
    theme::aside(
        ui,
        if lights.is_empty() { "Draw a light zone for it to turn on." } else { "It turns on:" },
    );
    let mut listed = form.get("lights").as_array().cloned().unwrap_or_default();
    for name in lights {
        if let Some(is_on) = switch(ui, name, listed.contains(&json!(name))) {
            listed.retain(|listed| listed != name && lights.iter().any(|light| listed == light));
            listed.extend(is_on.then(|| json!(name)));
            form.set("lights", listed.clone());
        }
    }
}

fn watcher(ui: &mut Ui, form: &mut Form, id: PieceId) {
    let is_dormant = form.get("dormant") == true;
    if let Some(is_dormant) = switch(ui, "Dormant: it only teaches a letter", is_dormant) {
        form.change("dormant", |document| document.set_dormant(id, is_dormant));
    }
    if is_dormant {
        return teacher(ui, form, id);
    }
    let [from, to] = UsualWatcher::SWEEP;
    form.numbers(ui, "Sweep", "sweep", 2, &format!("{from}, {to} degrees from down"));
    form.number(ui, "Cone", "cone", &format!("{} degrees", UsualWatcher::CONE));
    form.number(ui, "Range", "range", &format!("{} tiles", UsualWatcher::RANGE));
    form.number(ui, "Period, s", "period", &(f64::from(UsualWatcher::PERIOD) / 60.0).to_string());
}

fn teacher(ui: &mut Ui, form: &mut Form, id: PieceId) {
    if let Some(letter) = form.typed(ui, "Letter", "letter", "") {
        form.change("letter", |document| document.set_letter(id, &letter));
    }
    form.name(ui, "Glyph", "glyph");
    let (glyph, letter) = (form.get("glyph"), form.get("letter"));
    glyph_buttons(ui, form, glyph.as_str().as_slice(), letter.as_str().unwrap_or_default());
    theme::aside(ui, "A letter brings the glyph that it has elsewhere in the level.");
}

fn terminal(ui: &mut Ui, form: &mut Form, id: PieceId) {
    if let Some(word) = form.typed(ui, "Word", "word", "") {
        form.change("word", |document| document.set_word(id, &word));
    }
    form.words(ui, "Glyphs", "glyphs", "one for each letter");
    let (glyphs, word) = (form.get("glyphs"), form.get("word"));
    let glyphs: Vec<_> = glyphs.as_array().into_iter().flatten().filter_map(Json::as_str).collect();
    glyph_buttons(ui, form, &glyphs, word.as_str().unwrap_or_default());
    form.words(ui, "Guesses", "guesses", "letters that need no clue");
    form.text(ui, "Hint", "hint", Some("shown under the word"));
    theme::aside(ui, "Each new clue teaches a letter that is still missing.");
}

fn room(ui: &mut Ui, form: &mut Form) {
    form.name(ui, "Name", "name");
    form.text(ui, "Title", "title", Some("shown on entering"));
    form.minutes(ui);
    let is_secret = form.get("secret") == true;
    if let Some(is_secret) = row(ui, "", |ui, _| switch(ui, "Secret", is_secret)) {
        form.set("secret", is_secret);
    }
    let is_required =
        if is_secret { form.get("required") == true } else { form.get("required") != false };
    if let Some(is_required) = row(ui, "", |ui, _| switch(ui, "Every route passes it", is_required))
    {
        form.set("required", is_required);
    }
}
