//! One line of an imported map's legend: what it selects, what that is, and its keys.

use crate::level_editor::LevelEditor;
use crate::level_editor::brushes::{Brush, Paint};
use crate::level_editor::dialogs::Awareness;
use crate::level_editor::form::list;
use crate::level_editor::inventory::{LegendFocus, place_of, spelled};
use crate::theme;
use crate::words::plain;
use egui::{Button, Ui};
use levelproof_design::counted;
use levelproof_editor_core::{FileRole, keys};
use levelproof_formats::{Inventory, LegendLine, LegendWord};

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

fn tip_for(word: &str, brushes: &[Brush]) -> String {
    let brush = brushes.iter().find(|brush| matches!(brush.paint, Paint::Thing(it) if it == word));
    plain(match word {
        "ignore" => "Scenery. For a layer, all that is in it is left out.",
        "shadow" | "floor" => "Empty space. For a layer, what other lines name in it stays.",
        "slope" => "Ground that follows its own outline.",
        "unmodelled" => "Something that matters and has no piece yet. It stays a doubt.",
        _ => brush.map_or("", |brush| brush.tip),
    })
}

impl LevelEditor {
    pub(super) fn line_form(&mut self, ui: &mut Ui, inventory: &Inventory) {
        let Some(LegendFocus { picked, selector }) = self.focus.clone() else { return };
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
            self.focus = Some(LegendFocus { picked, selector: other });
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
        if self.workspace.document(FileRole::Game).is_some()
            && let Some(word) = word_picker(ui, inventory, line, self.kind().brushes())
        {
            self.set_line(inventory, &selector, word, picked.map(|(_, element)| element));
        }
        line.into_iter().for_each(|line| self.written_line(ui, inventory, line));
    }

    /// Says what a selector's things are, and tells the designer what came of that.
    fn set_line(
        &mut self,
        inventory: &Inventory,
        selector: &str,
        word: &LegendWord,
        element: Option<usize>,
    ) {
        let written = self
            .workspace
            .edit(FileRole::Game, |document| document.set_legend_line(inventory, selector, word));
        let Some((written, now)) = written.zip(self.workspace.inventory().cloned()) else { return };
        let own = now.line(selector).map(|line| &line.selector);
        let deciding = element.and_then(|it| now.elements.get(it)).map_or(&[][..], |it| &it.lines);
        let deciding: Vec<_> = deciding.iter().map(|&line| &now.lines[line].selector).collect();
        let is_changed = |old: &&LegendLine| {
            Some(&old.selector) != own
                && now.line(&old.selector).is_some_and(|it| it.words != old.words)
        };
        let uncovered = inventory.lines.iter().find(is_changed).map(|line| &line.selector);
        self.show_message(match (deciding.first(), uncovered) {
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
        if self
            .workspace
            .document(FileRole::Game)
            .is_none_or(|document| document.get(&entry).is_null())
        {
            return;
        }
        self.kind().legend_line_fields(self, ui, inventory, line);
        if ui.button("Remove this line").clicked() {
            self.edit_or_ask(FileRole::Game, Awareness::Fields, |document| document.remove(&entry));
        }
    }
}

fn word_picker<'a>(
    ui: &mut Ui,
    inventory: &'a Inventory,
    line: Option<&LegendLine>,
    brushes: &[Brush],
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
            if button.on_hover_text(tip_for(word.name, brushes)).clicked() {
                chosen = Some(word);
            }
        }
    });
    chosen.filter(|word| line.is_none_or(|line| line.words != [word.name]))
}
