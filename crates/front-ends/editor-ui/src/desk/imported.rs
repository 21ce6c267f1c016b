//! A map from another editor: what is said of its tiles and objects, and the guesses of its game file.

use super::panels::Tab;
use super::{Desk, canvas};
use crate::theme;
use egui::{Button, Color32, Ui, WidgetInfo, accesskit::Role};
use levelproof_editor_core::{Part, Spot};
use levelproof_formats::{Element, Inventory, LegendLine, Look};
use std::path::Path;

/// What the Legend tab is about.
#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// The cell that was clicked, and which of the inventory's elements in it is chosen.
    pub picked: Option<(Spot, usize)>,
    /// That of the line which a choice writes. It is empty if no line can name the element.
    pub selector: String,
}

impl Focus {
    pub fn on(inventory: &Inventory, cell: Spot, element: usize) -> Self {
        let selector = inventory.elements[element].selectors.first().cloned().unwrap_or_default();
        Self { picked: Some((cell, element)), selector }
    }
}

pub fn file_name(path: impl AsRef<Path>) -> String {
    path.as_ref().file_name().unwrap_or_default().display().to_string()
}

/// Its layer, and what it is known by there.
pub fn name_of(element: &Element) -> String {
    match element.layer.as_str() {
        "" => element.title.clone(),
        layer => format!("{layer}: {}", element.title),
    }
}

/// Such as `"layer:Ground" = wall`.
pub fn spelled(line: &LegendLine) -> String {
    format!("\"{}\" = {}", line.selector, line.words.join(", "))
}

/// Such as `levelproof.toml, line 12`.
pub fn place_of(line: &LegendLine) -> String {
    let place = line.place.as_ref();
    place
        .map(|place| format!("{}, line {}", file_name(&place.file), place.line))
        .unwrap_or_default()
}

/// What the legend makes of it, a line of text for each line of that.
pub fn meanings_of(element: &Element, inventory: &Inventory) -> Vec<(String, Color32)> {
    let guess = if inventory.guessed.contains(&"legend") { ", a guess" } else { "" };
    let of_line = |&line: &usize| {
        let line = &inventory.lines[line];
        (format!("{}  ({}{guess})", spelled(line), place_of(line)), theme::ICE)
    };
    match element.by_itself {
        _ if !element.lines.is_empty() => element.lines.iter().map(of_line).collect(),
        Some(words) => vec![(format!("No legend line: {words}"), theme::MIST)],
        None => vec![("Not in the legend".to_owned(), theme::GOLD)],
    }
}

/// The cell that the middle of a box is in.
pub fn middle_of([left, top, width, height]: [f32; 4]) -> Spot {
    ((left + width / 2.0).floor() as i32, (top + height / 2.0).floor() as i32)
}

impl Desk {
    /// Opens the Legend tab on a cell. Scenery is chosen only if nothing else is there.
    pub(super) fn pick_cell(&mut self, cell @ (column, row): Spot) {
        let Some(inventory) = self.workspace.inventory() else { return };
        let found = inventory.at(column, row);
        let matters = |&&index: &&usize| {
            let element = &inventory.elements[index];
            let is_scenery = |&line: &usize| {
                ["ignore", inventory.empty].iter().any(|&it| inventory.lines[line].words == [it])
            };
            element.is_unnamed() || !element.lines.iter().all(is_scenery)
        };
        let chosen = found.iter().find(matters).or(found.first());
        self.focus = chosen.map(|&element| Focus::on(inventory, cell, element));
        (self.tab, self.picked_cell, self.beacon) = (Tab::Legend, Some(cell), None);
    }

    /// The top of the left panel, in place of tools.
    pub(super) fn imported_notes(&mut self, ui: &mut Ui) {
        theme::heading(ui, "Read-only map");
        let Some(game) = self.workspace.path(Part::Game).map(Path::to_owned) else {
            let words = "Draw it in its own editor. To name its things here, open it with a game \
                         file in place of a built-in game.";
            return theme::aside(ui, words);
        };
        let name = file_name(&game);
        theme::aside(
            ui,
            format!(
                "Draw it in its own editor. Click a thing to say what it is: that goes in {name}."
            ),
        );
        if let Some(notes) = self.workspace.offer().map(|notes| notes.join("\n")) {
            theme::heading(ui, "No game file yet");
            theme::aside(ui, "It is shown with the one that “levelproof init” would write.");
            let button = ui.button(format!("Write {name}"));
            if button.on_hover_text(format!("{}\n\n{notes}", game.display())).clicked() {
                self.save();
            }
        }
        self.guesses(ui);
    }

    fn guesses(&mut self, ui: &mut Ui) {
        let guessed = self.workspace.guessed().to_vec();
        if guessed.is_empty() {
            return;
        }
        theme::heading(ui, "Guesses");
        theme::aside(
            ui,
            "Verdicts are provisional until each is confirmed, which is for all levels.",
        );
        for word in guessed {
            ui.horizontal(|ui| {
                let label = ui.label(super::brushes::label_of(word));
                ui.add_space((74.0 - label.rect.width()).max(0.0));
                let mut is_clicked = |verb: &str| {
                    let button = ui.add(Button::new(verb));
                    let name = format!("{verb} the {word}");
                    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                    button.clicked()
                };
                let (shows, confirms) = (is_clicked("Show"), is_clicked("Confirm"));
                if shows {
                    self.show_guess(word);
                } else if confirms {
                    self.workspace.confirm_guess(word);
                    self.say(format!("Confirmed the {word}."));
                }
            });
        }
    }

    fn show_guess(&mut self, word: &str) {
        let cell = match (self.workspace.look(), word) {
            (Some(Look::Platform { level, has_start: true, .. }), "start") => {
                let start = level.blueprint().start;
                Some((start.column as i32, start.row as i32))
            }
            (Some(Look::Platform { level, .. }), "goal") => {
                let plan = level.blueprint();
                let pickup = plan.pickups.first().filter(|_| plan.wins_by_collecting);
                let goal = pickup.or(plan.exits.first());
                let middle = goal.map(|area| canvas::in_tiles(level, area.centre()));
                middle.filter(|it| it.x >= 0.0).map(|it| (it.x as i32, it.y.max(0.0) as i32))
            }
            _ => None,
        };
        (self.focus, self.picked_cell, self.beacon) = (None, None, cell);
        self.tab = if word == "legend" { Tab::Legend } else { Tab::Game };
        cell.into_iter().for_each(|cell| self.camera.go_to(cell));
    }
}
