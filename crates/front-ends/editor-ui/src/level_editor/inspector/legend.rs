//! What is in the cell of an imported map that was clicked, what is still unnamed, and the whole legend.

use crate::level_editor::LevelEditor;
use crate::level_editor::inventory::{LegendFocus, middle_of, name_of};
use crate::theme;
use egui::{Button, Color32, RichText, Ui};
use levelproof_editor_core::{Coord, FileRole};
use levelproof_formats::{Element, Inventory};
use std::collections::BTreeMap;

/// The most unnamed things that are listed at once.
const MAX_UNNAMED: usize = 40;

/// A row that is as wide as the panel, with a note at its right.
fn row(ui: &mut Ui, is_chosen: bool, text: &str, note: &str, colour: Color32) -> bool {
    let button = Button::selectable(is_chosen, text).right_text(RichText::new(note).color(colour));
    ui.add(button.truncate().min_size(egui::vec2(ui.available_width(), 0.0))).clicked()
}

/// In a word or two.
fn meaning_of(element: &Element, inventory: &Inventory) -> (String, Color32) {
    let words = element.lines.iter().flat_map(|&line| &inventory.lines[line].words);
    match element.by_itself {
        _ if !element.lines.is_empty() => (Vec::from_iter(words.copied()).join(", "), theme::ICE),
        Some(_) => ("no line".to_owned(), theme::MIST),
        None => ("unnamed".to_owned(), theme::GOLD),
    }
}

impl LevelEditor {
    pub(super) fn legend(&mut self, ui: &mut Ui) {
        let Some(inventory) = self.workspace.inventory().cloned() else { return };
        // The map may have been reloaded.
        let is_gone = |&((column, row), element): &(Coord, usize)| {
            inventory.elements.get(element).is_none_or(|it| it.area_at(column, row).is_none())
        };
        self.focus.take_if(|focus| focus.picked.as_ref().is_some_and(is_gone));

        let before = (self.picked_cell, self.focus.as_ref().map(|it| it.selector.clone()));
        let top = ui.cursor();
        match self.picked_cell {
            Some(cell) => self.cell_contents(ui, &inventory, cell),
            None if self.focus.is_none() => {
                theme::aside(ui, "Click a tile or object in the map to see or say what it is.");
            }
            None => {}
        }
        self.line_form(ui, &inventory);
        if let Some(cell) = self.picked_cell {
            self.kind().picked_cell_buttons(self, ui, &inventory, cell);
        }
        self.unnamed_list(ui, &inventory);
        self.line_list(ui, &inventory);
        if before != (self.picked_cell, self.focus.as_ref().map(|it| it.selector.clone())) {
            ui.scroll_to_rect(top.with_max_y(top.top() + 1.0), None);
        }
    }

    fn cell_contents(&mut self, ui: &mut Ui, inventory: &Inventory, cell: Coord) {
        theme::heading(ui, &format!("Column {}, row {}", cell.0, cell.1));
        let found = inventory.at(cell.0, cell.1);
        if found.is_empty() {
            theme::aside(ui, "Nothing is here.");
        }
        for index in found {
            let element = &inventory.elements[index];
            let is_chosen = self.focus.as_ref().is_some_and(|it| it.picked == Some((cell, index)));
            let (meaning, colour) = meaning_of(element, inventory);
            if row(ui, is_chosen, &name_of(element), &meaning, colour) {
                self.focus = Some(LegendFocus::on(inventory, cell, index));
            }
        }
    }

    fn unnamed_list(&mut self, ui: &mut Ui, inventory: &Inventory) {
        // Each line that is wanted, with the first element that it is for and how many copies it names.
        let mut wanted = BTreeMap::new();
        for (index, element) in inventory.elements.iter().enumerate() {
            if let Some(selector) = element.selectors.first().filter(|_| element.is_unnamed()) {
                let key = (element.is_tile, selector);
                wanted.entry(key).or_insert((index, 0)).1 += element.areas.len();
            }
        }
        if wanted.is_empty() {
            return;
        }
        theme::heading(ui, "Not named yet");
        for (&(_, selector), &(index, count)) in wanted.iter().take(MAX_UNNAMED) {
            let is_chosen = self.focus.as_ref().is_some_and(|focus| focus.selector == *selector);
            if row(ui, is_chosen, selector, &format!("{count} here"), theme::GOLD) {
                self.go_to_element(inventory, index);
            }
        }
        if wanted.len() > MAX_UNNAMED {
            theme::aside(ui, format!("And {} more.", wanted.len() - MAX_UNNAMED));
        }
    }

    fn go_to_element(&mut self, inventory: &Inventory, index: usize) {
        let Some(cell) = inventory.elements[index].areas.first().copied().map(middle_of) else {
            return;
        };
        self.camera.go_to(cell);
        (self.picked_cell, self.focus) =
            (Some(cell), Some(LegendFocus::on(inventory, cell, index)));
    }

    fn line_list(&mut self, ui: &mut Ui, inventory: &Inventory) {
        let is_guess = inventory.guessed.contains(&"legend");
        theme::heading(ui, if is_guess { "The legend, as guessed" } else { "The legend" });
        if inventory.lines.is_empty() {
            theme::aside(ui, "It has no lines yet.");
        }
        for (index, line) in inventory.lines.iter().enumerate() {
            let is_chosen = self.focus.as_ref().is_some_and(|it| it.selector == line.selector);
            let colour = if is_guess { theme::GOLD } else { theme::ICE };
            if row(ui, is_chosen, &line.selector, &line.words.join(", "), colour) {
                (self.picked_cell, self.focus) = (None, None);
                let decided = inventory.elements.iter().position(|it| it.lines.contains(&index));
                decided.into_iter().for_each(|element| self.go_to_element(inventory, element));
                self.focus.get_or_insert_default().selector.clone_from(&line.selector);
            }
        }
        let can_confirm = is_guess && self.workspace.document(FileRole::Game).is_some();
        if can_confirm && ui.button("These lines are right").clicked() {
            self.workspace.confirm_guess("legend");
            self.show_message("Confirmed the legend.");
        }
    }
}
