//! Words for an imported map's tiles, objects and legend, and which of them is in focus.

use crate::theme;
use crate::words::file_name;
use egui::Color32;
use levelproof_editor_core::Coord;
use levelproof_formats::{Element, Inventory, LegendLine};

/// What the Legend tab is about.
#[derive(Clone, Debug, Default)]
pub struct LegendFocus {
    /// The cell that was clicked, and which of the inventory's elements in it is chosen.
    pub picked: Option<(Coord, usize)>,
    /// That of the line which a choice writes. It is empty if no line can name the element.
    pub selector: String,
}

impl LegendFocus {
    pub fn on(inventory: &Inventory, cell: Coord, element: usize) -> Self {
        let selector = inventory.elements[element].selectors.first().cloned().unwrap_or_default();
        Self { picked: Some((cell, element)), selector }
    }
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
pub fn middle_of([left, top, width, height]: [f32; 4]) -> Coord {
    ((left + width / 2.0).floor() as i32, (top + height / 2.0).floor() as i32)
}
