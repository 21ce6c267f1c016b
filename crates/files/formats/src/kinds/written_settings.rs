//! A game's settings as its files write them, to tell how two versions of it differ.

use super::level_kind::LevelKind;
use super::{KINDS, Loaded, with_entry};
use std::collections::BTreeMap;
use std::sync::Arc;
use toml::{Table, Value};

/// The settings that every kind of game has.
const SHARED_KEYS: [&str; 7] =
    ["goal", "guessed", "legend", "lints", "genre", "game_type", "guide"];

type Settings = BTreeMap<String, String>;

impl Loaded {
    /// Each setting that its files give, by a dotted key such as `movement.gravity`, with the value
    /// as TOML. With a script, also its numbers and what is measured from it.
    pub fn settings(&self) -> Settings {
        let mut all = with_entry!(self, entry => written(entry.game.name, &entry.game.texts));
        all.extend(with_entry!(self, entry => LevelKind::derived_settings(entry)));
        all
    }
}

/// The settings in the `texts` of the files that have changed the built-in `game`.
fn written(game: &str, texts: &[Arc<str>]) -> Settings {
    let mut all = Settings::from([("game".to_owned(), format!("\"{game}\""))]);
    let keys =
        Vec::from_iter(KINDS.iter().flat_map(|kind| kind.game_keys).copied().chain(SHARED_KEYS));
    let tables = texts.iter().filter_map(|text| text.parse::<Table>().ok());
    for (key, value) in tables.flatten().filter(|(key, _)| keys.contains(&key.as_str())) {
        add(&mut all, key, value);
    }
    all
}

fn add(all: &mut Settings, key: String, value: Value) {
    match value {
        // A legend's entry replaces an earlier one whole.
        Value::Table(table) if !key.starts_with("legend.") => {
            for (name, value) in table {
                let is_bare = name.chars().all(|it| it.is_alphanumeric() || "_-".contains(it));
                let name = if is_bare { name } else { format!("{name:?}") };
                add(all, format!("{key}.{name}"), value);
            }
        }
        // 430 and 430.0 are one value.
        Value::Float(number) => _ = all.insert(key, number.to_string()),
        other => _ = all.insert(key, other.to_string()),
    }
}
