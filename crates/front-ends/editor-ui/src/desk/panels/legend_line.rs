//! One line of an imported map's legend: what it selects, what that is, and its keys.

use super::form::{Form, list, section};
use super::keys::field;
use crate::desk::Desk;
use crate::desk::brushes::plain;
use crate::desk::imported::{Focus, place_of, spelled};
use crate::desk::removal::Known;
use crate::theme;
use egui::{Button, Ui};
use levelproof_design::counted;
use levelproof_editor_core::{Part, keys};
use levelproof_formats::{Inventory, LegendLine, LegendWord, Look};
use levelproof_platform::{Blueprint, Piece};
use std::sync::Arc;

/// The words that most maps need come first.
const COMMON: [&str; 10] = [
    "wall",
    "one-way",
    "spikes",
    "enemy",
    "ladder",
    "pickup",
    "start",
    "exit",
    "checkpoint",
    "ignore",
];

fn tip_for(word: &str, is_push: bool) -> String {
    let brush = crate::desk::brushes::tip_of(word, is_push);
    plain(match word {
        "ignore" => "Scenery. For a layer, all that is in it is left out.",
        "shadow" | "floor" => "Empty space. For a layer, what other lines name in it stays.",
        "slope" => "Ground that follows its own outline.",
        "unmodelled" => "Something that matters and has no piece yet. It stays a doubt.",
        _ => brush.unwrap_or_default(),
    })
}

impl Desk {
    pub(super) fn line_form(&mut self, ui: &mut Ui, inventory: &Inventory) {
        let Some(Focus { picked, selector }) = self.focus.clone() else { return };
        let element = picked.map(|(_, element)| &inventory.elements[element]);
        if let Some(words) = element.and_then(|it| it.by_itself.filter(|_| it.lines.is_empty())) {
            theme::aside(ui, format!("With no line, it is {words}."));
        }
        if selector.is_empty() {
            return;
        }
        ui.separator();
        let offered = element.into_iter().flat_map(|element| &element.selectors);
        let offered: Vec<_> = offered.map(String::as_str).collect();
        if let Some(other) = list(ui, "Applies to", "selector", &selector, &offered) {
            self.focus = Some(Focus { picked, selector: other });
        }
        let matched = || inventory.decided_by(&selector);
        let count = matched().map(|element| element.areas.len() as u64).sum();
        let noun = if matched().all(|element| element.is_tile) { "tile" } else { "thing" };
        theme::aside(
            ui,
            match count {
                0 => "It is for nothing in this level.".to_owned(),
                _ => format!(
                    "It is for {} here, and their like in every level.",
                    counted(count, noun)
                ),
            },
        );

        let line = inventory.line(&selector);
        if let Some(&deciding) = element.and_then(|it| it.lines.first()).filter(|_| line.is_none())
        {
            theme::aside(ui, format!("So far it follows {}.", spelled(&inventory.lines[deciding])));
        }
        if self.workspace.draft(Part::Game).is_some()
            && let Some(word) = word_picker(ui, inventory, line, self.is_push())
        {
            self.name(inventory, &selector, word, picked.map(|(_, element)| element));
        }
        line.into_iter().for_each(|line| self.written_line(ui, inventory, line));
    }

    fn name(
        &mut self,
        inventory: &Inventory,
        selector: &str,
        word: &LegendWord,
        element: Option<usize>,
    ) {
        let written =
            self.workspace.edit(Part::Game, |draft| draft.name(inventory, selector, word));
        let Some((written, now)) = written.zip(self.workspace.inventory().cloned()) else { return };
        let own = now.line(selector).map(|line| &line.selector);
        let deciding = element.and_then(|it| now.elements.get(it)).map_or(&[][..], |it| &it.lines);
        let deciding: Vec<_> = deciding.iter().map(|&line| &now.lines[line].selector).collect();
        let is_changed = |old: &&LegendLine| {
            Some(&old.selector) != own
                && now.line(&old.selector).is_some_and(|it| it.words != old.words)
        };
        let uncovered = inventory.lines.iter().find(is_changed).map(|line| &line.selector);
        self.say(match (deciding.first(), uncovered) {
            (Some(other), _) if own.is_some_and(|own| !deciding.contains(&own)) => {
                format!("\"{selector}\" is now {written}, but \"{other}\" still decides this one.")
            }
            _ if written != word.name => {
                format!(
                    "\"{selector}\" is now {written}, so that what is named in that layer stays."
                )
            }
            (_, Some(layer)) => format!(
                "\"{selector}\" is now {written}, and \"{layer}\" is {}, since ignoring it would hide that.",
                now.empty
            ),
            _ => format!("\"{selector}\" is now {written}."),
        });
    }

    fn written_line(&mut self, ui: &mut Ui, inventory: &Inventory, line: &LegendLine) {
        theme::aside(ui, format!("{}  ({})", spelled(line), place_of(line)));
        let entry = keys!["legend", &*line.selector];
        // A line of a file that this one builds on can only be overruled.
        if self.workspace.draft(Part::Game).is_none_or(|draft| draft.get(&entry).is_null()) {
            return;
        }
        if let Some(Look::Platform { level, .. }) = self.workspace.look() {
            let level = Arc::clone(level);
            let words = inventory.words.iter().filter(|word| line.words.contains(&word.name));
            let taken: Vec<_> = words.flat_map(|word| word.keys.iter().copied()).collect();
            let mut form = Form::new(&mut self.workspace, Part::Game, &entry);
            form.is_legend_line = true;
            key_fields(ui, &mut form, level.blueprint(), line, &taken);
        }
        if ui.button("Remove this line").clicked() {
            self.edit_or_ask(Part::Game, Known::Fields, |draft| draft.remove(&entry));
        }
    }
}

fn word_picker<'a>(
    ui: &mut Ui,
    inventory: &'a Inventory,
    line: Option<&LegendLine>,
    is_push: bool,
) -> Option<&'a LegendWord> {
    let mut words: Vec<_> = inventory.words.iter().collect();
    words.sort_by_key(|word| COMMON.iter().position(|&it| it == word.name).unwrap_or(COMMON.len()));
    let mut chosen = None;
    ui.colored_label(theme::MIST, "It is");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
        for word in words {
            let is_chosen = line.is_some_and(|line| line.words.contains(&word.name));
            let button = ui.add(Button::new(word.name).selected(is_chosen));
            if button.on_hover_text(tip_for(word.name, is_push)).clicked() {
                chosen = Some(word);
            }
        }
    });
    chosen.filter(|word| line.is_none_or(|line| line.words != [word.name]))
}

/// `taken` are all the keys that the line's things take. No value is made up for one that they need,
/// since a verdict would then rest on it.
fn key_fields(ui: &mut Ui, form: &mut Form, plan: &Blueprint, line: &LegendLine, taken: &[&str]) {
    let kind = line.words.iter().find_map(|word| Piece::kind_named(word));
    let own = kind.into_iter().flat_map(|kind| kind.keys);
    let (needed, optional): (Vec<_>, Vec<_>) = own.partition(|key| key.is_required);
    let fields = |ui: &mut Ui, form: &mut Form, keys: Vec<&levelproof_platform::Key>| {
        for key in keys {
            let row = ui.scope(|ui| field(ui, form, plan, key, key.name, None));
            row.response.on_hover_text(plain(key.about));
        }
    };
    fields(ui, form, needed);
    if taken.is_empty() {
        return;
    }
    section(ui, "Its settings", |ui| {
        if taken.contains(&"box") {
            form.numbers(ui, "Box (px)", "box", 4, "left, top, width, height");
            form.numbers(ui, "or inset (px)", "inset", 4, "left, top, right, bottom");
        }
        if taken.contains(&"patrol") {
            form.choice(ui, "Patrol", "patrol", "none", &["floor", "rectangle"]);
            if !(form.get("patrol").is_null() && form.get("heading").is_null()) {
                form.choice(ui, "Heading", "heading", "not set", &["left", "right", "up", "down"]);
            }
        }
        fields(ui, form, optional);
    });
}
