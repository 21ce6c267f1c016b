//! Inserting and deleting the columns or rows of the selection, or else of the cursor.

use super::dialogs::Awareness;
use super::{LevelEditor, Selection};
use levelproof_editor_core::{FileRole, Lines, Region};
use std::ops::Range;

/// Such as `column 3` or `rows 2 to 5`.
fn named(lines: Lines, range: &Range<i32>) -> String {
    let noun = if lines == Lines::Columns { "column" } else { "row" };
    match range.len() {
        1 => format!("{noun} {}", range.start),
        _ => format!("{noun}s {} to {}", range.start, range.end - 1),
    }
}

impl LevelEditor {
    pub(super) fn chosen_lines(&self, lines: Lines) -> Option<Range<i32>> {
        let region = match self.selection {
            Selection::Region(region) => region,
            _ => Region::between(self.cursor?, self.cursor?),
        };
        Some(lines.of(region.within(self.document()?.bounds()))).filter(|range| !range.is_empty())
    }

    /// What a menu calls the change, which says where it would be.
    pub(super) fn label_for_lines(&self, verb: &str, lines: Lines) -> Option<String> {
        Some(format!("{verb} {}", named(lines, &self.chosen_lines(lines)?)))
    }

    pub(super) fn insert_lines(&mut self, lines: Lines) {
        let Some(range) = self.chosen_lines(lines) else { return };
        self.show_message(format!("Inserted {}.", named(lines, &range)));
        let outcome =
            self.workspace.edit(FileRole::Level, |document| document.insert_lines(lines, range));
        self.show_if_error(outcome.unwrap_or(Ok(())));
        self.last_painted = None;
    }

    pub(super) fn delete_lines(&mut self, lines: Lines) {
        let Some(range) = self.chosen_lines(lines) else { return };
        self.show_message(format!("Deleted {}.", named(lines, &range)));
        let delete =
            |document: &mut levelproof_editor_core::Document| document.delete_lines(lines, range);
        let outcome = self.edit_or_ask(FileRole::Level, Awareness::Nothing, delete);
        if self.dialog.is_none() && self.show_if_error(outcome.unwrap_or(Ok(()))) {
            (self.selection, self.last_painted) = (Selection::Nothing, None);
        }
    }
}
