//! The lines of a game file's legend that name the tiles and objects of imported maps.

use super::things::THING;
use super::{Document, KeySegment};
use crate::keys;
use levelproof_formats::{Inventory, LegendWord};
use serde_json::{Value as Json, json};

const IGNORE: &str = "ignore";

impl Document {
    /// Says what all that a selector matches is. A line that is there keeps its place, its
    /// comments, and the keys that the new word takes. Gives the word that was written.
    ///
    /// An ignored layer hides all that is in it, whatever else the legend says. So a layer that has
    /// named things is made empty space in place of that, and so is the ignored layer of a thing
    /// that is now named.
    pub fn set_legend_line(
        &mut self,
        inventory: &Inventory,
        selector: &str,
        word: &LegendWord,
    ) -> &'static str {
        let spelled = inventory.line(selector).map_or(selector, |line| &line.selector);
        let is_layer =
            |it: &str| it.trim().to_lowercase().starts_with("layer:") && !it.contains('&');
        let deciding = inventory.matching(selector).flat_map(|element| &element.lines);
        let mut others =
            deciding.map(|&it| &inventory.lines[it]).filter(|it| it.selector != spelled);
        let mut name = word.name;
        if word.name != IGNORE {
            for line in others.filter(|line| line.words == [IGNORE] && is_layer(&line.selector)) {
                self.set(&keys!["legend", &*line.selector], inventory.empty);
            }
        } else if is_layer(selector) && others.any(|line| line.words != [IGNORE]) {
            name = inventory.empty;
        }

        let entry = keys!["legend", spelled];
        let mut table = self.get(&entry).as_object().cloned().unwrap_or_default();
        table.retain(|key, _| word.keys.contains(&key.as_str()));
        let is_inline = self.item(&entry).is_none_or(|item| item.is_value());
        if table.is_empty() && is_inline {
            self.set(&entry, name);
        } else {
            table.insert(THING.to_owned(), name.into());
            self.set(&entry, table);
        }
        name
    }

    /// Sets a key within a line of the legend, which becomes a table if it was only a name. Null
    /// removes the key.
    pub fn set_in_line(&mut self, path: &[KeySegment], value: Json) {
        let Some(entry) = path.get(..2) else { return };
        let old = self.get(entry);
        if !old.is_object() && !value.is_null() {
            self.set(entry, json!({ THING: old }));
        }
        self.set(path, value);
        if let Some(table) = self.item_mut(entry).and_then(|item| item.as_inline_table_mut()) {
            table.fmt();
        }
    }
}
